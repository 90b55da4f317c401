#include "analysis/solver/explorer.hpp"

#include <algorithm>

namespace echoes::analysis {
namespace {

/// A try ends after this many moves that find nothing.
constexpr int kIdleMoves = 2;
/// A try that finds nothing is charged this many times over, so that effort leaves exhausted groups.
constexpr int kChargeWithoutGain = 16;
constexpr Effort kLongestTry = 500;
constexpr Effort kFirstPatience = 400'000;
/// Half of what a script may play.
constexpr world::Steps kLongestRoute = 3600 * world::kStepsPerSecond;

}  // namespace

Explorer::Explorer(Terrain& terrain, Visits& visits, const Setup& setup)
    : terrain_(terrain),
      room_(setup.room),
      passage_(setup.passage),
      rng_(setup.seed),
      memory_(setup.memory),
      driver_(terrain.level(), room_, visits),
      moves_(terrain, driver_, rng_),
      first_(nodeOf(terrain.level(), setup.from)),
      patience_(kFirstPatience),
      closest_(room_.start) {
  startAfresh();
}

void Explorer::startAfresh() {
  archive_.emplace(terrain_, room_, memory_, passage_.any);
  archive_->offer(first_, rng_);
  for (const Route& lead : leads_) play(lead);
}

bool Explorer::hasStalled() {
  if (advances_ != archive_->advances()) lastAdvance_ = simulated();
  advances_ = archive_->advances();
  return simulated() - lastAdvance_ > patience_;
}

void Explorer::explore(Effort effort) {
  for (const Effort until = simulated() + effort; !win_ && simulated() < until;) {
    if (hasStalled()) {
      patience_ += patience_ / 3;
      lastAdvance_ = simulated();
      startAfresh();
    } else {
      makeTry();
    }
  }
}

void Explorer::makeTry() {
  driver_.resume(archive_->pick(rng_));
  const Effort began = simulated();
  bool gained = false;
  for (int idle = 0; idle < kIdleMoves && simulated() - began < kLongestTry; ++idle) {
    moves_.move();
    if (!settleMove() || isSpent()) break;
    if (!archive_->offer(driver_.node(), rng_)) continue;
    idle = -1;
    gained = true;
  }
  archive_->charge((simulated() - began + 1) * (gained ? 1 : kChargeWithoutGain));
}

void Explorer::follow(const Route& lead) { play(leads_.emplace_back(lead)); }

void Explorer::play(const Route& lead) {
  constexpr int kSpacing = 12;
  driver_.resume(first_);
  for (int played = 0; const world::Keys keys : lead) {
    if (driver_.press(keys) && ++played % kSpacing != 0) continue;
    if (driver_.node().world.casts > room_.maxCasts || !settleMove()) return;
    archive_->offer(driver_.node(), rng_);
  }
}

bool Explorer::settleMove() {
  const SearchNode& node = driver_.node();
  const world::World& world = node.world;
  if (driver_.stopped()) {
    if (room_.isWonIn(world)) {
      win_ = node.route();
      return false;
    }
    if (driver_.events().has(world::EventKind::Waystone)) noteArrival();
    const world::Cell lit = world.checkpoint.cell;
    if (world.over() || !(passage_.any || lit == passage_.only || lit == room_.start)) return false;
    driver_.resume();
  }
  if (world.player.state == world::State::Ground) closest_ = terrain_.nearerOf(closest_, node.cell());
  return true;
}

void Explorer::noteArrival() {
  const world::Checkpoint& now = driver_.node().world.checkpoint;
  const auto known = std::ranges::find_if(
      lit_, [&](const world::Checkpoint& each) { return each.cell == now.cell && each.ember == now.ember; });
  if (known == lit_.end()) {
    lit_.push_back(now);
  } else if (now.casts < known->casts) {
    known->casts = now.casts;
  } else {
    return;
  }
  arrivals_.push_back(driver_.node().route());
}

/// Its echoes are gone, and of no more use in the recording, and it is nowhere that fewer casts do not reach.
bool Explorer::isSpent() const {
  const SearchNode& node = driver_.node();
  const world::World& world = node.world;
  if (world.clock > kLongestRoute) return true;
  if (node.accompanied() || !world.stones.all().empty()) return false;
  const bool recordingIsSpent =
      world.casts >= room_.maxCasts || world.clock - node.lastFade > world::kRecordingSteps / 2;
  return recordingIsSpent && archive_->isWasteful(node);
}

}  // namespace echoes::analysis
