#include "editor/advice/search.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "dev/audit/hunt.hpp"
#include "dev/audit/scripts/playback.hpp"
#include "dev/solver/solver.hpp"

namespace echoes::editor {
namespace {

constexpr dev::Effort kSearchSlice = 5'000;
constexpr dev::Effort kTidyingEffort = 1'000'000;
constexpr dev::Effort kStepsBetweenWords = 200'000;
constexpr std::size_t kMemoryOfASolver = std::size_t{48} << 20U;
constexpr int kManyCasts = 8;

/// Solvers with several limits on casts take turns, since one with a low limit finds its wins far sooner.
class Squad {
 public:
  Squad(const world::Level& level, const SearchOrder& order) : level_(&level), seed_(order.seed) {
    for (const int casts : {0, 1, 2, kManyCasts, order.level.par.value_or(0)}) limits_.try_emplace(casts);
  }

  /// Only a win with fewer casts is of use from now on.
  void beat(int casts) {
    limits_.erase(limits_.lower_bound(casts), limits_.end());
    if (casts > 0) limits_.try_emplace(casts - 1);
    beating_ = true;
  }

  [[nodiscard]] bool empty() const { return limits_.empty(); }

  /// Gives a slice to whichever solver is furthest behind its share.
  const dev::Solver& advance() {
    const auto progress = [&](const auto& limit) {
      const bool favoured = beating_ ? limit.first == limits_.rbegin()->first : limit.first > 0;
      return stepsOf(limit.second) * (favoured ? 1 : 4);
    };
    auto& [casts, solver] = *std::ranges::min_element(limits_, {}, progress);
    if (!solver) solver.emplace(*level_, dev::Task{level_->start(), casts}, seed_, kMemoryOfASolver);
    solver->advance(kSearchSlice);
    return *solver;
  }

  [[nodiscard]] dev::Effort searched() const {
    dev::Effort steps = 0;
    for (const auto& [casts, solver] : limits_) steps += stepsOf(solver);
    return steps;
  }

  [[nodiscard]] std::optional<world::Cell> closest() const {
    if (empty() || !limits_.rbegin()->second) return std::nullopt;
    return limits_.rbegin()->second->closest();
  }

 private:
  static dev::Effort stepsOf(const std::optional<dev::Solver>& solver) {
    return solver ? solver->simulated() : 0;
  }

  const world::Level* level_;
  dev::Seed seed_;
  /// Each is made at its first turn, to spread the cost.
  std::map<int, std::optional<dev::Solver>> limits_;
  bool beating_ = false;
};

Win winOf(const world::Level& level, dev::Route route) {
  dev::Story story = dev::storyOf(level, world::makeWorld(level), route);
  const int casts = dev::castsIn(route);
  return {std::move(route), casts, std::move(story)};
}

/// Of the wins that cost no search, the level's own solution is the one that its maker wants to see.
Outlook outlookAtFirst(const world::Level& level, const SearchOrder& order) {
  const dev::Course course = dev::Course::through(level);
  Outlook outlook;
  const auto consider = [&](const dev::Route& keys) {
    dev::Run run = dev::play(course, content::scriptOfKeys(keys));
    if (run.won && (!outlook.win || run.casts < outlook.win->casts))
      outlook.win = winOf(level, std::move(run.keys));
  };
  if (order.level.solution) {
    const dev::Run run = dev::play(course, *order.level.solution);
    if (run.won) outlook.solutionCasts = run.casts;
    consider(run.keys);
  }
  consider(order.earlier);
  return outlook;
}

}  // namespace

dev::Work<Outlook> searchForWins(SearchOrder order, std::function<void(Outlook)> send) {
  const world::Level level(order.level.grid);
  Outlook outlook = outlookAtFirst(level, order);
  Squad squad(level, order);
  if (outlook.win) squad.beat(outlook.win->casts);
  send(outlook);

  while (!squad.empty() && squad.searched() < order.effort) {
    co_yield kSearchSlice;
    std::optional<dev::Route> found = squad.advance().route();
    if (found) {
      const dev::Task task{level.start(), dev::castsIn(*found)};
      dev::Route route = co_await dev::tidy(level, task, std::move(*found), kTidyingEffort);
      outlook.win = winOf(level, std::move(route));
      squad.beat(outlook.win->casts);
    }
    if (!found && squad.searched() < outlook.searched + kStepsBetweenWords) continue;
    outlook.searched = squad.searched();
    outlook.closest = outlook.win ? std::nullopt : squad.closest();
    send(outlook);
  }
  outlook.searched = squad.searched();
  outlook.finished = true;
  co_return outlook;
}

}  // namespace echoes::editor
