#include "game/play/playfield.hpp"
#include "game/play/status_overlays.hpp"
#include "game/replay/replay_bar.hpp"
#include "game/scene.hpp"
#include "game/select/catalogue.hpp"
#include "gfx/hud/hud.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {
namespace {

constexpr std::array kReplaySpeeds{25, 50, 100, 200, 400};
constexpr int kTrueSpeedNotch = 2;
constexpr int kSpeedNotches = static_cast<int>(kReplaySpeeds.size());
/// A shorter press of a direction is a tap.
constexpr int kStepsBeforeScrubbing = 15;
constexpr int kStepsBeforeBarHides = 150;

std::string headingOfReplay(std::string_view levelName, const content::Replay& replay) {
  std::string heading = gfx::ellipsised(levelName, 180);
  if (replay.speed < 100) heading += " · " + tr("{percent}% speed", {{"percent", replay.speed}});
  if (replay.run.hadHarmlessSpikes()) heading += " · " + tr("harmless spikes");
  return heading;
}

/// Plays a replay, with pause, speed and scrubbing.
class ReplayScene final : public Scene {
 public:
  /// It warns if the replay does not play as it was recorded.
  ReplayScene(Context& context, const content::Replay& replay)
      : context_(context),
        levelName_(context.nameOf({replay.levelId, replay.levelName}, context.look.pack)),
        heading_(headingOfReplay(levelName_, replay)),
        field_(context, replay.grid, replay.theme),
        cursor_(field_.level(), replay) {
    // A replay holds only its map.
    const content::PackLevel* level = context.campaign.find(replay.levelId);
    if (level != nullptr && level->file && level->file->grid == replay.grid) field_.setDecor(*level->file);
    field_.cutTo(cursor_.world());
    if (!cursor_.faithful())
      context.warn(tr("This replay does not end as it was recorded. It may have been edited."));
  }

  void handle(const Input& input) override {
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
    } else if (input.action == Action::Pause || input.taps()) {
      togglePause();
    } else if (input.action == Action::Respawn) {
      cutTo(0);
    } else if (input.scroll() != 0) {
      changeSpeed(notch_ - input.scroll());
    }
  }

