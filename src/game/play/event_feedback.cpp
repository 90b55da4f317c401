#include "game/play/event_feedback.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "gfx/view/coordinates.hpp"
#include "world/ice.hpp"

namespace echoes::game {
namespace {

using world::EventKind;

struct EventSounds {
  EventKind kind;
  /// For an event whose `on` is false, and true.
  Effect off;
  Effect on;
};

struct Rumble {
  Effect effect;
  /// 0..1.
  float strength;
  int milliseconds;
};

// clang-format off
constexpr auto kEventSounds = std::to_array<EventSounds>({
    {EventKind::Jump,     Effect::Jump,      Effect::Jump},
    {EventKind::Land,     Effect::Land,      Effect::Land},
    {EventKind::Death,    Effect::Death,     Effect::Death},
    {EventKind::Cast,     Effect::Cast,      Effect::Cast},
    {EventKind::Fade,     Effect::Fade,      Effect::FadeSpent},
    {EventKind::Plate,    Effect::PlateUp,   Effect::PlateDown},
    {EventKind::Door,     Effect::DoorClose, Effect::DoorOpen},
    {EventKind::Crack,    Effect::Crack,     Effect::Crack},
    {EventKind::Crumble,  Effect::Crumble,   Effect::Crumble},
    {EventKind::Waystone, Effect::Waystone,  Effect::Waystone},
    {EventKind::Ember,    Effect::Ember,     Effect::Ember},
    {EventKind::Clear,    Effect::Clear,     Effect::Clear},
    {EventKind::Blink,    Effect::Blink,     Effect::Blink},
    {EventKind::Shadow,   Effect::ShadowOff, Effect::ShadowOn},
    {EventKind::Mist,     Effect::MistOut,   Effect::MistIn},
    {EventKind::Flame,    Effect::FlameOut,  Effect::FlameLit},
    {EventKind::Rift,     Effect::RiftDark,  Effect::RiftWake},
});

constexpr auto kRumbles = std::to_array<Rumble>({
    {Effect::Land, .25F, 50},         {Effect::Death, .9F, 220},
    {Effect::Cast, .35F, 90},         {Effect::CastMirrored, .35F, 90},
    {Effect::CastReversed, .3F, 200}, {Effect::CastMirroredReversed, .3F, 200},
    {Effect::VeilCatch, .2F, 70},     {Effect::FadeWarning, .2F, 40},
    {Effect::PlateDown, .15F, 40},    {Effect::PlateUp, .15F, 40},
    {Effect::DoorOpen, .3F, 110},     {Effect::DoorClose, .3F, 110},
    {Effect::Crack, .15F, 50},        {Effect::Crumble, .3F, 90},
    {Effect::ShadowOn, .15F, 120},    {Effect::ShadowOff, .1F, 50},
    {Effect::MistIn, .1F, 220},       {Effect::MistOut, .1F, 90},
    {Effect::Blink, .2F, 30},         {Effect::FlameLit, .4F, 180},
    {Effect::FlameRelit, .25F, 90},   {Effect::FlameOut, .2F, 60},
    {Effect::IceMelt, .12F, 110},     {Effect::IceFreeze, .2F, 40},
    {Effect::RiftWake, .65F, 240},    {Effect::RiftDark, .15F, 140},
    {Effect::Waystone, .35F, 160},    {Effect::Ember, .45F, 160},
    {Effect::Clear, .6F, 400},
});
// clang-format on
static_assert(kEventSounds.size() == static_cast<std::size_t>(EventKind::Rift) + 1);

constexpr world::Steps kStrideSteps = 12;
/// An echo ticks three times in its last second.
constexpr world::Steps kWarningGap = world::kStepsPerSecond / 3;
/// A flame that is topped up by less than this share of its life has only flickered.
constexpr float kLeastRelighting = .15F;

/// "cast" and the name of each rule that changed it, as far as there is such an effect.
Effect soundOfCast(world::EchoKind kind) {
  Effect effect = kind.plain() ? Effect::Cast : Effect::CastMirrored;
  std::string name = "cast";
  for (const auto& [tile, rule] : world::kCastTiles) {
    if (kind.has(tile)) effect = sound::effectNamed(name.append("-").append(rule.name)).value_or(effect);
  }
  return effect;
}

std::optional<SoundCue> cueOf(const world::Event& event) {
  const EventSounds& sounds = *std::ranges::find(kEventSounds, event.kind, &EventSounds::kind);
  const Effect effect = event.on ? sounds.on : sounds.off;
  const float value = gfx::toFloat(event.value);
  if (effect == Effect::Cast) return SoundCue{soundOfCast(event.echo), event.at};
  if (effect == Effect::Land)
    return SoundCue{effect, event.at, .35F + .65F * std::min(1.F, value / world::kMaxFallSpeed)};
  if (effect != Effect::FlameLit || event.value == 0) return SoundCue{effect, event.at};
  const float gained = 1 - value / world::kFlameSteps;
  if (gained < kLeastRelighting) return std::nullopt;
  return SoundCue{Effect::FlameRelit, event.at, .5F + gained / 2};
}

/// What is off screen is fainter, but never silent: a far door is news.
sound::Placement placementOf(world::Point point, gfx::Rect visible, float gain, bool echo) {
  const gfx::Pixel at = gfx::pixelOf(point);
  const int outside =
      std::max({0, visible.x - at.x, at.x - visible.right(), visible.y - at.y, at.y - visible.bottom()});
  return {.pan = 2 * gfx::toFloat(at.x - visible.x) / gfx::toFloat(visible.width) - 1,
          .gain = gain * std::max(.35F, 1 - gfx::toFloat(outside) / 240),
          .echo = echo};
}

/// What it sounded like when the player made the move that this echo now shows.
std::optional<Effect> footfallOf(const world::Echo& echo) {
  if (echo.age == 0 || !echo.moved() || echo.pose.cut()) return std::nullopt;
  const world::Pose before = echo.path.at(echo.age - 1);
  const bool stood = before.state() == world::State::Ground;
  const bool stands = echo.pose.state() == world::State::Ground;
  if (stands && !stood) return Effect::Land;
  if (stood && !stands && echo.pose.feet().y < before.feet().y) return Effect::Jump;
  if (stands && echo.pose.feet().x != before.feet().x && echo.age % kStrideSteps == 0)
    return Effect::Footstep;
  return std::nullopt;
}

/// Only its rider feels it, and they hear its warning more loudly.
void addCuesOfEcho(const world::Echo& echo, bool ridden, std::vector<SoundCue>& cues) {
  const world::Point at = echo.pose.feet();
  if (const std::optional<Effect> footfall = footfallOf(echo))
    cues.push_back({.effect = *footfall, .at = at, .echo = true, .felt = false});
  if (echo.path.veiled && echo.age == echo.path.length - 1)
    cues.push_back({.effect = Effect::VeilCatch, .at = at, .felt = ridden});
  if (echo.life <= world::kStepsPerSecond && echo.life % kWarningGap == 0)
    cues.push_back({.effect = Effect::FadeWarning, .at = at, .force = ridden ? 1.4F : .7F, .felt = ridden});
}

/// Of a row, only the first tile to melt and the last to freeze are felt.
void addCuesOfIce(const world::Level& level, const world::World& world, std::vector<SoundCue>& cues) {
  for (const auto& [cell, melted] : world::changesOfIce(level, world)) {
    cues.push_back({.effect = melted ? Effect::IceMelt : Effect::IceFreeze,
                    .at = cell.centre(),
                    .felt = world::meltedIce(level, melted ? world.previousWarmth : world.warmth).empty()});
  }
}

}  // namespace

std::vector<SoundCue> cuesOfStep(const world::Level& level, const world::World& world,
                                 const world::Events& events) {
  std::vector<SoundCue> cues;
  for (const world::Event& event : events) {
    if (const std::optional<SoundCue> cue = cueOf(event)) cues.push_back(*cue);
  }
  const world::Player& player = world.player;
  if (player.state == world::State::Ground && player.velocity.x != 0 && world.clock % kStrideSteps == 0)
    cues.push_back({Effect::Footstep, player.feet});
  for (const world::EchoSlot slot : world.slotsOldestFirst()) {
    if (world.echoes[slot].alive()) addCuesOfEcho(world.echoes[slot], player.carrier == slot, cues);
  }
  addCuesOfIce(level, world, cues);
  return cues;
}

void playCues(sound::Mixer& mixer, gfx::Rect visible, const std::vector<SoundCue>& cues) {
  for (const SoundCue& cue : cues) mixer.play(cue.effect, placementOf(cue.at, visible, cue.force, cue.echo));
}

void rumbleFor(const Context& context, const std::vector<SoundCue>& cues) {
  if (!context.settings.values().rumble) return;
  float strongest = 0;
  int milliseconds = 0;
  for (const SoundCue& cue : cues) {
    const auto* const rumble = std::ranges::find(kRumbles, cue.effect, &Rumble::effect);
    if (!cue.felt || rumble == kRumbles.end() || rumble->strength * cue.force <= strongest) continue;
    strongest = rumble->strength * cue.force;
    milliseconds = rumble->milliseconds;
  }
  if (strongest > 0) context.machine.rumble(strongest, std::chrono::milliseconds(milliseconds));
}

}  // namespace echoes::game
