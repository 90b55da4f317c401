#include "analysis/solver/solver.hpp"

#include <limits>

#include "analysis/solver/archive.hpp"
#include "analysis/solver/move_generator.hpp"

namespace echoes::analysis {

class Solver::Search {
 public:
  Search(const world::Level& level, Task wanted, Seed seed, std::size_t memory)
      : visits(level.grid(), 0),
        closest(wanted.from),
        task_(wanted),
        rng_(seed),
        distances_(level, task_),
        archive_(level, task_, memory),
        mover_(level, task_, distances_, rng_) {
    node_.world = task_.startingWorld();
    archive_.offer(node_, rng_);
  }

  /// Goes back to a kept trial and plays on from it, for as long as that keeps finding things.
  void explore() {
    node_ = archive_.pick(rng_);
    const Effort began = simulated();
    bool fruitful = false;
    for (int idle = 0; idle < kPatience && simulated() - began < kLongestTry; ++idle) {
      mover_.move(node_);
      if (task_.isWonIn(node_.world)) route = node_.route();
      if (route || node_.world.over() || isSpent()) break;
      notePlace();
      if (!archive_.offer(node_, rng_)) continue;
      idle = -1;
      fruitful = true;
    }
    archive_.charge((simulated() - began + 1) * (fruitful ? 1 : kBarrenCharge));
  }

  [[nodiscard]] Effort simulated() const { return mover_.simulated(); }

  std::optional<Route> route;
  CellMap<std::uint32_t> visits;
  world::Cell closest;
  /// What `advance` has asked for so far.
  Effort granted = 0;

 private:
  static constexpr int kPatience = 3;
  /// A try that finds nothing is charged this many times over, so effort drains from worked-out fronts.
  static constexpr int kBarrenCharge = 8;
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

  void notePlace() {
    const world::Cell cell = node_.cell();
    if (visits[cell] < std::numeric_limits<std::uint32_t>::max()) ++visits[cell];
    const bool standing = node_.world.player.state == world::State::Ground;
    if (standing && distances_.distance(cell, true) < distances_.distance(closest, true)) closest = cell;
  }

  Task task_;
  base::Rng rng_;
  DistanceField distances_;
  Archive archive_;
  MoveGenerator mover_;
  SearchNode node_;
};

Solver::Solver(const world::Level& level, Task task, Seed seed, std::size_t memory)
    : search_(std::make_unique<Search>(level, task, seed, memory)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

void Solver::advance(Effort effort) {
  search_->granted += effort;
  while (!search_->route && search_->simulated() < search_->granted) search_->explore();
}

const std::optional<Route>& Solver::route() const { return search_->route; }
Effort Solver::simulated() const { return search_->simulated(); }
const CellMap<std::uint32_t>& Solver::visits() const { return search_->visits; }
world::Cell Solver::closest() const { return search_->closest; }

}  // namespace echoes::analysis
