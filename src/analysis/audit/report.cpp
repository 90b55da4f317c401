#include "analysis/audit/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/story/phrases.hpp"
#include "analysis/timing/unsteady_hand.hpp"
#include "content/toml/toml_writer.hpp"

namespace echoes::analysis {
namespace {

std::string printEdgeLoss(const TimingWindow& window, const TimingWindow::Edge& edge, int beyond) {
  if (!edge.loss) return {};
  const char* unit = window.measure == TimingUnit::Pixels ? " px" : "";
  return fmt::format("          at {:+}{}: {}\n", edge.change + beyond, unit, edge.loss->reason);
}

std::string printWindows(const Finding& finding, Detail detail) {
  const int fair = finding.ember ? kFairEmberWidth : kFairWidth;
  std::string text;
  for (const TimingWindow& window : finding.windows) {
    const bool tight = window.slack() < fair;
    const bool shown = detail == Detail::Everything || tight || (detail == Detail::Usual && !window.open());
    if (!shown) continue;
    text += fmt::format("    {} {:<9} {:<33} {:>9}  {}\n", tight ? '!' : ' ',
                        fmt::format("line {}", window.lineNumber()), content::printLine(window.line),
                        printWidth(window), printStrip(window));
    if (tight || detail == Detail::Everything) {
      text += printEdgeLoss(window, window.below, -1) + printEdgeLoss(window, window.above, 1);
    }
  }
  return text;
}

std::string printFinding(const Report& report, const Finding& finding, Detail detail) {
  constexpr std::array<std::string_view, 4> kMarks{"ok", "note", "not known", "FAILED"};
  std::string subject(nameOf(finding.check));
  if (finding.room > 0 && report.rooms > 1) subject += fmt::format(", room {}", finding.room);
  if (finding.room == 0 && finding.check == Check::Shortcuts) subject += ", whole level";
  std::string text = fmt::format("  {:<9} {}: {}\n", kMarks[static_cast<std::size_t>(finding.verdict)],
                                 subject, finding.text);
  for (const std::string& line : finding.details) text += fmt::format("      {}\n", line);
  text += printWindows(finding, detail);
  if (finding.script) {
    text += fmt::format("      as an entry for `must_lose`:\n{},\n",
                        content::printTomlBlock(content::printScript(*finding.script)));
  }
  return text;
}

/// Empty if shortcuts were not looked for.
std::string groundsOfPar(const Report& report) {
  const auto isShortcut = [](const Finding& finding) {
    return finding.check == Check::Shortcuts && finding.verdict == Verdict::Failed;
  };
  if (std::ranges::any_of(report.findings, isShortcut)) return "a shortcut found";
  if (report.parIsProved()) return "par proved";
  std::vector<std::string> grounds;
  if (report.roomsProved() > 0)
    grounds.push_back(fmt::format("{} of {} rooms proved", report.roomsProved(), report.rooms));
  if (report.searched() > 0) grounds.push_back("no shortcut found in " + roughSteps(report.searched()));
  return fmt::format("{}", fmt::join(grounds, ", "));
}

}  // namespace

bool Report::passed() const { return std::ranges::none_of(findings, &Finding::fails); }

std::optional<std::string> Report::tightest() const {
  std::vector<TimingWindow> windows;
  for (const Finding& finding : findings) {
    if (finding.ember) continue;
    windows.insert(windows.end(), finding.windows.begin(), finding.windows.end());
    if (finding.tightJump)
      windows.push_back({.measure = TimingUnit::Pixels, .above = {*finding.tightJump - 1}});
  }
  const TimingWindow* window = tightestOf(windows);
  return window != nullptr ? std::optional(printWidth(*window)) : std::nullopt;
}

std::optional<int> Report::steadyPercent() const {
  std::optional<int> fewest;
  for (const Finding& finding : findings) {
    if (finding.steadyWins)
      fewest = std::min(fewest.value_or(100), 100 * *finding.steadyWins / kUnsteadyTries);
  }
  return fewest;
}

Effort Report::searched() const {
  Effort sum = 0;
  for (const Finding& finding : findings) sum += finding.searched;
  return sum;
}

bool Report::parIsProved() const {
  // The whole level's finding comes last.
  const auto last = std::ranges::find(findings.rbegin(), findings.rend(), Check::Shortcuts, &Finding::check);
  return last != findings.rend() && last->proved && (last->room == 0 || rooms == 1);
}

int Report::roomsProved() const {
  return static_cast<int>(std::ranges::count_if(findings, [](const Finding& finding) {
    return finding.check == Check::Shortcuts && finding.room > 0 && finding.proved;
  }));
}

std::string printSummary(const Report& report) {
  std::vector<std::string> figures{fmt::format("par {}", report.par)};
  if (const auto width = report.tightest()) figures.push_back("tightest " + *width);
  if (const auto percent = report.steadyPercent()) figures.push_back(fmt::format("unsteady {}%", *percent));
  if (const std::string grounds = groundsOfPar(report); !grounds.empty()) figures.push_back(grounds);
  const auto unknown = std::ranges::count(report.findings, Verdict::NotKnown, &Finding::verdict);
  if (unknown > 0) figures.push_back(fmt::format("{} not known", unknown));
  return fmt::format("{}: {} ({})", report.id, report.passed() ? "passed" : "FAILED",
                     fmt::join(figures, "; "));
}

std::string printReport(const Report& report, Detail detail) {
  std::string text;
  for (const Finding& finding : report.findings) {
    if (detail != Detail::Faults || finding.fails()) text += printFinding(report, finding, detail);
  }
  return (text.empty() ? text : report.id + '\n' + text) + printSummary(report) + '\n';
}

std::string printTable(std::span<const Report> reports) {
  std::string text =
      "| Level | Rooms | Par | Tightest decision | Unsteady hand | Steps searched | Audit | Proved |\n"
      "| --- | --: | --: | --: | --: | --: | --- | --- |\n";
  for (const Report& report : reports) {
    const std::optional<int> percent = report.steadyPercent();
    std::string name;
    for (const char letter : report.name) name += letter == '|' ? "\\|" : std::string(1, letter);
    const std::string searched = roughSteps(report.searched());
    const std::string proved =
        report.parIsProved() ? "par" : fmt::format("{} of {} rooms", report.roomsProved(), report.rooms);
    text +=
        fmt::format("| {} | {} | {} | {} | {} | {} | {} | {} |\n", name, report.rooms, report.par,
                    report.tightest().value_or(""), percent ? fmt::format("{}%", *percent) : "",
                    searched.substr(0, searched.rfind(' ')), report.passed() ? "passed" : "failed", proved);
  }
  return text;
}

}  // namespace echoes::analysis
