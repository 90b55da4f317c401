#include "editor/background_analysis.hpp"

#include <algorithm>
#include <utility>

#include "analysis/tuner/tuner.hpp"
#include "content/script/script_player.hpp"

namespace echoes::editor {
namespace {

/// Whether the two differ only in what they say.
bool playAlike(const content::LevelFile& one, const content::LevelFile& other) {
  return one.grid == other.grid && one.par == other.par && one.solution == other.solution &&
         one.emberSolution == other.emberSolution && one.roomSolutions == other.roomSolutions &&
         one.mustLose == other.mustLose;
}

base::Job<AuditStatus> auditWithNews(content::LevelFile level, int act,
                                     base::BackgroundJob<AuditStatus>::Send send) {
  AuditStatus review;
  base::Job<analysis::Report> work = analysis::audit(std::move(level), {.act = act}, &review.progress);
  while (!work.done()) {
    co_yield work.advance(1);
    send(review);
  }
  review.report = work.result();
  co_return review;
}

base::Job<content::Script> tunedOn(world::TileGrid grid, content::Script script) {
  const world::Level level(std::move(grid));
  const std::optional<analysis::Tuned> tuned =
      co_await analysis::tune(analysis::Course::through(level), script);
  if (tuned) script = tuned->script;
  co_return script;
}

/// A level needs a solution before it needs one for its ember.
Solution placeFor(const content::RunResult& run, const content::LevelFile& level) {
  return run.world.ember && level.solution ? Solution::Ember : Solution::Main;
}

}  // namespace

BackgroundAnalysis::BackgroundAnalysis(Document& document, base::Scheduler::Mode mode)
    : document_(&document), scheduler_(mode) {
  update();
}

void BackgroundAnalysis::update() {
  const content::LevelFile& level = document_->level();
  const bool edited = std::exchange(revision_, document_->revision()) != document_->revision();
  if (edited && !playAlike(level, order_.level)) {
    const bool keptStands =
        kept_ && level.grid == order_.level.grid &&
        (kept_->which == Solution::Ember ? level.emberSolution : level.solution) == kept_->script;
    if (!keptStands) {
      kept_.reset();
      tuning_ = {};
    }
    if (review_ && !review_->report && !auditDue_) review_.reset();
    auditing_ = {};
    reviewIsStale_ = true;
    order_ = {level, std::move(order_.earlier)};
    search();
  }
  if (std::optional<analysis::SolveStatus> news = searching_.takeNews()) {
    status_ = std::move(news);
    if (status_->win) order_.earlier = status_->win->route;
  }
  if (std::optional<AuditStatus> news = auditing_.takeNews()) review_ = std::move(news);
  if (const std::optional<content::Script> script = tuning_.takeNews()) {
    takeTuned(*script);
  } else if (auditDue_ && !kept_) {
    beginAudit(*std::exchange(auditDue_, std::nullopt));
  }
}

bool BackgroundAnalysis::seesShortcut() const {
  return status_ && status_->win && status_->win->casts < order_.level.par.value_or(0);
}

void BackgroundAnalysis::searchLonger() {
  constexpr analysis::Effort kMostEffort = 4'000'000'000;
  order_.effort = std::min(order_.effort * 10, kMostEffort);
  ++order_.seed;
  search();
}

void BackgroundAnalysis::search() {
  const world::TileGrid& grid = order_.level.grid;
  searching_ = {};
  status_.reset();
  if (grid.cellsOf(world::Tile::Start).empty() || grid.cellsOf(world::Tile::Goal).empty()) return;
  status_.emplace();
  searching_ = {scheduler_, [&](base::BackgroundJob<analysis::SolveStatus>::Send send) {
                  return analysis::searchForWins(order_, std::move(send));
                }};
}

void BackgroundAnalysis::audit(int act) {
  update();
  if (const content::Problem* error = content::firstError(document_->problems()))
    throw EditError(error->message);
  review_.emplace();
  auditing_ = {};
  auditDue_ = act;
}

void BackgroundAnalysis::beginAudit(int act) {
  if (content::hasErrors(document_->problems())) {
    review_.reset();
    return;
  }
  reviewIsStale_ = false;
  auditing_ = {scheduler_, [&](base::BackgroundJob<AuditStatus>::Send send) {
                 return auditWithNews(document_->level(), act, std::move(send));
               }};
}

bool BackgroundAnalysis::wouldReplaceAWin(const content::Script& script) const {
  const content::LevelFile& file = document_->level();
  const world::Level level(file.grid);
  const bool ember = placeFor(content::runScript(level, script), file) == Solution::Ember;
  const std::optional<content::Script>& old = ember ? file.emberSolution : file.solution;
  return old && content::runScript(level, *old).cleared();
}

void BackgroundAnalysis::keep(const content::Script& script) {
  const world::TileGrid grid = document_->level().grid;
  const content::RunResult run = content::runScript(world::Level(grid), script);
  if (!run.cleared()) throw EditError("that run no longer clears the level");
  const Solution which = placeFor(run, document_->level());
  const int before = document_->revision();
  document_->setSolution(which, script,
                         which == Solution::Ember ? std::nullopt : std::optional(run.world.casts));
  update();
  kept_ = Kept{script, which};
  if (document_->revision() != before) kept_->revision = document_->revision();
  tuning_ = {scheduler_, [&](const auto& /*send*/) { return tunedOn(grid, script); }};
}

void BackgroundAnalysis::takeTuned(const content::Script& script) {
  const Kept kept = *std::exchange(kept_, std::nullopt);
  const bool lastEdit = kept.revision == document_->revision();
  document_->setSolution(kept.which, script);
  if (lastEdit && kept.revision != document_->revision()) document_->joinLastEdits();
}

}  // namespace echoes::editor
