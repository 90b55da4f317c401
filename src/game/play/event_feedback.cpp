#include "game/play/event_feedback.hpp"

#include <algorithm>
#include <array>

#include "gfx/view/coordinates.hpp"

namespace echoes::game {
namespace {

using world::EventKind;

struct EventFeedback {
  EventKind kind;
  /// For an event whose `on` is false, and true.
  Effect off;
  Effect on;
  /// 0..1.
  float rumble = 0;
  int rumbleMilliseconds = 0;
};

// clang-format off
constexpr auto kFeedback = std::to_array<EventFeedback>({
    {EventKind::Jump,     Effect::Jump,      Effect::Jump},
    {EventKind::Land,     Effect::Land,      Effect::Land,         .25F, 50},
    {EventKind::Death,    Effect::Death,     Effect::Death,        .9F,  220},
    {EventKind::Cast,     Effect::Cast,      Effect::Cast,         .35F, 90},
    {EventKind::Fade,     Effect::Fade,      Effect::Fade},
    {EventKind::Plate,    Effect::PlateUp,   Effect::PlateDown,    .15F, 40},
    {EventKind::Door,     Effect::DoorClose, Effect::DoorOpen,     .3F,  110},
    {EventKind::Crack,    Effect::Crack,     Effect::Crack,        .15F, 50},
    {EventKind::Crumble,  Effect::Crumble,   Effect::Crumble,      .3F,  90},
    {EventKind::Waystone, Effect::Waystone,  Effect::Waystone,     .35F, 160},
    {EventKind::Ember,    Effect::Ember,     Effect::Ember,        .45F, 160},
    {EventKind::Clear,    Effect::Clear,     Effect::Clear,        .6F,  400},
    {EventKind::Blink,    Effect::Fade,      Effect::Fade},
    {EventKind::Shadow,   Effect::Fade,      Effect::Fade},
    {EventKind::Mist,     Effect::Fade,      Effect::Fade},
    {EventKind::Flame,    Effect::Fade,      Effect::Fade},
    {EventKind::Rift,     Effect::Fade,      Effect::Fade},
});
// clang-format on
static_assert(kFeedback.size() == static_cast<std::size_t>(EventKind::Rift) + 1);

constexpr world::Steps kStrideSteps = 12;

const EventFeedback& feedbackOf(const world::Event& event) {
  return *std::ranges::find(kFeedback, event.kind, &EventFeedback::kind);
}

Effect soundOf(const world::Event& event) {
  for (const auto& [tile, rule] : world::kCastTiles) {
    if (event.kind != EventKind::Cast || !event.echo.has(tile)) continue;
    return sound::effectNamed("cast-" + std::string(rule.name)).value_or(Effect::CastMirrored);
  }
  return event.on ? feedbackOf(event).on : feedbackOf(event).off;
}

/// 1, but for a landing, which is as hard as its fall was fast.
float forceOf(const world::Event& event) {
  if (event.kind != EventKind::Land) return 1;
  return .35F + .65F * std::min(1.F, gfx::toFloat(event.value) / world::kMaxFallSpeed);
}

/// What is off screen is fainter, but never silent: a far door is news.
sound::Placement placementOf(world::Point point, gfx::Rect visible, float gain, bool echo = false) {
  const gfx::Pixel at = gfx::pixelOf(point);
  const int outside =
      std::max({0, visible.x - at.x, at.x - visible.right(), visible.y - at.y, at.y - visible.bottom()});
  return {.pan = 2 * gfx::toFloat(at.x - visible.x) / gfx::toFloat(visible.width) - 1,
          .gain = gain * std::max(.35F, 1 - gfx::toFloat(outside) / 240),
          .echo = echo};
}

/// What it sounded like when the player made the move that this echo now shows.
std::optional<Effect> footfallOf(const world::Echo& echo) {
  if (!echo.alive() || echo.age == 0 || !echo.moved()) return std::nullopt;
  const world::Pose before = echo.path.at(echo.age - 1);
  const bool stood = before.state() == world::State::Ground;
  const bool stands = echo.pose.state() == world::State::Ground;
  if (stands && !stood) return Effect::Land;
  if (stood && !stands && echo.pose.feet().y < before.feet().y) return Effect::Jump;
  if (stands && echo.pose.feet().x != before.feet().x && echo.age % kStrideSteps == 0)
    return Effect::Footstep;
  return std::nullopt;
}

}  // namespace

void soundStep(sound::Mixer& mixer, gfx::Rect visible, const world::World& world,
               const world::Events& events) {
  for (const world::Event& event : events) {
    mixer.play(soundOf(event), placementOf(event.at, visible, forceOf(event)));
  }
  const world::Player& player = world.player;
  if (player.state == world::State::Ground && player.velocity.x != 0 && world.clock % kStrideSteps == 0) {
    mixer.play(Effect::Footstep, placementOf(player.feet, visible, 1));
  }
  for (const world::Echo& echo : world.echoes) {
    if (const std::optional<Effect> footfall = footfallOf(echo)) {
      mixer.play(*footfall, placementOf(echo.pose.feet(), visible, 1, true));
    }
  }
}

void rumbleFor(const Context& context, const world::Events& events) {
  if (events.empty() || !context.settings.values().rumble) return;
  const auto strengthOf = [](const world::Event& event) { return feedbackOf(event).rumble * forceOf(event); };
  const world::Event& strongest = *std::ranges::max_element(events, {}, strengthOf);
  if (strengthOf(strongest) == 0) return;
  context.machine.rumble(strengthOf(strongest),
                         std::chrono::milliseconds(feedbackOf(strongest).rumbleMilliseconds));
}

}  // namespace echoes::game
