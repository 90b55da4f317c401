#pragma once

#include <optional>

#include "analysis/audit/audit.hpp"
#include "analysis/solver/fewest_casts_search.hpp"
#include "analysis/tuner/level_tuner.hpp"
#include "base/scheduler.hpp"
#include "editor/document/document.hpp"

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

  /// `act` is as for `analysis::AuditOptions`. Refuses a level that has errors. It waits for the tuner.
  void audit(int act);
  [[nodiscard]] const std::optional<AuditStatus>& auditStatus() const { return audit_; }
  /// Null until the audit has ended.
  [[nodiscard]] const analysis::Report* report() const {
    return audit_ && audit_->report ? &*audit_->report : nullptr;
  }
  /// The level has changed since the audit began.
  [[nodiscard]] bool auditIsStale() const { return auditIsStale_; }

  /// Makes a win the level's solution at once, and puts the tuned one in its place when that is ready,
  /// with a script for each room that needs one.
  /// Refuses a script that does not win.
  void keep(const content::Script& script);
  /// Whether `keep` would write over a script that clears the level.
  [[nodiscard]] bool wouldReplaceAWin(const content::Script& script) const;
  [[nodiscard]] bool tuning() const { return kept_.has_value(); }
  /// The tuner has left a script that the audit fails for its timing, and nothing has changed since.
  [[nodiscard]] bool tuningFellShort() const;

 private:
  struct KeptWin {
    content::Script script;
    Solution which = Solution::Main;
    /// As the tuner was given it.
    std::optional<int> par;
    /// That of the edit which put it in the document.
    std::optional<int> revision;
  };

  void search();
  void beginAudit(int act);
  void takeTuned(const analysis::TunedLevel& tuned);

  Document* document_;
  analysis::Effort usualEffort_;
  int revision_ = 0;
  analysis::SearchRequest request_;
  std::optional<analysis::SolveStatus> status_;
  bool solutionTried_ = false;
  std::optional<AuditStatus> audit_;
  bool auditIsStale_ = false;
  std::optional<KeptWin> kept_;
  /// The level as the tuner left it, if that was not fair.
  std::optional<content::LevelFile> unfairlyTuned_;
  /// The act of an audit that has been asked for and has not begun.
  std::optional<int> auditDue_;

  base::Scheduler scheduler_;
  base::BackgroundJob<analysis::SolveStatus> searching_;
  base::BackgroundJob<AuditStatus> auditing_;
  base::BackgroundJob<analysis::TunedLevel> tuning_;
};

}  // namespace echoes::editor
