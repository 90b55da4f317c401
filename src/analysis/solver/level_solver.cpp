#include "analysis/solver/level_solver.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>

#include "analysis/solver/room_searches.hpp"
#include "base/scheduler.hpp"

namespace echoes::analysis {
namespace {

/// One thread's searches, within its budget.
struct BudgetedSearches {
  BudgetedSearches(const Level& level, const Room& room, SearchBudget budget)
      : searches(level, room, budget.firstSeed, budget.memory), total(budget.total) {}

  [[nodiscard]] bool done() const { return searches.won() || searches.idle() || simulated >= total; }

  Effort advance() {
    const Effort played = searches.advance(std::min(Solver::kSlice, total - simulated));
    simulated += played;
    return played;
  }

  [[nodiscard]] std::optional<LevelWin> win() const {
    return searches.won() ? searches.graph().win() : std::nullopt;
  }

  RoomSearches searches;
  Effort total;
  Effort simulated = 0;
};

/// The legs that threads have found, for each other.
class LegExchange {
 public:
  /// What one thread has given and taken.
  struct Account {
    int revision = 0;
    std::size_t taken = 0;
  };

  void trade(RoomSearches& searches, Account& account) {
    const bool hasNews = searches.revision() != account.revision;
    if (!hasNews && count_ == account.taken) return;
    const std::scoped_lock lock(mutex_);
    searches.learn(std::span(legs_).subspan(account.taken));
    for (const Leg& leg : searches.graph().legs()) {
      const auto isSame = [&](const Leg& each) {
        return each.from == leg.from && each.to == leg.to && each.casts == leg.casts;
      };
      if (std::ranges::none_of(legs_, isSame)) legs_.push_back(leg);
    }
    count_ = legs_.size();
    account = {searches.revision(), legs_.size()};
  }

 private:
  std::mutex mutex_;
  std::vector<Leg> legs_;
  std::atomic<std::size_t> count_ = 0;
};

}  // namespace

Job<LevelResult> solveLevel(const Level& level, Room room, SearchBudget budget, std::vector<Leg> known) {
  BudgetedSearches search(level, room, budget);
  search.searches.learn(known);
  while (!search.done()) co_yield search.advance();
  co_return LevelResult{search.win(), search.simulated, search.searches.closest(), search.searches.visits()};
}

LevelResult solveOnThreads(const Level& level, const Room& room, SearchBudget budget, int threads,
                           const KeepSearching& keepSearching) {
  // An archive can take twice its allowance for a while, so this keeps the whole under 1 GB.
  constexpr std::size_t kMemoryOfAll = std::size_t{320} << 20U;
  constexpr std::size_t kMemoryOfOne = std::size_t{192} << 20U;
  const Seed seed = budget.firstSeed;
  budget.total /= threads;
  budget.memory = std::min(kMemoryOfOne, kMemoryOfAll / threads);

  std::deque<BudgetedSearches> searches;
  LegExchange exchange;
  std::atomic<Effort> simulated = 0;
  std::atomic<bool> stop = false;
  base::Scheduler scheduler(threads - 1);
  for (int index = 0; index < threads; ++index) {
    budget.firstSeed = seed ^ base::scramble(index);
    BudgetedSearches* own = &searches.emplace_back(level, room, budget);
    scheduler.add([&, own, asks = index == 0 && keepSearching, account = LegExchange::Account{}]() mutable {
      for (int slice = 0; slice < 4 && !own->done(); ++slice) simulated += own->advance();
      exchange.trade(own->searches, account);
      if (own->searches.won() || (asks && !keepSearching(simulated))) stop = true;
      return !stop && !own->done();
    });
  }
  scheduler.finish();

  const Terrain terrain(level, room);
  LevelResult best{.simulated = simulated, .closest = room.start};
  for (const BudgetedSearches& each : searches) {
    if (!best.win) best.win = each.win();
    best.closest = terrain.nearerOf(best.closest, each.searches.closest());
  }
  return best;
}

}  // namespace echoes::analysis
