#include "analysis/solver/feature_keys.hpp"

#include <algorithm>

#include "analysis/solver/tile_roles.hpp"
#include "world/plates.hpp"

namespace echoes::analysis {

/// The letters that live echoes have still to press, and the time until the first is left for good.
struct PendingPresses {
  world::Letters ahead;
  world::Letters atEnd;
  world::Steps least = world::kRecordingSteps + world::kHoldSteps;
  world::Steps total = 0;
};

namespace {

constexpr std::uint64_t foldIn(std::uint64_t key, std::uint32_t detail) {
  return (key + detail + 1) * 0x9E3779B97F4A7C15U;
}

constexpr std::uint32_t numberOf(world::Cell cell) {
  return static_cast<std::uint32_t>(cell.row * 2048 + cell.column);
}

/// The same for all the tiles of a block that is two rows high and so many columns wide.
std::uint32_t roughly(world::Point feet, int columns) {
  const world::Cell cell = world::cellOfFeet(feet);
  return numberOf({cell.column / columns, cell.row / 2});
}

PendingPresses pendingPressesOf(const SearchNode& node) {
  PendingPresses pending;
  for (const world::Letter letter : world::kAllLetters) {
    world::Steps left = 0;
    for (world::EchoSlot slot = 0; slot < world::kMaxEchoes; ++slot) {
      const world::Echo& echo = node.world.echoes[slot];
      if (!echo.alive()) continue;
      left = std::max(left, node.summaries[slot].platesUntil[static_cast<std::size_t>(letter)] - echo.age);
      pending.atEnd |= node.summaries[slot].endPlates;
    }
    if (left == 0) continue;
    pending.ahead.add(letter);
    pending.least = std::min(pending.least, left);
    pending.total += left;
  }
  return pending;
}

/// Whether the place where an echo ends could be worth standing on.
bool isFoothold(const SearchNode& node, const world::Echo& echo) {
  if (!echo.alive() || !echo.path.last().bearsWeight()) return false;
  const world::Pose end = echo.path.last();
  const bool near = tilesBetween(world::cellOfFeet(end.feet()), node.cell()) < 4;
  const bool aloft = end.state() == world::State::Air || end.depth() > 0 || !echo.path.kind.plain();
  return aloft || near || !node.world.stones.all().empty();
}

}  // namespace

template <typename... Details>
void FeatureKeys::add(FeatureKind kind, std::uint32_t place, int merit, Details... details) {
  std::uint64_t key = foldIn(foldIn(common_, static_cast<std::uint32_t>(kind)), place);
  ((key = foldIn(key, static_cast<std::uint32_t>(details))), ...);
  all_[count_++] = {kind, base::scramble(key), merit};
}

FeatureKeys::FeatureKeys(const Terrain& terrain, const Room& room, const SearchNode& node) {
  const world::World& world = node.world;
  const world::Player& player = world.player;
  const bool ember = room.needsEmber() && world.ember;
  common_ = foldIn(foldIn(0, static_cast<std::uint32_t>(world.casts * 2 + (ember ? 1 : 0))),
                   carriedIn(player.marks));

  const auto stones = world.stones.all();
  const std::uint32_t broken =
      stones.empty() ? 0 : numberOf(stones.back().cell()) * 2 + (stones.back().gone ? 1 : 0);
  add(FeatureKind::Place, numberOf(node.cell()),
      world.echoes[0].life + world.echoes[1].life + 2 * carryingTimeOf(player), world.openDoors.bits(),
      broken, player.state, player.riding());
  const PendingPresses pending = node.accompanied() ? pendingPressesOf(node) : PendingPresses{};
  if (node.accompanied()) addEchoFeatures(node, pending);
  if (node.accompanied() && terrain.usesFarEchoes()) addEchoEnds(node, pending);
  if (world.casts < room.maxCasts) addRecording(terrain, node, pending);
}

void FeatureKeys::addEchoFeatures(const SearchNode& node, const PendingPresses& pending) {
  const world::World& world = node.world;
  const world::Player& player = world.player;
  const std::uint32_t tile = numberOf(node.cell());
  const std::uint32_t area = roughly(player.feet, 1);
  if (!pending.ahead.empty()) {
    add(FeatureKind::PendingPresses, tile, pending.least * 2 + pending.total, pending.ahead.bits(),
        pending.atEnd.bits());
  }

  for (const world::Echo& each : world.echoes) {
    if (!isFoothold(node, each)) continue;
    const world::Pose end = each.path.last();
    add(FeatureKind::Foothold, area, world.echoes[0].life + world.echoes[1].life,
        numberOf(world::cellOfFeet(end.feet())), end.depth(), player.riding(), pending.atEnd.bits(),
        world.openDoors.bits());
  }

  const world::Echo& echo = world.echoes[world.newestEcho];
  const EchoSummary& summary = node.summaries[world.newestEcho];
  if (!echo.alive()) return;
  const unsigned carried = carriedIn(echo.pose.marks());
  if (player.riding() || !world.openDoors.empty() || carried != 0) {
    add(FeatureKind::Moment, area, pending.total + carryingTimeOf(player), echo.age / 24, player.riding(),
        world.openDoors.bits(), echo.path.kind.bits(), carried, pending.atEnd.bits());
  }
  if (echo.age < summary.farthestAge && (!echo.path.kind.plain() || player.riding())) {
    add(FeatureKind::Destination, area, summary.farthestAge - echo.age, numberOf(summary.farthest),
        player.riding(), pending.ahead.bits(), pending.atEnd.bits());
  }
  if (summary.rhythm != 0 && !summary.platesAhead(echo.age).empty()) {
    add(FeatureKind::Rhythm, area, echo.life, summary.rhythm % 61, world.openDoors.bits());
  }
}

void FeatureKeys::addEchoEnds(const SearchNode& node, const PendingPresses& pending) {
  const world::World& world = node.world;
  std::uint32_t ends = 0;
  world::Steps life = 0;
  for (const world::EchoSlot slot : world.slotsOldestFirst()) {
    const world::Echo& echo = world.echoes[slot];
    if (!echo.alive()) continue;
    const world::Pose end = echo.path.last();
    ends = ends * 1'000'003 + roughly(end.feet(), 3) * 8 + carriedIn(end.marks()) * 2 + 1;
    life += echo.life;
  }
  add(FeatureKind::EchoEnds, roughly(world.player.feet, 2), life + carryingTimeOf(world.player), ends,
      pending.atEnd.bits());
}

void FeatureKeys::addRecording(const Terrain& terrain, const SearchNode& node,
                               const PendingPresses& pending) {
  constexpr int kStride = 12;
  const world::Recorder& recorder = node.world.recorder;
  const world::Point feet = node.world.player.feet;
  std::uint32_t order = 0;
  std::uint8_t first = 0;
  std::uint8_t pressing = 0;
  // How long it is until the first of the presses has been forgotten.
  world::Steps kept = 0;
  for (int index = (recorder.size() - 1) % kStride; index < recorder.size(); index += kStride) {
    const world::Pose pose = recorder[index];
    const std::uint8_t worked = terrain.switchAt(world::cellOfFeet(pose.feet()));
    if (worked == 0 || pose.state() != world::State::Ground) continue;
    if (worked != pressing) order = order * 251 + worked;
    if (first == 0) first = worked;
    if (order == first) kept = index;
    pressing = worked;
    recorded_ |= world::platesUnder(terrain.level(), pose.feet());
    recordedFarSwitch_ = recordedFarSwitch_ || (worked & Terrain::kByCastTile) != 0;
  }
  const world::Pose last = recorder[recorder.size() - 1];
  const world::Pose before = recorder[std::max(recorder.size() - 90, 0)];
  // A recording that has fallen behind the player can be taken anywhere, so each place matters less.
  const bool behind = last.feet() != feet;
  const std::uint32_t place = behind ? roughly(feet, 4) : roughly(feet, 1);
  add(FeatureKind::Recording, place, pending.total, roughly(before.feet(), 2),
      behind ? roughly(last.feet(), 2) + 1 : 0, carriedIn(before.marks()), recorded_.bits(),
      pending.atEnd.bits(), node.world.openDoors.bits());
  if (order != 0)
    add(FeatureKind::Presses, roughly(feet, 2), kept + pending.total, order, pending.ahead.bits());
}

}  // namespace echoes::analysis
