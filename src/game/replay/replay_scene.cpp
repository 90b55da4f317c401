#include "game/play/playfield.hpp"
#include "game/play/status_overlays.hpp"
#include "game/replay/replay_cursor.hpp"
#include "game/scene.hpp"
#include "game/select/catalogue.hpp"
#include "gfx/hud/hud.hpp"
#include "gfx/paint/fade_timing.hpp"
#include "gfx/tiles/tile_looks.hpp"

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

int widthUpTo(int width, const ReplayCursor& cursor, world::Steps step) {
  return static_cast<int>(std::int64_t{width} * step / std::max(1, cursor.length()));
}

/// Each kind has a place or a shape of its own, as well as a colour.
void drawMark(gfx::Canvas& canvas, const world::Event& event, gfx::Pixel at, float alpha) {
  const auto fill = [&](gfx::Rect area, gfx::Colour colour) {
    canvas.fill(area.movedBy(at), gfx::faded(colour, alpha));
  };
  if (event.kind == world::EventKind::Cast) fill({-1, -6, 3, 4}, gfx::rampOfEcho(event.echo)[3]);
  if (event.kind == world::EventKind::Waystone) fill({0, -5, 1, 12}, gfx::palette::kMint[3]);
  if (event.kind == world::EventKind::Death) fill({0, 4, 1, 3}, ui::kWarningColour);
  if (event.kind == world::EventKind::Ember) fill({-1, 4, 3, 3}, gfx::palette::kFire[2]);
}

void drawTimeline(gfx::Canvas& canvas, const ReplayCursor& cursor, gfx::Rect track, float alpha) {
  const int played = widthUpTo(track.width, cursor, cursor.position());
  canvas.fill(track, gfx::faded(gfx::palette::kIron[1], alpha));
  canvas.fill({track.x, track.y, played, track.height}, gfx::faded(gfx::palette::kAmber[2], alpha));
  for (const ReplayCursor::Mark& mark : cursor.marks()) {
    drawMark(canvas, mark.event, {track.x + widthUpTo(track.width, cursor, mark.step), track.y}, alpha);
  }
  const gfx::Rect knob{track.x + played - 1, track.y - 3, 3, 8};
  canvas.fill(knob.grownBy(1), gfx::faded(gfx::palette::kInk, alpha));
  canvas.fill(knob, gfx::faded(gfx::palette::kAmber[4], alpha));
}

gfx::Rect trackIn(gfx::Rect box) { return {box.x + 8, box.y + box.height / 2, box.width - 16, 2}; }

void drawPauseSign(gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState state) {
  for (const int x : {-3, 2}) {
    canvas.fill({box.x + box.width / 2 + x, box.y + (box.height - 7) / 2, 2, 7},
                gfx::faded(ui::kChosenColour, state.alpha));
  }
}

