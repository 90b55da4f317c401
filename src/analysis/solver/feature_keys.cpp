#include "analysis/solver/feature_keys.hpp"

#include <algorithm>

#include "world/plates.hpp"

namespace echoes::analysis {
namespace {

constexpr std::uint64_t foldIn(std::uint64_t key, std::uint32_t detail) {
  return (key + detail + 1) * 0x9E3779B97F4A7C15U;
}

constexpr std::uint32_t numberOf(world::Cell cell) {
  return static_cast<std::uint32_t>(cell.row * 2048 + cell.column);
}

/// The letters that live echoes have still to press, and the time until the first is left for good.
struct PendingPresses {
  world::Letters ahead;
  world::Letters atEnd;
  world::Steps least = world::kRecordingSteps + world::kHoldSteps;
  world::Steps total = 0;
};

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
void FeatureKeys::add(FeatureKind kind, int merit, Details... details) {
  std::uint64_t key = foldIn(common_, static_cast<std::uint32_t>(kind));
  ((key = foldIn(key, static_cast<std::uint32_t>(details))), ...);
  all_[count_++] = {kind, base::scramble(key), merit};
}

FeatureKeys::FeatureKeys(const Level& level, const Room& room, const SearchNode& node) {
  const world::World& world = node.world;
  const bool ember = room.needsEmber() && world.ember;
  common_ =
      foldIn(foldIn(0, static_cast<std::uint32_t>(world.casts * 2 + (ember ? 1 : 0))), numberOf(node.cell()));

  const auto stones = world.stones.all();
  const std::uint32_t broken =
      stones.empty() ? 0 : numberOf(stones.back().cell()) * 2 + (stones.back().gone ? 1 : 0);
  add(FeatureKind::Place, world.echoes[0].life + world.echoes[1].life, world.openDoors.bits(), broken,
      world.player.state, world.player.riding());
  if (world.echoes[0].alive() || world.echoes[1].alive()) addEchoFeatures(node);
  if (world.casts < room.maxCasts) addRecording(level, node);
}

void FeatureKeys::addEchoFeatures(const SearchNode& node) {
  const world::World& world = node.world;
  const world::Player& player = world.player;
  const PendingPresses pending = pendingPressesOf(node);
  if (!pending.ahead.empty()) {
    add(FeatureKind::PendingPresses, pending.least * 2 + pending.total, pending.ahead.bits(),
        pending.atEnd.bits());
  }

  for (const world::Echo& each : world.echoes) {
    if (!isFoothold(node, each)) continue;
    add(FeatureKind::Foothold, world.echoes[0].life + world.echoes[1].life,
        numberOf(world::cellOfFeet(each.path.last().feet())), player.riding(), pending.atEnd.bits());
  }

  const world::Echo& echo = world.echoes[world.newestEcho];
  const EchoSummary& summary = node.summaries[world.newestEcho];
  if (!echo.alive()) return;
  if (player.riding() || !world.openDoors.empty()) {
    add(FeatureKind::Moment, pending.total, echo.age / 24, player.riding(), world.openDoors.bits(),
        echo.path.kind.bits());
  }
  if (echo.age < summary.farthestAge && (!echo.path.kind.plain() || player.riding())) {
    add(FeatureKind::Destination, summary.farthestAge - echo.age, numberOf(summary.farthest), player.riding(),
        pending.ahead.bits());
  }
  if (summary.rhythm != 0 && !summary.platesAhead(echo.age).empty()) {
    add(FeatureKind::Rhythm, echo.life, summary.rhythm % 61, world.openDoors.bits());
  }
}

void FeatureKeys::addRecording(const Level& level, const SearchNode& node) {
  const world::Recorder& recorder = node.world.recorder;
  world::Letters pressed;
  for (int index = 0; index < recorder.size(); index += 12) {
    pressed |= world::platesUnder(level, recorder[index].feet());
  }
  const world::Cell before = world::cellOfFeet(recorder[std::max(recorder.size() - 90, 0)].feet());
  const PendingPresses pending = pendingPressesOf(node);
  add(FeatureKind::Recording, pending.total, before.column / 2, before.row / 2, pressed.bits(),
      pending.atEnd.bits());
}

}  // namespace echoes::analysis
