#include "analysis/solver/solver.hpp"

#include <algorithm>
#include <atomic>
#include <deque>

#include "analysis/solver/move_generator.hpp"
#include "analysis/solver/node_archive.hpp"
#include "base/scheduler.hpp"

namespace echoes::analysis {

/// The search of one seed.
class Solver::Explorer {
 public:
  Explorer(const Level& level, const Room& room, Seed seed, std::size_t memory)
      : room_(room),
        rng_(seed),
        distances_(level, room),
        archive_(level, room, memory),
        moves_(level, room, distances_, rng_) {
    node_.world = room.freshWorld();
    archive_.offer(node_, rng_);
  }

  /// One try: goes back to a kept node and plays on from it, for as long as that keeps finding things.
  /// Returns the steps played.
  Effort explore(SearchResult& result, CellMap<std::uint32_t>& visits) {
    node_ = archive_.pick(rng_);
    const Effort began = moves_.simulated();
    bool gained = false;
    for (int idle = 0; idle < kPatience && moves_.simulated() - began < kLongestTry; ++idle) {
      moves_.move(node_);
      if (room_.isWonIn(node_.world)) result.route = node_.route();
      if (result.route || node_.world.over() || isSpent()) break;
      notePlace(result.closest, visits);
      if (!archive_.offer(node_, rng_)) continue;
      idle = -1;
      gained = true;
    }
    const Effort played = moves_.simulated() - began;
    archive_.charge((played + 1) * (gained ? 1 : kChargeWithoutGain));
    return played;
  }

 private:
  static constexpr int kPatience = 3;
  /// A try that finds nothing is charged this many times over, so that effort leaves exhausted groups.
  static constexpr int kChargeWithoutGain = 8;
  static constexpr Effort kLongestTry = 500;
  /// Half of what a script may play.
  static constexpr world::Steps kLongestRoute = 3600 * world::kStepsPerSecond;

  /// Its echoes are gone, even from the recording, and it is nowhere that fewer casts do not reach.
  [[nodiscard]] bool isSpent() const {
    const world::World& world = node_.world;
    return world.clock > kLongestRoute ||
           (world.clock - node_.accompaniedUntil > world::kRecordingSteps / 2 && world.stones.all().empty() &&
            archive_.isWasteful(node_));
  }

  void notePlace(world::Cell& closest, CellMap<std::uint32_t>& visits) const {
    const world::Cell cell = node_.cell();
    if (visits[cell] < std::numeric_limits<std::uint32_t>::max()) ++visits[cell];
    const bool standing = node_.world.player.state == world::State::Ground;
    if (standing && distances_.distance(cell, true) < distances_.distance(closest, true)) closest = cell;
  }

  const Room& room_;
  base::Rng rng_;
  DistanceField distances_;
  NodeArchive archive_;
  MoveGenerator moves_;
  SearchNode node_;
};

Solver::Solver(const Level& level, Room room, SearchBudget budget)
    : level_(level),
      room_(std::move(room)),
      budget_(budget),
      nextSeed_(budget.firstSeed),
      visits_(level.grid(), 0),
      result_{.closest = room_.start} {}

Solver::~Solver() = default;

Effort Solver::advance(Effort effort) {
  const Effort began = result_.simulated;
  granted_ += effort;
  while (!done() && result_.simulated < granted_) {
    if (result_.simulated >= seedEnds_) {
      const Effort share = budget_.seeds == 1 ? budget_.total : budget_.total / budget_.seeds + 1;
      seedEnds_ = result_.simulated + std::max(share, budget_.leastForASeed);
      explorer_.reset();
      explorer_ = std::make_unique<Explorer>(level_, room_, nextSeed_++, budget_.memory);
      result_.closest = room_.start;
    }
    // Counted apart, as the solvers of other threads may lie next to this one in memory.
    const Effort until = std::min({granted_, seedEnds_, budget_.total});
    Effort simulated = result_.simulated;
    while (!result_.route && simulated < until) simulated += explorer_->explore(result_, visits_);
    result_.simulated = simulated;
  }
  if (done() && explorer_) {
    explorer_.reset();
    listVisits();
  }
  return result_.simulated - began;
}

void Solver::listVisits() {
  for (int row = 0; row < level_.grid().rows(); ++row) {
    for (int column = 0; column < level_.grid().columns(); ++column) {
      if (const world::Cell cell{column, row}; visits_[cell] > 0)
        result_.visits.push_back({cell, visits_[cell]});
    }
  }
}

Job<SearchResult> solve(const Level& level, Room room, SearchBudget budget) {
  Solver solver(level, std::move(room), budget);
  while (!solver.done()) co_yield solver.advance();
  co_return solver.result();
}

SearchResult solveOnThreads(const Level& level, const Room& room, SearchBudget budget, int threads,
                            const KeepSearching& keepSearching) {
  // An archive can take twice its allowance for a while, so this keeps the whole under 1 GB.
  constexpr std::size_t kMemoryOfAll = std::size_t{320} << 20U;
  constexpr std::size_t kMemoryOfOne = std::size_t{192} << 20U;
  const Seed seed = budget.firstSeed;
  budget.total /= threads;
  budget.memory = std::min(kMemoryOfOne, kMemoryOfAll / threads);

  std::deque<Solver> solvers;
  std::atomic<Effort> simulated = 0;
  std::atomic<bool> stop = false;
  base::Scheduler scheduler(threads - 1);
  for (int index = 0; index < threads; ++index) {
    budget.firstSeed = seed ^ base::scramble(index);
    Solver* solver = &solvers.emplace_back(level, room, budget);
    scheduler.add([&, solver, asks = index == 0 && keepSearching] {
      simulated += solver->advance(4 * Solver::kSlice);
      if (solver->result().route || (asks && !keepSearching(simulated))) stop = true;
      return !stop && !solver->done();
    });
  }
  scheduler.finish();

  const DistanceField distances(level, room);
  SearchResult best{.simulated = simulated, .closest = room.start};
  for (const Solver& solver : solvers) {
    const SearchResult& result = solver.result();
    if (!best.route) best.route = result.route;
    if (distances.distance(result.closest, true) < distances.distance(best.closest, true)) {
      best.closest = result.closest;
    }
  }
  return best;
}

}  // namespace echoes::analysis
