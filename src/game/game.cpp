#include "game/game.hpp"

#include <cmath>

#include "platform/page/bridge.hpp"
#include "platform/page/sound.hpp"
#include "storage/transfer/zip.hpp"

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
  if (name == base::kConfirmName)
    return gfx::keyCap(controls.labelOf(platform::MenuAction::Confirm, machine));
  if (name == base::kBackName) return gfx::keyCap(controls.labelOf(platform::MenuAction::Back, machine));
  return std::nullopt;
}

}  // namespace

Game::Game(platform::Machine& machine, storage::Stores& stores, GameSetup launch, EditorFactory makeEditor)
    : machine_(machine),
      settings_(stores.settings),
      notices_(*stores.notices),
      assets_(stores.assets),
      languages_(stores.languages),
      campaign_(std::move(launch.campaign)),
      roads_(campaign_),
      canvas_(canvasFor(machine)),
      host_{.font = art_.font(),
            .screen = gfx::kScreen,
            .prompts = [this](std::string_view name) { return promptFor(name, controls_, machine_); },
            .play = [this](ui::Cue cue) { mixer_.play(effectOf(cue)); }},
      transfers_(machine, storage::kMaxZipBytes),
      context_{art_,
               mixer_,
               machine,
               controls_,
               stores.settings,
               stores.progress,
               stores.levels,
               stores.recovery,
               stores.writes,
               campaign_,
               roads_,
               toasts_,
               host_,
               touch_,
               withFaultsDeferred(std::move(launch.listeners)),
               makeEditor,
               stores,
               transfers_,
               errands_,
               [this] {
                 loadOverrides();
                 languages_.reload();
               },
               [this](const storage::PackLook& look) { useLook(look); },
               look_},
      sceneStack_(context_, controls_, prepare(std::move(launch.first), launch.language)),
      lastFrame_(machine.now()) {
  if (machine.screen().handheld) controls_.expectFingers();
  measureScreen();
}

bool Game::storeNow() {
  update();
  sceneStack_.safeguard();
  return context_.storeAll() || !context_.writes.failure();
}

void Game::close() noexcept {
  if (std::exchange(closed_, true)) return;
  canvas_->disownTextures();
  sceneStack_.closeAll();
  const bool stored = context_.storeAll();
  tellNotices();
  if (stored) return;
  if (const auto failure = context_.writes.failure()) context_.warn(failure->what());
  context_.warn(tr("Echoes has ended, and some of what you did could not be saved."));
}

/// A trace that cannot be written ends the game, but not before its step has been credited to the player.
Listeners Game::withFaultsDeferred(Listeners listeners) {
  if (!listeners.step) return listeners;
  listeners.step = [this, listen = listeners.step](const world::World& world, const world::Events& events) {
    try {
      if (!listenerFault_) listen(world, events);
    } catch (const std::exception&) {
      listenerFault_ = std::current_exception();
    }
  };
  return listeners;
}

/// All that must be in place before the first scene is made.
Request Game::prepare(Request first, const std::optional<std::string>& language) {
  applySettings();
  if (language) chooseLanguage(*language);
  loadOverrides();
  return first;
}

platform::Duration Game::frame() {
  const platform::Duration elapsed = update();
  if (!machine_.hidden() && !finished()) draw();
  return elapsed;
}

platform::Duration Game::update() {
  const platform::Duration now = machine_.now();
  const platform::Duration elapsed = now - std::exchange(lastFrame_, now);
  measureScreen();
  for (const platform::Event& event : transfers_.takeEvents()) {
    if (!arrivals_.take(event)) receive(event);
    measureScreen();
  }
  arrivals_.update();
  if (const auto repeat = controls_.takeMenuRepeat(elapsed)) sceneStack_.handle({.menu = repeat});
  sceneStack_.advance(elapsed);
  if (listenerFault_) std::rethrow_exception(listenerFault_);
  for (int ticks = realTime_.advance(elapsed); ticks > 0; --ticks) {
    sceneStack_.tick();
    toasts_.step();
  }
  starting_ = starting_ && sceneStack_.changing();
  applySettings();
  settings_.save();
  context_.writes.update(elapsed);
  errands_.update(context_);
  for (std::string& warning : assets_.update()) context_.warn(std::move(warning));
  followLanguage();
  context_.progress.update();
  tellNotices();
  measureScreen();
  sceneStack_.prepareFrame();
  return elapsed;
}

void Game::draw() {
  art_.trim();
  const auto [width, height] = viewport_.canvas;
  // A level beside touch controls is at a scale of its own, so the frame needs all of the screen's pixels.
  const bool inset = sceneStack_.showsLevel() && touch_.stage.picture != gfx::Rect{0, 0, width, height};
  const int zoom = inset ? static_cast<int>(std::ceil(viewport_.scale())) : 1;
  if (canvas_->bounds() != gfx::Rect{0, 0, width, height} || canvas_->zoom() != zoom)
    canvas_->resize(width, height, zoom);
  sceneStack_.draw(*canvas_);
  const Stage stage =
      touchButtons().empty() ? Stage{.room = host_.screen, .hudTop = host_.screen.y} : touch_.stage;
  toasts_.draw(*canvas_, art_.font(), {stage.room.x, stage.toastTop(), stage.room.width, 0});
  if (!machine_.renderer()) return;
  canvas_->present({viewport_.x, viewport_.y, viewport_.width, viewport_.height});
}

void Game::receive(const platform::Event& event) {
  if (const auto* finger = std::get_if<platform::FingerEvent>(&event)) {
    if (doubleTaps_.admits(*finger, sceneStack_.form(), machine_.now()))
      handleAll(touch_.fingers.route(*finger));
    return;
  }
  if (platform::interruptsPlay(event)) handleAll(touch_.fingers.cancelAll());
  handle(event);
}

