#include "analysis/proof/model.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace echoes::analysis::proof {
namespace {

/// With jump held, which is the slowest way down.
Units speedAfterGravity(Units speed) {
  const Units pull = std::abs(speed) < world::kHangSpeed ? world::kGravity / 2 : world::kGravity;
  return std::min(speed + pull, world::kMaxFallSpeed);
}

}  // namespace

std::vector<world::Tile> understoodTiles() {
  using enum world::Tile;
  return {Empty,    Stone,  Ledge,     Spikes,    Start,    Goal,  Torch,   PlateA, PlateB,
          PlateC,   PlateD, DoorA,     DoorB,     DoorC,    DoorD, Crumble, Shrine, Veil,
          Waystone, Ember,  Hourglass, LampRight, LampLeft, Mist,  Hearth,  Ice,    Rift};
}

bool Model::understands(const world::TileGrid& grid) const {
  return std::ranges::all_of(world::kTileRegistry, [&](const world::TileInfo& info) {
    return std::ranges::find(tiles, info.tile) != tiles.end() || grid.cellsOf(info.tile).empty();
  });
}

Phases::Phases(const Model& model) : firstInAir_(model.coyoteSteps + 1), airSpeeds_{-model.jumpSpeed} {
  while (airSpeeds_.back() < world::kMaxFallSpeed) airSpeeds_.push_back(speedAfterGravity(airSpeeds_.back()));

  Units falling = 0;
  for (Phase phase = kOnGround; phase < firstInAir_; ++phase) {
    moves_.push_back(movesFrom(-model.jumpSpeed));
    falling = speedAfterGravity(falling);
    if (phase + 1 < firstInAir_)
      moves_.back().push_back({falling, model.coyoteSteps * world::kGravity, phase + 1});
  }
  for (const Units speed : airSpeeds_) moves_.push_back(movesFrom(speedAfterGravity(speed)));
}

Phase Phases::inAirAt(Units speed) const {
  return firstInAir_ + static_cast<int>(std::ranges::upper_bound(airSpeeds_, speed) - airSpeeds_.begin()) - 1;
}

/// Slower rises lead to later phases, or a body could hover under a ceiling for the whole time of a jump.
/// Any bands of speeds are sound. More are tighter, and take longer.
std::vector<Move> Phases::movesFrom(Units least) const {
  constexpr std::array kBandEnds{-21, -world::kReleasedRiseSpeed - 1, -7, -3, -1, world::kMaxFallSpeed};
  std::vector<Move> moves;
  for (const Units most : kBandEnds) {
    if (least > most) continue;
    moves.push_back({least, most, inAirAt(least)});
    least = most + 1;
  }
  return moves;
}

Stride strideAfter(int casts, const world::Level& level, const Model& model) {
  const Units ownStep = model.runSpeed + model.cornerSlide;
  // A pose that is carried and still bears weight rides one that is not carried. Played backwards, a landing
  // breaks that chain.
  const int carriers = level.cellsOf(world::Tile::Hourglass).empty() ? std::min(casts, 2) : casts;
  const Units fall = world::kMaxFallSpeed;
  const Units upOrDown = casts == 1 ? fall : std::max(world::kCatchReach, 2 * fall) + (casts - 2) * fall;
  return {.across = casts * ownStep,
          .carriedAcross = carriers * ownStep,
          .upOrDown = upOrDown,
          .lift = std::max(world::kCatchReach, 2 * upOrDown + world::kGravity)};
}

}  // namespace echoes::analysis::proof
