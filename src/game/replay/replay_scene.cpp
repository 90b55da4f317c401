#include "game/play/playfield.hpp"
#include "game/play/status_overlays.hpp"
#include "game/replay/playback_bar.hpp"
#include "game/scene.hpp"
#include "game/select/catalogue.hpp"
#include "gfx/hud/hud.hpp"
#include "gfx/paint/fade.hpp"

namespace echoes::game {
namespace {

constexpr std::array kReplaySpeeds{25, 50, 100, 200, 400};
constexpr int kTrueSpeedNotch = 2;
constexpr int kSpeedNotches = static_cast<int>(kReplaySpeeds.size());
/// A shorter press of a direction is a tap.
constexpr int kStepsBeforeScrubbing = 15;
constexpr int kStepsBeforeBarHides = 150;

std::string headingOfReplay(const content::Replay& replay) {
  std::string heading = gfx::ellipsised(replay.levelName, 180);
  if (replay.speed < 100) heading += " · " + tr("{percent}% speed", {{"percent", replay.speed}});
  if (replay.settings.harmlessSpikes) heading += " · " + tr("harmless spikes");
  return heading;
}

/// Plays a replay, with pause, speed and scrubbing.
class ReplayScene final : public Scene {
 public:
  /// It warns if the replay does not play as it was recorded.
  ReplayScene(Context& context, const content::Replay& replay);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void draw(gfx::Canvas& canvas, float fraction) const override;
  [[nodiscard]] int speed() const override;
  [[nodiscard]] const ui::Form* form() const override { return &form_; }

 private:
  void layOut(ui::Layout& layout);
  void leave();
  void act(platform::MenuAction action, bool repeated);
  void togglePause();
  void changeSpeed(int notch);
  void cutTo(world::Steps step);
  void scrub(int direction);
  [[nodiscard]] int scrubDirection(const platform::StepInput& input) const;
  /// Of all that is laid over the replay, which fades once it is left alone.
  [[nodiscard]] float alpha() const {
    return 1 - gfx::fadeIn(untouched_ * 100 / kReplaySpeeds.at(notch_), kStepsBeforeBarHides);
  }
  [[nodiscard]] bool playing() const { return !paused_ && !cursor_.ended(); }

