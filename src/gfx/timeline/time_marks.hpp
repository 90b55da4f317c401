#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "gfx/art.hpp"
#include "world/world.hpp"

/// What is marked along an echo's path, on its timeline and its trail. A mechanic adds a row to a table in
/// `time_marks.cpp`, and is then drawn, and has a frame of the "timeline_sign" slot, with no more code.
namespace echoes::gfx {

/// One step of a path, in the world as it is now.
struct PathStep {
  const world::Level& level;
  const world::World& world;
  world::Pose before;
  world::Pose pose;
};

/// A picture of up to 7 x 7 pixels, in the values of a ramp.
struct TimeSign {
  /// For an artist.
  std::string_view about;
  std::string_view rows;
  Ramp ramp;
};

/// Something that lasts for a stretch of a path. Its sign stands at the start.
struct TimeMark {
  /// The part of a timeline's height that it takes.
  enum class Lane : std::uint8_t { Whole, Top, Foot };

  bool (*holds)(const PathStep& step);
  TimeSign sign;
  Lane lane = Lane::Whole;
  /// A map with no tile of this trait cannot have it.
  std::optional<world::Trait> needs;
  /// A plate's sign is the rune of its seal.
  std::optional<world::Letter> plate;
  /// The trail takes its colour and its sign too.
  bool onTrail = false;
};

/// Something that is true of a whole timeline just now. Its sign stands at the end.
struct TimeBadge {
  /// `slot` is `kNoEcho` for the recording.
  bool (*holds)(const world::Level& level, const world::World& world, world::EchoSlot slot);
  TimeSign sign;
};

/// Later ones are drawn over earlier ones.
[[nodiscard]] std::span<const TimeMark> timeMarks();
[[nodiscard]] std::span<const TimeBadge> timeBadges();

/// Each takes a row of its table.
void drawTimeSign(Canvas& canvas, const Art& art, const TimeMark& mark, Pixel middle, float alpha = 1);
void drawTimeSign(Canvas& canvas, const Art& art, const TimeBadge& badge, Pixel middle, float alpha = 1);
[[nodiscard]] Slot timeSignSlot();

/// In an echo's age, without `to`.
struct Ages {
  world::Steps from = 0;
  world::Steps to = 0;

  bool operator==(const Ages&) const = default;
};

/// Calls `visit(ages)` in order for each stretch of the path that has the mark. The hold counts too.
template <typename Visitor>
void forEachStretch(const TimeMark& mark, const world::Level& level, const world::World& world,
                    const world::EchoPath& path, Visitor visit) {
  if (mark.needs && !level.has(*mark.needs)) return;
  std::optional<world::Steps> from;
  for (world::Steps age = 0; age <= path.length; ++age) {
    const bool holds = mark.holds({level, world, path.at(std::max(age - 1, 0)), path.at(age)});
    if (holds == from.has_value()) continue;
    if (from) visit(Ages{*from, age});
    from = holds ? std::optional(age) : std::nullopt;
  }
  if (from) visit(Ages{*from, path.lifetime()});
}

}  // namespace echoes::gfx
