#include "editor/background_analysis.hpp"

#include <algorithm>
#include <utility>

namespace echoes::editor {
namespace {

/// Whether the two differ only in what they say.
bool playAlike(const content::LevelFile& one, const content::LevelFile& other) {
  return one.grid == other.grid && one.par == other.par && one.solution == other.solution &&
         one.emberSolution == other.emberSolution && one.roomSolutions == other.roomSolutions &&
         one.mustLose == other.mustLose && one.roomFrames == other.roomFrames && one.teaches == other.teaches;
}

base::Job<AuditStatus> auditWithNews(content::LevelFile level, analysis::AuditOptions options,
                                     base::BackgroundJob<AuditStatus>::Send send) {
  AuditStatus status;
  base::Job<analysis::Report> work = analysis::audit(std::move(level), options, &status.progress);
  while (!work.done()) {
    co_yield work.advance(1);
    send(status);
  }
  status.report = work.result();
  co_return status;
}

}  // namespace

BackgroundAnalysis::BackgroundAnalysis(Document& document, base::Scheduler::Mode mode,
                                       analysis::Effort effort)
    : document_(&document), usualEffort_(effort), scheduler_(mode) {
  update();
}

void BackgroundAnalysis::update(bool mayEdit) {
  scripts_.update(mayEdit);
  followEdits();
  if (std::optional<analysis::SolveStatus> news = searching_.takeNews()) {
    status_ = std::move(news);
    solutionTried_ = true;
    request_.earlier = status_->memory;
  }
  if (std::optional<AuditStatus> news = auditing_.takeNews()) audit_ = std::move(news);
  if (auditDue_ && !scripts_.busy()) beginAudit(*std::exchange(auditDue_, std::nullopt));
}

void BackgroundAnalysis::followEdits() {
  const content::LevelFile& level = document_->level();
  const bool edited = std::exchange(revision_, document_->revision()) != document_->revision();
  if (!edited || playAlike(level, request_.level)) return;
  if (audit_ && !audit_->report && !auditDue_) audit_.reset();
  auditing_ = {};
  auditIsStale_ = true;
  request_ = {level, std::move(request_.earlier), usualEffort_, request_.seed};
  search();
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

void BackgroundAnalysis::audit(const analysis::AuditOptions& options) {
  followEdits();
  if (const content::Problem* error = content::firstError(document_->problems()))
    throw EditError(error->message);
  audit_.emplace();
  auditing_ = {};
  auditDue_ = options;
}

void BackgroundAnalysis::beginAudit(const analysis::AuditOptions& options) {
  if (content::hasErrors(document_->problems())) {
    audit_.reset();
    return;
  }
  auditIsStale_ = false;
  auditing_ = {scheduler_, [&](base::BackgroundJob<AuditStatus>::Send send) {
                 return auditWithNews(document_->level(), options, std::move(send));
               }};
}

void BackgroundAnalysis::findRoute(Solution which) {
  analysis::RouteRequest request{which == Solution::Ember ? content::EmberRule::MustTake
                                                          : content::EmberRule::MustLeave};
  if (win() != nullptr) {
    request.casts = win()->casts;
    request.known = win()->way.legs;
  }
  scripts_.find(std::move(request));
}

}  // namespace echoes::editor