void Game::handleAll(const std::vector<platform::Event>& events) {
  for (const platform::Event& event : events) handle(event);
}

void Game::handle(const platform::Event& event) {
  const Input input{event, controls_.menuActionOf(event), controls_.actionOf(event)};
  if (platform::togglesFullscreen(event)) {
    settings_.values().fullscreen = !settings_.values().fullscreen;
    return;
  }
  controls_.handle(event);
  if (input.as<platform::PointerMoveEvent>()) machine_.showPointer(true);
  if (const auto* change = input.as<WindowEvent>()) follow(*change);
  if (platform::is(event, WindowEvent::CloseAsked)) {
    sceneStack_.askToClose();
  } else if (platform::is(event, WindowEvent::QuitOrdered)) {
    sceneStack_.open(Exit{});
  } else if (input.as<platform::UnknownPadEvent>()) {
    toasts_.add(
        tr("This pad is new to Echoes, so its buttons are a guess.\nYou can change them in Options, under "
           "Gamepad."));
  } else if (input.presses(platform::Scancode::F5)) {
    toasts_.dismissWarnings();
    toasts_.add(tr("Art, sound and translations reloaded"));
    warnedOf_.clear();
    context_.loadAssets();
  } else if (!starting_ || (!input.interrupts() && input.as<platform::PointerMoveEvent>() == nullptr)) {
    // A mouse that the window opens under has not pointed at anything.
    sceneStack_.handle(input);
  }
}

void Game::follow(WindowEvent change) {
  switch (change) {
    case WindowEvent::DeviceReset: canvas_->resetDevice(); break;
    case WindowEvent::RendererReplaced: canvas_->replaceRenderer(machine_.renderer()); break;
    case WindowEvent::EnteredFullscreen: settings_.values().fullscreen = true; break;
    case WindowEvent::LeftFullscreen: settings_.values().fullscreen = false; break;
    case WindowEvent::SoundRefused:
      toasts_.add(tr("This browser keeps the sound off until you click, tap or press a key."),
                  ui::ToastKind::Warning);
      break;
    default: break;
  }
}

void Game::measureScreen() {
  const platform::Screen screen = machine_.screen();
  const bool finger = screen.handheld || controls_.touching();
  const platform::Size own = sceneStack_.canvasSize();
  const bool usual = own == platform::Size{};
  const platform::Viewport viewport =
      usual && finger ? screen.filled()
                      : screen.fitting(usual ? platform::kCanvasSize : own, settings_.displayMode().scaling);
  // Whatever a finger was on is no longer beneath it.
  if (viewport.canvas != viewport_.canvas) handleAll(touch_.fingers.cancelAll());
  viewport_ = viewport;
  machine_.setViewport(viewport);

  const auto [left, top, right, bottom] = screen.insetsOn(viewport);
  host_.screen = {left, top, viewport.canvas.width - left - right, viewport.canvas.height - top - bottom};
  host_.metrics = finger ? ui::fingerMetrics(screen.pointsPerPixel(viewport)) : ui::Metrics{};
  setStage();
}

void Game::setStage() {
  touch_.stage = controls_.touching()
                     ? stageWithControls(host_.screen, host_.metrics.leastTarget, settings_.values().touch)
                     : stageIn(host_.screen);
  handleAll(touch_.fingers.offer(sceneStack_.playsLevel() ? &touch_.stage : nullptr));
}

void Game::applySettings() {
  const content::Settings& settings = settings_.values();
  if (settings == applied_) return;
  if (!applied_ || settings.keys != applied_->keys || settings.buttons != applied_->buttons) {
    controls_.setBindings(settings_.bindings());
  }
  if (!applied_ || settings.language != applied_->language) chooseLanguage(settings.language);
  machine_.setDisplay(settings_.displayMode());
  const auto gain = [](int percent) { return gfx::toFloat(percent) / 100; };
  mixer_.setVolumes({gain(settings.masterVolume), gain(settings.musicVolume), gain(settings.effectsVolume),
                     gain(settings.ambienceVolume)});
  platform::page::setPlaysMusic(settings.masterVolume > 0 && settings.musicVolume > 0);
  applied_ = settings;
}

void Game::chooseLanguage(const std::string& tag) {
  std::vector<std::string> tags = machine_.languages();
  if (!tag.empty()) tags.insert(tags.begin(), tag);
  languages_.choose(tags);
  platform::page::call("setLanguage", languages_.tag());
  followLanguage();
  if (tag.empty() || languageFor(tag, languages_.all()) != nullptr) return;
  warnOnce({tr("{setting} is ignored: {reason}",
               {{"setting", content::quote("language")},
                {"reason", tr("nothing is called {name}", {{"name", content::quote(tag)}})}})});
}

void Game::followLanguage() {
  std::vector<std::string> warnings = languages_.update();
  if (!languages_.translates()) useLanguages_.reset();
  if (languages_.translates() && !useLanguages_) useLanguages_.emplace(languages_);
  warnOnce(std::move(warnings));
}

void Game::warnOnce(std::vector<std::string> warnings) {
  for (std::string& warning : warnings) {
    if (warnedOf_.insert(warning).second) context_.warn(std::move(warning));
  }
}

void Game::loadOverrides() { warnOnce(assets_.load(art_, &mixer_, look_).warnings); }

void Game::useLook(const storage::PackLook& look) {
  const bool isOtherPack = look.pack != look_.pack;
  look_ = look;
  if (isOtherPack) loadOverrides();
  art_.setTints(look_.tints);
}

void Game::tellNotices() {
  for (const storage::Notice& notice : notices_.take()) {
    context_.warn(tr(notice.headline) + "\n" + notice.detail, notice.detail);
  }
}

}  // namespace echoes::game