  void step(const platform::StepInput& input) override {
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

  void draw(gfx::Canvas& canvas, float fraction) const override {
    const gfx::Rect screen = context_.host.screen;
    const bool finger = context_.host.metrics.finger;
    const int barTop = replayBarIn(screen, context_.host.metrics).y;
    const Stage stage =
        stageIn(finger ? gfx::Rect{screen.x, screen.y, screen.width, barTop - 3 - screen.y} : screen);
    field_.draw(canvas, fraction, stage);
    gfx::drawLevelName(canvas, context_.art, heading_, alpha(), stage.hud());
    // A thin line takes the bar's place as that fades.
    canvas.fill({0, screen.height - 1, widthUpTo(screen.width, cursor_, cursor_.position()), 1},
                gfx::faded(gfx::palette::kAmber[2], 1 - alpha()));
    form_.draw(canvas);
    keys_.draw(
        canvas, context_,
        {screen.x + screen.width / 2, std::min(stage.picture.bottom() + 18, stage.room.bottom() - 13)});
    if (finger) return;

    Message prompts = paused_ ? msg("{confirm} play     ← → step     ↑ ↓ speed     {back} back")
                              : msg("{confirm} pause     ← → scrub     ↑ ↓ speed     {back} back");
    if (cursor_.ended()) prompts = msg("{confirm} again     ← → scrub     ↑ ↓ speed     {back} back");
    const std::string lines = ui::wrapped(context_.tr(prompts), screen.width - 24);
    const int width = gfx::textWidth(lines) + 16;
    const int height = 17 + gfx::lineHeight() * static_cast<int>(std::ranges::count(lines, '\n'));
    const gfx::Rect plaque{(screen.width - width) / 2, 24, width, height};
    ui::drawPlaque(canvas, plaque, gfx::palette::kBronze[1], alpha());
    context_.art.font().draw(canvas, lines, plaque.corner() + gfx::Pixel{8, 5},
                             {.colour = ui::kQuietColour, .alpha = alpha()});
  }

  [[nodiscard]] std::string title() const override { return levelName_; }
  [[nodiscard]] LevelUse levelUse() const override { return LevelUse::Watched; }
  [[nodiscard]] int speed() const override {
    return playing() && held_ == 0 ? kReplaySpeeds.at(notch_) : 100;
  }
  [[nodiscard]] const ui::Form* form() const override { return &form_; }

 private:
  void layOut(ui::Layout& layout) {
    layout.alpha = alpha();
    layOutReplayBar(layout, cursor_,
                    {.playing = playing(),
                     .speed = kReplaySpeeds.at(notch_),
                     .leave = [this] { leave(); },
                     .togglePause = [this] { togglePause(); },
                     .stride = [this](int direction) { stride(direction); },
                     .cutTo = [this](world::Steps step) { cutTo(step); },
                     .changeSpeed = [this] { changeSpeed((notch_ + 1) % kSpeedNotches); }});
  }

  void leave() {
    context_.mixer.play(Effect::MenuBack);
    go(Back{});
  }

  void act(platform::MenuAction action, bool repeated) {
    using enum platform::MenuAction;
    if (repeated) return;
    if (action == Confirm) togglePause();
    if (action == Up) changeSpeed(notch_ + 1);
    if (action == Down) changeSpeed(notch_ - 1);
    if (action == Left) stride(-1);
    if (action == Right) stride(1);
  }

  void stride(int direction) {
    cutTo(cursor_.position() + direction * (paused_ ? 1 : world::kStepsPerSecond));
  }

  void togglePause() {
    context_.mixer.play(Effect::MenuConfirm);
    paused_ = playing();
    if (cursor_.ended()) cutTo(0);
  }

  void changeSpeed(int notch) {
    if (notch < 0 || notch >= kSpeedNotches) return;
    notch_ = notch;
    context_.mixer.play(Effect::MenuMove);
  }

  void cutTo(world::Steps step) {
    cursor_.windTo(step);
    field_.cutTo(cursor_.world());
  }

  /// Its pace doubles each second, so that a long replay is soon crossed.
  void scrub(int direction) {
    constexpr int kMostDoublings = 7;
    const int pace = (paused_ ? 1 : 2) << std::min(held_ / world::kStepsPerSecond, kMostDoublings);
    cursor_.windTo(cursor_.position() + direction * pace);
    if (direction < 0) {
      field_.showRewound(cursor_.world());
    } else {
      field_.show(cursor_.world(), {});
    }
  }

  [[nodiscard]] int scrubDirection(const platform::StepInput& input) const {
    const platform::Controls& controls = context_.controls;
    const bool back = controls.holds(platform::MenuAction::Left) || input.held.has(Action::Rewind);
    const bool on = controls.holds(platform::MenuAction::Right) || input.held.has(Action::FastForward);
    return (on ? 1 : 0) - (back ? 1 : 0);
  }

  /// Of all that is laid over the replay, which fades once it is left alone. A finger's bar is beside it, and
  /// stays.
  [[nodiscard]] float alpha() const {
    if (context_.host.metrics.finger) return 1;
    return 1 - gfx::fadeIn(untouched_ * 100 / kReplaySpeeds.at(notch_), kStepsBeforeBarHides);
  }
  [[nodiscard]] bool playing() const { return !paused_ && !cursor_.ended(); }

  Context& context_;
  std::string levelName_;
  /// The level's name, and any assists.
  std::string heading_;
  Playfield field_;
  ReplayCursor cursor_;
  KeyDisplay keys_;
  ui::Form form_{context_.host, [this](ui::Layout& layout) { layOut(layout); }, ui::FormStyle::Tools};
  bool paused_ = false;
  int notch_ = kTrueSpeedNotch;
  /// In steps: before it starts, for how long a direction has been held, and since the last input.
  int leadIn_ = 30;
  int held_ = 0;
  int untouched_ = 0;
};

/// Says why a replay cannot be shown.
class BadReplayScene final : public Scene {
 public:
  BadReplayScene(Context& context, std::string_view why)
      : form_(context.host, ui::Dialog{.title = tr("This replay cannot be shown"),
                                       .message = ui::wrapped(why, kWidth - 2 * ui::kPanelPadding, 10),
                                       .width = kWidth,
                                       .rows = {ui::row("back", tr("Back"), goingTo(Back{}))},
                                       .back = goingTo(Back{})}) {}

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
  if (request.replay) return std::make_unique<ReplayScene>(context, *request.replay);
  const content::Parsed<content::Replay> replay =
      request.text ? content::parseReplay(*request.text) : context.progress.replays().read(request.file);
  if (replay.value) return std::make_unique<ReplayScene>(context, *replay.value);
  return std::make_unique<BadReplayScene>(
      context, storage::utf8Of(request.file.filename()) + "\n" + faultsOf(replay.problems));
}

}  // namespace echoes::game
