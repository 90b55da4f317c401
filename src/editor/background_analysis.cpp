#include "editor/background_analysis.hpp"

#include <algorithm>
#include <utility>

#include "content/level/script_splice.hpp"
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
  AuditStatus status;
  base::Job<analysis::Report> work = analysis::audit(std::move(level), {.act = act}, &status.progress);
  while (!work.done()) {
    co_yield work.advance(1);
    send(status);
  }
  status.report = work.result();
  co_return status;
}

/// A level needs a solution before it needs one for its ember.
Solution placeFor(const content::RunResult& run, const content::LevelFile& level) {
  return run.world.ember && level.solution ? Solution::Ember : Solution::Main;
}

}  // namespace

BackgroundAnalysis::BackgroundAnalysis(Document& document, base::Scheduler::Mode mode,
                                       analysis::Effort effort)
    : document_(&document), usualEffort_(effort), scheduler_(mode) {
  update();
}

void BackgroundAnalysis::update(bool mayEdit) {
  const content::LevelFile& level = document_->level();
  const bool edited = std::exchange(revision_, document_->revision()) != document_->revision();
  if (edited && !playAlike(level, request_.level)) {
    const bool keptStands =
        kept_ && level.grid == request_.level.grid && level.roomSolutions == request_.level.roomSolutions &&
        (kept_->which == Solution::Ember ? level.emberSolution : level.solution) == kept_->script;
    if (!keptStands) {
      kept_.reset();
      tuning_ = {};
    }
    if (audit_ && !audit_->report && !auditDue_) audit_.reset();
    auditing_ = {};
    auditIsStale_ = true;
    request_ = {level, std::move(request_.earlier), usualEffort_, request_.seed};
    search();
  }
  if (std::optional<analysis::SolveStatus> news = searching_.takeNews()) {
    status_ = std::move(news);
    solutionTried_ = true;
    request_.earlier = status_->memory;
  }
  if (std::optional<AuditStatus> news = auditing_.takeNews()) audit_ = std::move(news);
  if (const std::optional<analysis::TunedLevel> tuned = mayEdit ? tuning_.takeNews() : std::nullopt) {
    takeTuned(*tuned);
  } else if (auditDue_ && !kept_) {
    beginAudit(*std::exchange(auditDue_, std::nullopt));
  }
}

bool BackgroundAnalysis::seesShortcut() const {
  return win() != nullptr && win()->casts < request_.level.par.value_or(0);
}

void BackgroundAnalysis::searchLonger() {
  constexpr analysis::Effort kMostEffort = 4'000'000'000;
  request_.effort = std::min(request_.effort * 10, kMostEffort);
  search();
}

void BackgroundAnalysis::search() {
  const world::TileGrid& grid = request_.level.grid;
  searching_ = {};
  status_.reset();
  solutionTried_ = false;
  if (grid.cellsOf(world::Tile::Start).empty() || grid.cellsOf(world::Tile::Goal).empty()) return;
  status_.emplace();
  ++request_.seed;
  searching_ = {scheduler_, [&](base::BackgroundJob<analysis::SolveStatus>::Send send) {
                  return analysis::searchForWins(request_, std::move(send));
                }};
}

void BackgroundAnalysis::audit(int act) {
  update();
  if (const content::Problem* error = content::firstError(document_->problems()))
    throw EditError(error->message);
  audit_.emplace();
  auditing_ = {};
  auditDue_ = act;
}

void BackgroundAnalysis::beginAudit(int act) {
  if (content::hasErrors(document_->problems())) {
    audit_.reset();
    return;
  }
  auditIsStale_ = false;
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
  if (!run.cleared()) throw EditError(tr("that run no longer clears the level"));
  const Solution which = placeFor(run, document_->level());
  const int before = document_->revision();
  document_->setSolution(which, script,
                         which == Solution::Ember ? std::nullopt : std::optional(run.world.casts));
  update();
  kept_ = KeptWin{script, which, document_->level().par};
  if (document_->revision() != before) kept_->revision = document_->revision();
  using Scope = analysis::TuningRequest::Scope;
  const analysis::TuningRequest request{which == Solution::Ember ? Scope::Ember : Scope::Solution};
  tuning_ = {scheduler_,
             [&](const auto& /*send*/) { return analysis::tuneLevel(document_->level(), request); }};
}

bool BackgroundAnalysis::tuningFellShort() const {
  return unfairlyTuned_ && playAlike(*unfairlyTuned_, document_->level());
}

void BackgroundAnalysis::takeTuned(const analysis::TunedLevel& tuned) {
  const KeptWin kept = *std::exchange(kept_, std::nullopt);
  const bool lastEdit = kept.revision == document_->revision();
  const content::LevelFile& now = document_->level();
  content::LevelFile wanted = now;
  if (kept.which == Solution::Ember) {
    wanted.emberSolution = tuned.file.emberSolution;
  } else {
    wanted.solution = tuned.file.solution;
    if (now.par == kept.par) wanted.par = tuned.file.par;
    // A room's script that cannot be read is not known here, and would be written over.
    if (!content::hasErrors(document_->problems())) wanted.roomSolutions = tuned.file.roomSolutions;
  }
  document_->setText(content::withSolutionsOf(document_->text(), now, wanted));
  const bool fair = wanted.roomSolutions == tuned.file.roomSolutions &&
                    std::ranges::all_of(tuned.notes, &analysis::TuningNote::fair);
  unfairlyTuned_ = fair ? std::nullopt : std::optional(document_->level());
  if (lastEdit && kept.revision != document_->revision()) document_->joinLastEdits();
}

}  // namespace echoes::editor