/// Plays a replay, with pause, speed and scrubbing.
class ReplayScene final : public Scene {
 public:
  /// It warns if the replay does not play as it was recorded.
  ReplayScene(Context& context, const content::Replay& replay)
      : context_(context),
        heading_(headingOfReplay(replay)),
        field_(context, replay.grid, replay.theme),
        cursor_(field_.level(), replay) {
    field_.cutTo(cursor_.world());
    context.machine.setTitle(replay.levelName);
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
    } else if (input.action == Action::Pause || input.clicks()) {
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
    const gfx::Rect screen = canvas.bounds();
    field_.draw(canvas, fraction);
    gfx::drawLevelName(canvas, context_.art, heading_, alpha());
    // A thin line takes the bar's place as that fades.
    canvas.fill({0, screen.height - 1, widthUpTo(screen.width, cursor_, cursor_.position()), 1},
                gfx::faded(gfx::palette::kAmber[2], 1 - alpha()));
    form_.draw(canvas);
    keys_.draw(canvas, context_, {screen.width / 2, screen.height - 13});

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

  [[nodiscard]] int speed() const override {
    return playing() && held_ == 0 ? kReplaySpeeds.at(notch_) : 100;
  }
  [[nodiscard]] const ui::Form* form() const override { return &form_; }

 private:
  /// A bar of buttons, and a timeline with the run's events on it.
  void layOut(ui::Layout& layout) {
    const auto timeAt = [&](world::Steps step) {
      return clockText(step) + " / " + clockText(cursor_.length());
    };
    const int height = layout.target(19);
    const gfx::Rect bar{8, layout.screen.height - 25 - height, layout.screen.width - 16, height};
    const gfx::Rect back{bar.x, bar.y, layout.target(20), height};
    const gfx::Rect pause = back.movedBy({back.width, 0});
    const gfx::Rect rate{bar.right() - 36, bar.y, 36, height};
    const int timeWidth = std::max(91, gfx::textWidth(timeAt(cursor_.length())) + 6);
    // Text is drawn 2 px below the top of its box.
    const gfx::Rect time{rate.x - timeWidth, bar.y + (height - 7) / 2 - 2, timeWidth, gfx::lineHeight()};
    const gfx::Rect timeline{pause.right(), bar.y, time.x - 1 - pause.right(), height};
    const auto button = [&](std::string name, std::string label, gfx::Rect box, gfx::Colour colour) -> auto& {
      return layout.add({.kind = ui::Kind::Custom,
                         .name = std::move(name),
                         .label = std::move(label),
                         .box = box,
                         .colour = colour,
                         .cue = ui::Cue::None});
    };

    layout.alpha = alpha();
    layout.add({.box = bar, .paint = [=](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState state) {
                  ui::drawPlaque(canvas, box, gfx::palette::kBronze[1], state.alpha);
                  for (const int x : {pause.x, pause.right(), rate.x}) {
                    canvas.fill({x, box.y, 1, box.height}, gfx::faded(gfx::palette::kBronze[1], state.alpha));
                  }
                }});
    button("leave", "←", back, ui::kQuietColour).press = [this] { leave(); };
    ui::Widget& toggle = button("pause", playing() ? "" : "▶", pause, ui::kChosenColour);
    toggle.press = [this] { togglePause(); };
    if (playing()) toggle.paint = drawPauseSign;
    ui::Widget& scrubber = layout.add({.name = "timeline", .box = timeline});
    scrubber.drag = [this, track = trackIn({.width = timeline.width})](gfx::Pixel at) {
      const std::int64_t along = std::clamp(at.x - track.x, 0, track.width);
      cutTo(static_cast<world::Steps>(cursor_.length() * along / track.width));
    };
    scrubber.paint = [this](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState state) {
      drawTimeline(canvas, cursor_, trackIn(box), state.alpha);
    };
    // From its left, so that it does not shake as its digits change.
    layout.add({.name = "time", .label = timeAt(cursor_.position()), .box = time});
    const gfx::Colour colour = notch_ == kTrueSpeedNotch ? ui::kQuietColour : ui::kChosenColour;
    ui::Widget& faster = button("speed", std::to_string(kReplaySpeeds.at(notch_)) + "%", rate, colour);
    faster.press = [this] { changeSpeed((notch_ + 1) % kSpeedNotches); };
  }

  void leave() {
    context_.mixer.play(Effect::MenuBack);
    go(Back{});
  }

  void act(platform::MenuAction action, bool repeated) {
    using enum platform::MenuAction;
    if (repeated) return;
    const world::Steps stride = paused_ ? 1 : world::kStepsPerSecond;
    if (action == Confirm) togglePause();
    if (action == Up) changeSpeed(notch_ + 1);
    if (action == Down) changeSpeed(notch_ - 1);
    if (action == Left) cutTo(cursor_.position() - stride);
    if (action == Right) cutTo(cursor_.position() + stride);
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

  /// Of all that is laid over the replay, which fades once it is left alone.
  [[nodiscard]] float alpha() const {
    return 1 - gfx::fadeIn(untouched_ * 100 / kReplaySpeeds.at(notch_), kStepsBeforeBarHides);
  }
  [[nodiscard]] bool playing() const { return !paused_ && !cursor_.ended(); }

  Context& context_;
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
  const content::Parsed<content::Replay> replay =
      request.text ? content::parseReplay(*request.text) : context.replays.read(request.file);
  if (replay.value) return std::make_unique<ReplayScene>(context, *replay.value);
  return std::make_unique<BadReplayScene>(
      context, storage::utf8Of(request.file.filename()) + "\n" + faultsOf(replay.problems));
}

}  // namespace echoes::game
