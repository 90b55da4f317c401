#include <algorithm>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/timing/tight_jumps.hpp"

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

Finding hiddenJump(const Room& room, const Script& script, const TightJump& jump) {
  const ScriptLine& line = script.lines[jump.index];
  return {
      .check = Check::Slack,
      .verdict = Verdict::Failed,
      .room = room.number,
      .text = tr("the jump from {from} to {to} has {width} px when it is made from the floor, which is under "
                 "{fair}; line {line} ({text}) hides that",
                 {{"from", placeOf(jump.from)},
                  {"to", placeOf(jump.to)},
                  {"width", jump.width},
                  {"fair", fairWidthIn(room)},
                  {"line", numberOfLine(line, jump.index)},
                  {"text", printLine(line)}}),
      .cells = {jump.from, jump.to},
      .ember = room.needsEmber(),
      .tightJump = jump.width};
}

Question slackOf(const Level& level, Room room, const Script& script) {
  const bool ember = room.needsEmber();
  const int fair = fairWidthIn(room);
  const int widest = ember ? kWidestEmberSweep : kWidestSweep;
  Finding finding{.check = Check::Slack, .room = room.number, .ember = ember};
  finding.windows = co_await sweepAll(level, room, script, widest);

  for (TimingWindow& window : finding.windows) {
    for (int beyond = -1; beyond <= 1; beyond += 2) {
      TimingWindow::Edge& edge = beyond < 0 ? window.below : window.above;
      if (!edge.closed) continue;
      Script edited = script;
      edited.lines[window.index] = changedBy(window.line, edge.change + beyond);
      edge.loss = co_await explainLoss(level, room, edited, &script);
    }
    if (window.slack() < fair) finding.cells.push_back(window.at);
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
  Findings findings = only(finding);
  const std::vector<TightJump> jumps = co_await tightJumpsOf(level, room, script);
  for (const TightJump& jump : jumps) {
    // Otherwise the script shows it for what it is.
    const bool hidden = std::ranges::none_of(finding.windows, [&](const TimingWindow& window) {
      return window.slack() < fair && window.index >= jump.index - 1 && window.index <= jump.index;
    });
    if (hidden) findings.push_back(hiddenJump(room, script, jump));
  }
  co_return findings;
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
