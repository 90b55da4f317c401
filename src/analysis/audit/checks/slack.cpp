#include <fmt/core.h>

#include <algorithm>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/timing/decision.hpp"
#include "analysis/timing/loss_reason.hpp"
#include "analysis/timing/window_sweep.hpp"

namespace echoes::analysis {
namespace {

/// Where sweeps stop. The ember's play the whole level, so they stop sooner.
constexpr int kWidestSweep = 60;
constexpr int kWidestEmberSweep = 24;

base::Job<std::optional<Loss>> lossBeyond(Course course, const content::Script& script, int index, int change,
                                          const Story& meant) {
  content::Script edited = script;
  edited.lines[index] = changedBy(script.lines[index], change);
  co_return co_await explainLoss(course, edited, meant);
}

base::Job<Findings> slackOf(Course course, const content::Script& script, int room) {
  const bool ember = course.task.needsEmber;
  const int fair = ember ? kFairEmberWidth : kFairWidth;
  const int widest = ember ? kWidestEmberSweep : kWidestSweep;
  Finding finding{Check::Slack, Verdict::Passed, room};
  finding.ember = ember;
  finding.windows = co_await sweepAll(course, script, widest);

  const Story meant = storyOf(course, script);
  for (TimingWindow& window : finding.windows) {
    if (window.below.closed) {
      window.below.loss = co_await lossBeyond(course, script, window.index, window.below.change - 1, meant);
    }
    if (window.above.closed) {
      window.above.loss = co_await lossBeyond(course, script, window.index, window.above.change + 1, meant);
    }
    if (window.width() < fair) finding.cells.push_back(window.at);
  }

  finding.text = ember ? "for the ember, " : "";
  if (const TimingWindow* tightest = tightestOf(finding.windows)) {
    finding.text +=
        fmt::format("the tightest decision has {}: {} ({})", printWidth(*tightest),
                    lineNamed(tightest->line, tightest->index), content::printLine(tightest->line));
  } else {
    finding.text += "there is no decision to make";
  }
  if (!finding.cells.empty()) {
    finding.verdict = Verdict::Failed;
    finding.text +=
        fmt::format("; {} of {} are under {}", finding.cells.size(), finding.windows.size(), fair);
  }
  co_return only(finding);
}

}  // namespace

base::Job<Findings> checkSlack(const AuditInput& input, const Stretch& room) {
  return slackOf(input.courseOf(room), *room.script, room.room);
}

base::Job<Findings> checkEmberSlack(const AuditInput& input) {
  return slackOf(input.emberCourse(), *input.file.emberSolution, 0);
}

}  // namespace echoes::analysis
