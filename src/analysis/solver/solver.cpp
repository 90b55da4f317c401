#include "analysis/solver/solver.hpp"

#include <algorithm>

#include "analysis/solver/explorer.hpp"

namespace echoes::analysis {

std::vector<Visit> listOfVisits(const world::TileGrid& grid, const Visits& counts) {
  std::vector<Visit> visits;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) {
      if (const world::Cell cell{column, row}; counts[cell] > 0) visits.push_back({cell, counts[cell]});
    }
  }
  return visits;
}

Solver::Solver(const Level& level, Room room, SearchBudget budget)
    : level_(level),
      room_(std::move(room)),
      budget_(budget),
      nextSeed_(budget.firstSeed),
      visits_(level.grid(), 0),
      result_{.closest = room_.start} {}

Solver::~Solver() = default;

void Solver::beginSeed() {
  const Effort share = budget_.seeds == 1 ? budget_.total : budget_.total / budget_.seeds + 1;
  seedEnds_ = result_.simulated + std::max(share, budget_.leastForASeed);
  if (!terrain_) terrain_ = std::make_unique<Terrain>(level_, room_);
  explorer_.reset();
  explorer_ = std::make_unique<Explorer>(
      *terrain_, visits_, Explorer::Setup{room_, room_.freshWorld(), {}, nextSeed_++, budget_.memory});
}

Effort Solver::advance(Effort effort) {
  const Effort began = result_.simulated;
  granted_ += effort;
  while (!done() && result_.simulated < granted_) {
    if (result_.simulated >= seedEnds_) beginSeed();
    const Effort before = explorer_->simulated();
    explorer_->explore(std::min({granted_, seedEnds_, budget_.total}) - result_.simulated);
    result_.simulated += explorer_->simulated() - before;
    result_.route = explorer_->takeWin();
    result_.closest = terrain_->nearerOf(result_.closest, explorer_->closest());
  }
  if (done() && explorer_) {
    explorer_.reset();
    terrain_.reset();
    result_.visits = listOfVisits(level_.grid(), visits_);
  }
  return result_.simulated - began;
}

Job<SearchResult> solve(const Level& level, Room room, SearchBudget budget) {
  Solver solver(level, std::move(room), budget);
  while (!solver.done()) co_yield solver.advance();
  co_return solver.result();
}

}  // namespace echoes::analysis
