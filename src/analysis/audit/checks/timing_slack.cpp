#include "analysis/audit/checks/checks.hpp"

namespace echoes::analysis {
namespace {

/// Where sweeps stop. The ember's play the whole level, so they stop sooner.
constexpr int kWidestSweep = 60;
constexpr int kWidestEmberSweep = 24;

std::string tellTightest(const TimingWindow* tightest, bool ember) {
  if (tightest == nullptr) {
    return ember ? tr("for the ember, there is no decision to make") : tr("there is no decision to make");
  }
  return tr(ember ? msg("for the ember, the tightest decision has {width}: line {line} ({text})")
                  : msg("the tightest decision has {width}: line {line} ({text})"),
            {{"width", printWidth(*tightest)},
             {"line", tightest->lineNumber()},
             {"text", printLine(tightest->line)}});
}

Question slackOf(const Level& level, Room room, const Script& script) {
  const bool ember = room.needsEmber();
  const int fair = ember ? kFairEmberWidth : kFairWidth;
  const int widest = ember ? kWidestEmberSweep : kWidestSweep;
  Finding finding{.check = Check::Slack, .room = room.number, .ember = ember};
  finding.windows = co_await sweepAll(level, room, script, widest);

  const Story meant = storyOf(level, room, script);
  for (TimingWindow& window : finding.windows) {
    for (int beyond = -1; beyond <= 1; beyond += 2) {
      TimingWindow::Edge& edge = beyond < 0 ? window.below : window.above;
      if (!edge.closed) continue;
      Script edited = script;
      edited.lines[window.index] = changedBy(window.line, edge.change + beyond);
      edge.loss = co_await explainLoss(level, room, edited, meant);
    }
    if (window.width() < fair) finding.cells.push_back(window.at);
  }

  finding.text = tellTightest(tightestOf(finding.windows), ember);
  if (!finding.cells.empty()) {
    finding.verdict = Verdict::Failed;
    // Translators: so many of a script's decisions are narrower than is fair.
    const std::string tight =
        tr("{tight} of {all} are under {fair}",
           {{"tight", finding.cells.size()}, {"all", finding.windows.size()}, {"fair", fair}});
    finding.text = joined({finding.text, tight}, kSemicolon);
  }
  co_return only(finding);
}

Question boundedSlackOf(const Level& level, const Room& room, const Script& script) {
  return unlessTooLong(Check::Slack, room.number, script, slackOf(level, room, script));
}

}  // namespace

Question checkSlack(const AuditInput& input, const Room& room) {
  if (!input.isWritten(room)) co_return nothingWritten(Check::Slack, room);
  co_return co_await boundedSlackOf(input.level, room, *room.solution);
}

std::vector<Question> checkEmberSlack(const AuditInput& input) {
  if (!input.asksOfWholeLevel() || !input.ember) return {};
  return justAsk(boundedSlackOf(input.level, input.wholeWithEmber(), *input.file.emberSolution));
}

}  // namespace echoes::analysis
