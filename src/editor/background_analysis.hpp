#pragma once

#include <optional>

#include "analysis/audit/audit.hpp"
#include "analysis/solver/fewest_casts_search.hpp"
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
  /// The document must outlive it.
  explicit BackgroundAnalysis(Document& document, base::Scheduler::Mode mode = base::Scheduler::kUsualMode);

  /// Starts again if the level has changed, and takes in what has been found. Never waits.
  void update();
  /// See `base::Scheduler::lend`.
  void lend(std::chrono::microseconds time) { scheduler_.lend(time); }

  /// Nothing while the map has no start or no goal.
  [[nodiscard]] const std::optional<analysis::SolveStatus>& status() const { return status_; }
  /// The win takes fewer casts than par.
  [[nodiscard]] bool seesShortcut() const;
  /// The steps after which the search gives up.
  [[nodiscard]] analysis::Effort effort() const { return order_.effort; }
  void searchLonger();

  /// `act` is as for `analysis::AuditOptions`. Refuses a level that has errors. It waits for the tuner.
  void audit(int act);
  [[nodiscard]] const std::optional<AuditStatus>& review() const { return review_; }
  /// The level has changed since the audit began.
  [[nodiscard]] bool reviewIsStale() const { return reviewIsStale_; }

  /// Makes a win the level's solution at once, and puts the tuned one in its place when that is ready.
  /// Refuses a script that does not win.
  void keep(const content::Script& script);
  /// Whether `keep` would write over a script that clears the level.
  [[nodiscard]] bool wouldReplaceAWin(const content::Script& script) const;
  [[nodiscard]] bool tuning() const { return kept_.has_value(); }

 private:
  struct Kept {
    content::Script script;
    Solution which = Solution::Main;
    /// That of the edit which put it in the document.
    std::optional<int> revision;
  };

  void search();
  void beginAudit(int act);
  void takeTuned(const content::Script& script);

  Document* document_;
  int revision_ = 0;
  analysis::SearchRequest order_;
  std::optional<analysis::SolveStatus> status_;
  std::optional<AuditStatus> review_;
  bool reviewIsStale_ = false;
  std::optional<Kept> kept_;
  /// The act of an audit that has been asked for and has not begun.
  std::optional<int> auditDue_;

  base::Scheduler scheduler_;
  base::BackgroundJob<analysis::SolveStatus> searching_;
  base::BackgroundJob<AuditStatus> auditing_;
  base::BackgroundJob<content::Script> tuning_;
};

}  // namespace echoes::editor