  Context* context_;
  /// The level's name, and any assists.
  std::string heading_;
  Playfield field_;
  ReplayCursor cursor_;
  KeyDisplay keys_;
  ui::Form form_{context_->host, [this](ui::Layout& layout) { layOut(layout); }, ui::FormStyle::Tools};
  bool paused_ = false;
  int notch_ = kTrueSpeedNotch;
  /// In steps: before it starts, for how long a direction has been held, and since the last input.
  int leadIn_ = 30;
  int held_ = 0;
  int untouched_ = 0;
};

ReplayScene::ReplayScene(Context& context, const content::Replay& replay)
    : context_(&context),
      heading_(headingOfReplay(replay)),
      field_(context, replay.grid, replay.theme),
      cursor_(field_.level(), replay) {
  field_.cutTo(cursor_.world());
  context.machine.setTitle(replay.levelName);
  if (!cursor_.faithful())
    context.warn(tr("This replay does not end as it was recorded. It may have been edited."));
}

void ReplayScene::layOut(ui::Layout& layout) {
  layout.alpha = alpha();
  layOutPlaybackBar(layout,
                    {.cursor = cursor_,
                     .playing = playing(),
                     .speed = kReplaySpeeds.at(notch_),
                     .leave = [this] { leave(); },
                     .togglePause = [this] { togglePause(); },
                     .nextSpeed = [this] { changeSpeed((notch_ + 1) % kSpeedNotches); },
                     .seek = [this](world::Steps step) { cutTo(step); }},
                    layout.screen.height - 25);
}

void ReplayScene::leave() {
  context_->mixer.play(sound::Effect::MenuBack);
  go(Back{});
}

void ReplayScene::handle(const Input& input) {
  const auto* key = input.as<platform::KeyEvent>();
  if (input.menu || input.action || input.pointer() || input.scroll() != 0) untouched_ = 0;
  // The directions scrub and set the speed, so only pointers go to the bar.
  if ((input.pointer() || input.interrupts()) && form_.handle(input)) return;
  if (input.retreats()) {
    leave();
  } else if (input.interrupts()) {
    paused_ = true;
  } else if (input.menu) {
    act(*input.menu, !input.event || (key != nullptr && key->repeat));
  } else if (input.action == platform::Action::Pause || input.clicks()) {
    togglePause();
  } else if (input.action == platform::Action::Respawn) {
    cutTo(0);
  } else if (input.scroll() != 0) {
    changeSpeed(notch_ - input.scroll());
  }
}

void ReplayScene::act(platform::MenuAction action, bool repeated) {
  using enum platform::MenuAction;
  if (repeated) return;
  const world::Steps stride = paused_ ? 1 : world::kStepsPerSecond;
  if (action == Confirm) togglePause();
  if (action == Up) changeSpeed(notch_ + 1);
  if (action == Down) changeSpeed(notch_ - 1);
  if (action == Left) cutTo(cursor_.position() - stride);
  if (action == Right) cutTo(cursor_.position() + stride);
}

void ReplayScene::togglePause() {
  context_->mixer.play(sound::Effect::MenuConfirm);
  paused_ = playing();
  if (cursor_.ended()) cutTo(0);
}

void ReplayScene::changeSpeed(int notch) {
  if (notch < 0 || notch >= kSpeedNotches) return;
  notch_ = notch;
  context_->mixer.play(sound::Effect::MenuMove);
}

void ReplayScene::cutTo(world::Steps step) {
  cursor_.windTo(step);
  field_.cutTo(cursor_.world());
}

int ReplayScene::scrubDirection(const platform::StepInput& input) const {
  const platform::Controls& controls = context_->controls;
  const bool back = controls.holds(platform::MenuAction::Left) || input.held.has(platform::Action::Rewind);
  const bool on =
      controls.holds(platform::MenuAction::Right) || input.held.has(platform::Action::FastForward);
  return (on ? 1 : 0) - (back ? 1 : 0);
}

/// Its pace doubles each second, so that a long replay is soon crossed.
void ReplayScene::scrub(int direction) {
  constexpr int kMostDoublings = 7;
  const int pace = (paused_ ? 1 : 2) << std::min(held_ / world::kStepsPerSecond, kMostDoublings);
  cursor_.windTo(cursor_.position() + direction * pace);
  if (direction < 0) {
    field_.showRewound(cursor_.world());
  } else {
    field_.show(cursor_.world(), {});
  }
}

void ReplayScene::step(const platform::StepInput& input) {
  form_.step();
  const int direction = scrubDirection(input);
  held_ = direction == 0 ? 0 : held_ + 1;
  leadIn_ = std::max(0, leadIn_ - 1);
  const bool runs = playing() && !form_.pressed() && direction == 0;
  untouched_ = runs ? untouched_ + 1 : 0;
  if (held_ > kStepsBeforeScrubbing) {
    scrub(direction);
  } else if (runs && leadIn_ == 0) {
    const world::Events events = cursor_.advance();
    field_.show(cursor_.world(), events);
  } else {
    field_.hold();
  }
  keys_.step(cursor_.ended() ? world::Keys{} : cursor_.keys());
}

int ReplayScene::speed() const { return playing() && held_ == 0 ? kReplaySpeeds.at(notch_) : 100; }

void ReplayScene::draw(gfx::Canvas& canvas, float fraction) const {
  const gfx::Rect screen = canvas.bounds();
  field_.draw(canvas, fraction);
  gfx::drawLevelName(canvas, context_->art, heading_, alpha());
  drawProgressLine(canvas, cursor_, 1 - alpha());
  form_.draw(canvas);
  keys_.draw(canvas, *context_, {screen.width / 2, screen.height - 13});

  Message prompts = paused_ ? msg("{confirm} play     ← → step     ↑ ↓ speed     {back} back")
                            : msg("{confirm} pause     ← → scrub     ↑ ↓ speed     {back} back");
  if (cursor_.ended()) prompts = msg("{confirm} again     ← → scrub     ↑ ↓ speed     {back} back");
  const std::string lines = ui::wrapped(context_->tr(prompts), screen.width - 24);
  const int width = gfx::textWidth(lines) + 16;
  const int height = 17 + gfx::lineHeight() * static_cast<int>(std::ranges::count(lines, '\n'));
  const gfx::Rect plaque{(screen.width - width) / 2, 24, width, height};
  ui::drawPlaque(canvas, plaque, gfx::palette::kBronze[1], alpha());
  context_->art.font().draw(canvas, lines, plaque.corner() + gfx::Pixel{8, 5},
                            {.colour = ui::kQuietColour, .alpha = alpha()});
}

/// Says why a replay cannot be shown.
class BadReplayScene final : public Scene {
 public:
  BadReplayScene(Context& context, std::string_view why)
      : form_(context.host, ui::Dialog{.title = tr("This replay cannot be shown"),
                                       .message = ui::wrapped(why, kWidth - 2 * ui::kPanelPadding, 10),
                                       .width = kWidth,
                                       .rows = {ui::row("back", tr("Back"), [this] { go(Back{}); })},
                                       .back = [this] { go(Back{}); }}) {}

  void handle(const Input& input) override { form_.handle(input); }
  void step(const platform::StepInput& /*input*/) override { form_.step(); }
  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    canvas.clear(gfx::palette::kInk);
    form_.draw(canvas);
  }
  [[nodiscard]] const ui::Form* form() const override { return &form_; }

 private:
  static constexpr int kWidth = 380;

  ui::Form form_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToReplay& request) {
  const content::Parsed<content::Replay> replay =
      request.text ? content::parseReplay(*request.text) : context.replays.read(request.file);
  if (replay.value) return std::make_unique<ReplayScene>(context, *replay.value);
  return std::make_unique<BadReplayScene>(
      context, storage::utf8Of(request.file.filename()) + "\n" + faultsOf(replay.problems));
}

}  // namespace echoes::game
