#pragma once

#include <functional>
#include <span>

#include "analysis/audit/audit_input.hpp"
#include "analysis/audit/report.hpp"

/// Plays a level to find out whether it is fair. The same level and options give the same report,
/// however the work is sliced and on any number of threads.
namespace echoes::analysis {

/// How far an audit has got, for a progress bar.
struct AuditProgress {
  int answered = 0;
  /// 0 until the level's rooms are known.
  int questions = 0;
};

/// On the caller's thread: call `advance` between frames until `done`, or `finish`. `progress`, if
/// given, must outlive the work.
Job<Report> audit(content::LevelFile file, AuditOptions options, AuditProgress* progress = nullptr);

struct AuditRequest {
  content::LevelFile file;
  AuditOptions options;
};

/// Its functions are called one at a time, but from any of the threads.
struct AuditListener {
  /// In the order of the requests.
  std::function<void(const Report&)> onReport;
  /// Over all the requests.
  std::function<void(AuditProgress)> onProgress;
};

/// Audits several levels. With one thread it starts none.
std::vector<Report> auditAll(std::span<const AuditRequest> requests, int threads,
                             const AuditListener& listener = {});

}  // namespace echoes::analysis
