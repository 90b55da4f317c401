#pragma once

#include <map>

#include "analysis/audit/audit.hpp"
#include "base/scheduler.hpp"
#include "content/level/pack.hpp"

namespace echoes::editor {

/// Audits the levels of a pack in the background, one after another, and each only once until it changes.
class PackAudit {
 public:
  explicit PackAudit(base::Scheduler::Mode mode) : scheduler_(mode) {}

  /// Call when the pack has been read again.
  void follow(const content::Pack& pack);
  /// Call once a frame. See `base::Scheduler::lend`.
  void update(std::chrono::microseconds time);

  /// The findings that keep it from passing. Nothing until it has been audited.
  [[nodiscard]] std::optional<analysis::Findings> faultsOf(const content::PackLevel& level) const;
  [[nodiscard]] bool done() const { return due_.empty(); }

 private:
  /// Stands for all that the audit goes by, so a level that is renamed or moved is not audited again.
  using Key = std::string;

  void start();

  base::Scheduler scheduler_;
  /// By each level's path.
  std::map<std::string, Key> keys_;
  std::map<Key, analysis::Findings> faults_;
  /// The first is under way.
  std::vector<std::pair<Key, analysis::AuditRequest>> due_;
  base::BackgroundJob<analysis::Report> job_;
};

}  // namespace echoes::editor
