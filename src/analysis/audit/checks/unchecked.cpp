#include "analysis/audit/checks/checks.hpp"

namespace echoes::analysis {

Question leaveUnchecked(Check check, int room, std::string why) {
  co_return only({check, Verdict::Failed, room, tr("not checked: {reason}", {{"reason", why}})});
}

Question unlessTooLong(Check check, int room, Question question) {
  std::optional<Findings> findings = co_await within(kMostReplayedSteps, std::move(question));
  if (findings) co_return std::move(*findings);
  std::string why = tr("the run is so long that this takes more than the limit of {steps}",
                       {{"steps", roughSteps(kMostReplayedSteps)}});
  co_return co_await leaveUnchecked(check, room, std::move(why));
}

Question unlessTooLong(Check check, int room, const Script& script, Question question) {
  if (std::ssize(script.lines) <= kMostTimedLines) return unlessTooLong(check, room, std::move(question));
  return leaveUnchecked(check, room,
                        tr("the script has {lines} lines, and timing is measured for {most} at most",
                           {{"lines", script.lines.size()}, {"most", kMostTimedLines}}));
}

}  // namespace echoes::analysis
