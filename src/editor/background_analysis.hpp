#pragma once

#include <optional>

#include "analysis/audit/audit.hpp"
#include "analysis/solver/fewest_casts_search.hpp"
#include "base/scheduler.hpp"
#include "editor/script_keeper.hpp"

namespace echoes::editor {

/// An audit, finished or not.
struct AuditStatus {
  analysis::AuditProgress progress;
  std::optional<analysis::Report> report;
};

/// Plays a document's level in the background: the solver after each edit, the audit and the tuner on
/// request.
class BackgroundAnalysis {
 public:
  /// The document must outlive it. The search after an edit gives up after `effort` steps.
  BackgroundAnalysis(Document& document, base::Scheduler::Mode mode, analysis::Effort effort);

  /// Starts again if the level has changed, and takes in what has been found. Never waits. A tuned solution
  /// goes into the document only if it `mayEdit`.
  void update(bool mayEdit = true);
  /// See `base::Scheduler::lend`.
  void lend(std::chrono::microseconds time) { scheduler_.lend(time); }

  /// Nothing while the map has no start or no goal.
  [[nodiscard]] const std::optional<analysis::SolveStatus>& status() const { return status_; }
  /// Until then, `status` says nothing of the level's own solution.
  [[nodiscard]] bool solutionTried() const { return solutionTried_; }
  /// The one with the fewest casts; null until one is found.
  [[nodiscard]] const analysis::Win* win() const {
    return status_ && status_->win ? &*status_->win : nullptr;
  }
  /// The win takes fewer casts than par.
  [[nodiscard]] bool seesShortcut() const;
  /// The keys of `win`.
  [[nodiscard]] std::optional<content::Script> winningScript() const {
    return win() ? std::optional(win()->way.script()) : std::nullopt;
  }
  /// The steps after which the search gives up.
  [[nodiscard]] analysis::Effort effort() const { return request_.effort; }
  void searchLonger();

  /// Refuses a level that has errors. It waits for the tuner.
  void audit(const analysis::AuditOptions& options);
  [[nodiscard]] const std::optional<AuditStatus>& auditStatus() const { return audit_; }
  /// Null until the audit has ended.
  [[nodiscard]] const analysis::Report* report() const {
    return audit_ && audit_->report ? &*audit_->report : nullptr;
  }
  /// The level has changed since the audit began.
  [[nodiscard]] bool auditIsStale() const { return auditIsStale_; }

  [[nodiscard]] ScriptKeeper& scripts() { return scripts_; }
  [[nodiscard]] const ScriptKeeper& scripts() const { return scripts_; }
  /// Has a route found and kept, beginning from the best win known.
  void findRoute(Solution which);

 private:
  void search();
  void followEdits();
  void beginAudit(const analysis::AuditOptions& options);

  Document* document_;
  analysis::Effort usualEffort_;
  int revision_ = 0;
  analysis::SearchRequest request_;
  std::optional<analysis::SolveStatus> status_;
  bool solutionTried_ = false;
  std::optional<AuditStatus> audit_;
  bool auditIsStale_ = false;
  /// An audit that has been asked for and has not begun.
  std::optional<analysis::AuditOptions> auditDue_;

  base::Scheduler scheduler_;
  base::BackgroundJob<analysis::SolveStatus> searching_;
  base::BackgroundJob<AuditStatus> auditing_;
  ScriptKeeper scripts_{*document_, scheduler_};
};

}  // namespace echoes::editor
