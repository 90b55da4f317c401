#include "game/story/climb_echoes.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "gfx/paint/fade_timing.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::game {
namespace {

using climb::kStations;

/// From one echo's setting out to the next's.
constexpr world::Steps kStairSpacing = 34;
constexpr world::Steps kGatherSpacing = 6;

world::Steps carrySteps(const climb::Station& station) {
  if (!station.carriesTo) return 0;
  const gfx::Vec2 way = gfx::vecOf(*station.carriesTo - station.top);
  return 40 + gfx::roundToInt(gfx::lengthOf(way.x, way.y) * .6F);
}

/// Whether a path that ends here keeps further inside the map when it is turned left for right.
bool fitsBetterTurned(std::span<const world::Pose> path, world::Point end) {
  const auto overhang = [&](int way) {
    std::int64_t sum = 0;
    for (const world::Pose pose : path) {
      const int fromMiddle = (end.x + way * pose.feet().x) / world::kUnitsPerPixel - gfx::kScreen.width / 2;
      sum += std::max(0, std::abs(fromMiddle) - gfx::kScreen.width / 2 + 2 * gfx::kTile);
    }
    return sum;
  };
  return overhang(-1) < overhang(1);
}

/// Under the stair, where there is room.
world::Facing sideForName(int echo) {
  const climb::Station& station = kStations.at(echo);
  if (station.top.x > gfx::kScreen.width * 3 / 4) return world::Facing::Left;
  const gfx::Pixel next = station.carriesTo ? *station.carriesTo : kStations.at(echo + 1).top;
  return next.x < station.top.x ? world::Facing::Left : world::Facing::Right;
}

}  // namespace

void ClimbEchoes::call(int flight, std::span<const FirstClear> clears, Seen& seen) {
  called_.at(flight) = true;
  const auto [landing, first, end] = climb::kFlights.at(flight);
  const FirstClear none;
  for (int echo = first; echo < end; ++echo) {
    const FirstClear& clear = clears.empty() ? none : clears[echo % clears.size()];
    Errand& errand = errands_.at(echo).emplace(Errand{});
    errand.left = world::kRecordingSteps + (echo - first) * (gathered() ? kGatherSpacing : kStairSpacing);
    const world::Point rest = restingPlace(echo);
    // On the summit, each comes from its own side.
    const bool comesFromRight = !clear.path.empty() && clear.path.front().feet().x > 0;
    const bool turned = gathered() ? comesFromRight == (echo % 2 == 1) : fitsBetterTurned(clear.path, rest);
    for (const world::Pose recorded : clear.path) {
      const world::Pose pose = turned ? recorded.reflectedAbout(0) : recorded;
      errand.path.push_back(pose.movedTo({rest.x + pose.feet().x, rest.y + pose.feet().y}));
    }
    seen.at(echo) = {};
    if (gathered()) continue;
    seen.at(echo) = {.name = clear.name, .nameSide = sideForName(echo), .theme = clear.theme};
    for (gfx::Rect block : clear.ground) {
      if (turned) block.x = -block.right();
      seen.at(echo).ground.push_back(block.movedBy(gfx::pixelOf(rest)));
    }
  }
}

void ClimbEchoes::step(Seen& seen, std::optional<int> ridden, std::optional<int> foothold, bool lifts) {
  const bool midTier = lift_ % gfx::summit::kStepsPerTier != 0;
  if (lifts || midTier) lift_ = std::min(lift_ + 1, gfx::summit::kLiftSteps);
  for (int echo = 0; echo < std::ssize(errands_); ++echo) {
    if (!errands_.at(echo)) continue;
    Errand& errand = *errands_.at(echo);
    gfx::PastEcho& shown = seen.at(echo);
    shown.rested = -errand.left--;
    const int index = static_cast<int>(errand.path.size()) + shown.rested;
    if (index < 0) continue;
    if (shown.rested > 0 && ridden == echo) ++errand.carried;
    // It goes back for a player who has stepped off it.
    if (foothold != echo) errand.carried -= 2;
    errand.carried = std::clamp(errand.carried, 0, carrySteps(kStations.at(echo)));
    const world::Pose next = shown.rested < 0 ? errand.path.at(index) : restingPose(echo, shown.pose);
    shown.before = ++shown.age == 0 ? next : shown.pose;
    shown.pose = next;
  }
}

bool ClimbEchoes::hasFarToCarry(int echo) const {
  return !gathered() && errands_.at(echo) && errands_.at(echo)->carried < carrySteps(kStations.at(echo));
}

world::Point ClimbEchoes::restingPlace(int echo) const {
  if (gathered()) return pointOf(gfx::summit::placeOfBearer(echo, lift_));
  const climb::Station& station = kStations.at(echo);
  gfx::Vec2 top = gfx::vecOf(station.top);
  if (station.carriesTo) {
    const gfx::Vec2 way = gfx::vecOf(*station.carriesTo) - top;
    const float along = gfx::fadeIn(errands_.at(echo).value().carried, 0, carrySteps(station));
    // One that mostly rises does so first, and so clears the landing's edge.
    const float across = std::abs(way.y) > std::abs(way.x) ? along * along : along;
    top =
        top + gfx::Vec2{way.x * across, way.y * along - gfx::toFloat(station.leap) * 4 * along * (1 - along)};
  }
  const world::Point point = pointOf(top);
  return {point.x, point.y + world::kBodyHeight};
}

world::Pose ClimbEchoes::restingPose(int echo, world::Pose before) const {
  const world::Point feet = restingPlace(echo);
  const world::Units across = feet.x - before.feet().x;
  world::Facing facing = before.facing();
  if (across != 0) facing = across < 0 ? world::Facing::Left : world::Facing::Right;
  const bool flies = !gathered() && std::abs(feet.y - before.feet().y) > std::abs(across) / 2;
  return {feet, facing, flies ? world::State::Air : world::State::Ground, 0};
}

}  // namespace echoes::game
