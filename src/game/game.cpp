#include "game/game.hpp"

#include "content/replay/replay.hpp"
#include "game/campaign_order.hpp"

namespace echoes::game {
namespace {

using platform::WindowEvent;

std::unique_ptr<gfx::Canvas> canvasFor(platform::Machine& machine) {
  SDL_Renderer* renderer = machine.renderer();
  return renderer ? std::make_unique<gfx::Canvas>(renderer) : std::make_unique<gfx::Canvas>();
}

Effect effectOf(ui::Cue cue) {
  switch (cue) {
    case ui::Cue::Confirm: return Effect::MenuConfirm;
    case ui::Cue::Back: return Effect::MenuBack;
    case ui::Cue::Refuse: return Effect::MenuRefuse;
    default: return Effect::MenuMove;
  }
}

/// The key cap for a blank such as "{jump}".
std::optional<std::string> promptFor(std::string_view name, const platform::Controls& controls,
                                     const platform::Machine& machine) {
  if (const auto action = platform::actionNamed(name)) return gfx::keyCap(controls.labelOf(*action, machine));
  if (name == "confirm") return gfx::keyCap(controls.labelOf(platform::MenuAction::Confirm, machine));
  if (name == "back") return gfx::keyCap(controls.labelOf(platform::MenuAction::Back, machine));
  return std::nullopt;
}

/// Where a file that is dropped on the window leads: a level is played, a replay watched, and a share code
/// offered. Any other gets a warning that says why not.
std::optional<Request> requestOfDroppedFile(const Context& context, const storage::Path& path) {
  std::string bytes;
  try {
    bytes = context.levels.read(path, content::kMaxReplayBytes);
  } catch (const storage::FileError& error) {
    context.warn(error.what());
    return std::nullopt;
  }
  const content::FileKind kind = content::kindOfFile(bytes);
  if (kind == content::FileKind::Replay) return ToReplay{path, std::move(bytes)};
  if (kind == content::FileKind::ShareCode) return ToShareCode{std::move(bytes)};

  const std::string name = storage::utf8Of(path.filename());
  content::Parsed<content::LevelFile> level = content::parseLevel(bytes, name);
  if (level.value) return ToPlay{levelOfFile(std::move(*level.value), path, context.levels)};
  context.warn(describe(*firstError(level.problems), name), describe(level.problems, storage::utf8Of(path)));
  return std::nullopt;
}

}  // namespace

Game::Game(platform::Machine& machine, storage::Stores& stores, GameSetup launch, EditorFactory makeEditor)
    : machine_(machine),
      profile_(stores.profile),
      assets_(stores.assets),
      campaign_(std::move(launch.campaign)),
      screen_(launch.screen),
      canvas_(canvasFor(machine)),
      host_{.font = art_.font(),
            .screen = {0, 0, screen_.width, screen_.height},
            .prompts = [this](std::string_view name) { return promptFor(name, controls_, machine_); },
            .play = [this](ui::Cue cue) { mixer_.play(effectOf(cue)); }},
      context_{art_,           mixer_,         machine,       controls_,
               stores.profile, stores.replays, stores.levels, stores.recovery,
               campaign_,      toasts_,        host_,         std::move(launch.listeners),
               makeEditor},
      sceneStack_(context_, controls_, prepare(std::move(launch.first))),
      lastFrame_(machine.now()) {}

Game::~Game() { profile_.save(); }

/// All that must be in place before the first scene is made.
Request Game::prepare(Request first) {
  applySettings();
  loadOverrides();
  return first;
}

platform::Duration Game::frame() {
  const platform::Duration elapsed = update();
  if (!machine_.hidden()) draw();
  return elapsed;
}

platform::Duration Game::update() {
  const platform::Duration now = machine_.now();
  const platform::Duration elapsed = now - std::exchange(lastFrame_, now);
  measureScreen();
  for (const platform::Event& event : machine_.takeEvents()) {
    handle(event);
    measureScreen();
  }
  if (const auto repeat = controls_.takeMenuRepeat(elapsed)) sceneStack_.handle({.menu = repeat});
  sceneStack_.advance(elapsed);
  for (int ticks = realTime_.advance(elapsed); ticks > 0; --ticks) {
    sceneStack_.tick();
    toasts_.step();
  }
  starting_ = starting_ && sceneStack_.changing();
  applySettings();
  tellNotices();
  measureScreen();
  sceneStack_.prepareFrame();
  return elapsed;
}

void Game::draw() {
  const platform::Size size{host_.screen.width, host_.screen.height};
  if (canvas_->bounds() != host_.screen) {
    canvas_->resize(size.width, size.height);
    machine_.setCanvasSize(size);
  }
  sceneStack_.draw(*canvas_);
  toasts_.draw(*canvas_, art_.font());
  if (!machine_.renderer()) return;
  const platform::Viewport viewport = machine_.viewport();
  canvas_->present({viewport.x, viewport.y, viewport.width, viewport.height});
}

void Game::handle(const platform::Event& event) {
  const Input input{event, controls_.menuActionOf(event), controls_.actionOf(event)};
  if (platform::togglesFullscreen(event)) {
    profile_.settings().fullscreen = !profile_.settings().fullscreen;
    profile_.save();
    return;
  }
  controls_.handle(event);
  if (input.as<platform::PointerMoveEvent>()) machine_.showPointer(true);
  if (platform::is(event, WindowEvent::DeviceReset)) canvas_->resetDevice();
  if (platform::is(event, WindowEvent::CloseAsked)) {
    sceneStack_.askToClose();
  } else if (const auto* drop = input.as<platform::FileDropEvent>(); drop && !sceneStack_.editing()) {
    toasts_.dismissWarnings();
    if (auto request = requestOfDroppedFile(context_, drop->path)) sceneStack_.open(std::move(*request));
  } else if (input.presses(platform::Scancode::F5)) {
    toasts_.dismissWarnings();
    toasts_.add(tr("Art and sound reloaded"));
    loadOverrides();
  } else if (!starting_ || !input.interrupts()) {
    sceneStack_.handle(input);
  }
}

void Game::measureScreen() {
  const platform::Size own = sceneStack_.canvasSize();
  const platform::Size size = own == platform::Size{} ? screen_ : own;
  host_.screen = {0, 0, size.width, size.height};
  host_.metrics = controls_.touching() ? ui::kFingerMetrics : ui::Metrics{};
}

void Game::applySettings() {
  const content::Settings& settings = profile_.settings();
  if (settings == applied_) return;
  if (!applied_ || settings.keys != applied_->keys || settings.buttons != applied_->buttons) {
    controls_.setBindings(profile_.bindings());
  }
  machine_.setDisplay(profile_.displayMode());
  const auto gain = [](int percent) { return gfx::toFloat(percent) / 100; };
  mixer_.setVolumes({gain(settings.masterVolume), gain(settings.musicVolume), gain(settings.effectsVolume)});
  applied_ = settings;
}

void Game::loadOverrides() {
  for (std::string& warning : assets_.load(art_, &mixer_).warnings) context_.warn(std::move(warning));
}

void Game::tellNotices() {
  for (const storage::Notice& notice : profile_.takeNotices()) {
    context_.warn(tr(notice.headline) + "\n" + notice.detail, notice.detail);
  }
}

}  // namespace echoes::game
