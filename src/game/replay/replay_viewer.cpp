#include "game/replay/replay_viewer.hpp"

#include "game/replay/playback_bar.hpp"
#include "game/text.hpp"
#include "game/ui/panel.hpp"
#include "game/ui/pointing.hpp"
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

std::string headingOfReplay(const Context& context, const content::Replay& replay) {
  std::string heading = gfx::ellipsised(replay.levelName, 180);
  if (replay.speed < 100) heading += " · " + context.say(text::kUsedSpeed, {replay.speed});
  if (replay.settings.harmlessSpikes) heading += " · " + context.say(text::kUsedHarmlessSpikes);
  return heading;
}

}  // namespace

ReplayViewer::ReplayViewer(Context& context, const content::Replay& replay)
    : context_(&context),
      heading_(headingOfReplay(context, replay)),
      field_(context, replay.grid, replay.theme),
      cursor_(field_.level(), replay),
      notch_(kTrueSpeedNotch) {
  field_.cutTo(cursor_.world());
  context.machine.setTitle(replay.levelName);
  if (!cursor_.faithful()) context.warn(context.say(text::kReplayDrifts));
}

void ReplayViewer::handle(const Input& input) {
  const auto* key = input.as<platform::KeyEvent>();
  const std::optional<gfx::Pixel> at = pointerOf(input);
  if (input.menu || input.action || at) untouched_ = 0;
  if (input.as<platform::PointerButtonEvent>() || input.interrupts()) dragging_ = false;

  if (input.interrupts()) {
    paused_ = true;
  } else if (input.menu) {
    act(*input.menu, !input.event || (key != nullptr && key->repeat));
  } else if (input.action == platform::Action::Pause) {
    togglePause();
  } else if (input.action == platform::Action::Respawn) {
    cutTo(0);
  } else if (const int scroll = scrollOf(input); scroll != 0) {
    untouched_ = 0;
    changeSpeed(notch_ - scroll);
  } else if (at && input.clicks()) {
    click(*at);
  } else if (at && dragging_) {
    cutTo(transport::stepAt(cursor_, at->x));
  }
}

void ReplayViewer::act(platform::MenuAction action, bool repeated) {
  using enum platform::MenuAction;
  if (repeated) return;
  const world::Steps stride = paused_ ? 1 : world::kStepsPerSecond;
  if (action == Confirm) togglePause();
  if (action == Up) changeSpeed(notch_ + 1);
  if (action == Down) changeSpeed(notch_ - 1);
  if (action == Left) cutTo(cursor_.position() - stride);
  if (action == Right) cutTo(cursor_.position() + stride);
}

void ReplayViewer::click(gfx::Pixel at) {
  if (transport::kTimeline.grownBy(6).contains(at)) {
    dragging_ = true;
    cutTo(transport::stepAt(cursor_, at.x));
  } else if (transport::kSpeed.contains(at)) {
    changeSpeed((notch_ + 1) % kSpeedNotches);
  } else {
    togglePause();
  }
}

void ReplayViewer::togglePause() {
  context_->mixer.play(sound::Effect::MenuConfirm);
  paused_ = playing();
  if (cursor_.ended()) cutTo(0);
}

void ReplayViewer::changeSpeed(int notch) {
  if (notch < 0 || notch >= kSpeedNotches) return;
  notch_ = notch;
  context_->mixer.play(sound::Effect::MenuMove);
}

void ReplayViewer::cutTo(world::Steps step) {
  cursor_.windTo(step);
  field_.cutTo(cursor_.world());
}

int ReplayViewer::scrubDirection(const platform::StepInput& input) const {
  const platform::Controls& controls = context_->controls;
  const bool back = controls.holds(platform::MenuAction::Left) || input.held.has(platform::Action::Rewind);
  const bool on =
      controls.holds(platform::MenuAction::Right) || input.held.has(platform::Action::FastForward);
  return (on ? 1 : 0) - (back ? 1 : 0);
}

/// Its pace doubles each second, so that a long replay is soon crossed.
void ReplayViewer::scrub(int direction) {
  constexpr int kMostDoublings = 7;
  const int pace = (paused_ ? 1 : 2) << std::min(held_ / world::kStepsPerSecond, kMostDoublings);
  cursor_.windTo(cursor_.position() + direction * pace);
  if (direction < 0) {
    field_.showRewound(cursor_.world());
  } else {
    field_.show(cursor_.world(), {});
  }
}

void ReplayViewer::step(const platform::StepInput& input) {
  const int direction = scrubDirection(input);
  held_ = direction == 0 ? 0 : held_ + 1;
  leadIn_ = std::max(0, leadIn_ - 1);
  const bool runs = playing() && !dragging_ && direction == 0;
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

int ReplayViewer::speed() const { return playing() && held_ == 0 ? kReplaySpeeds.at(notch_) : 100; }

void ReplayViewer::draw(gfx::Canvas& canvas, float fraction) {
  const int percent = kReplaySpeeds.at(notch_);
  const float alpha = 1 - gfx::fadeIn(untouched_ * 100 / percent, kStepsBeforeBarHides);
  field_.draw(canvas, fraction);
  gfx::drawLevelName(canvas, context_->art, heading_, alpha);
  transport::draw(canvas, *context_, cursor_, {playing(), percent, alpha});
  keys_.draw(canvas, *context_, {gfx::kScreen.width / 2, gfx::kScreen.height - 13});

  std::string_view prompts = paused_ ? text::kReplayPausedPrompts : text::kReplayPrompts;
  if (cursor_.ended()) prompts = text::kReplayEndedPrompts;
  const std::string said = context_->say(prompts);
  const int width = gfx::textWidth(said) + 16;
  const gfx::Rect plaque{(gfx::kScreen.width - width) / 2, 24, width, 17};
  drawPlaque(canvas, plaque, gfx::palette::kBronze[1], alpha);
  context_->art.font().draw(canvas, said, plaque.corner() + gfx::Pixel{8, 5},
                            {.colour = kQuietColour, .alpha = alpha});
}

}  // namespace echoes::game
