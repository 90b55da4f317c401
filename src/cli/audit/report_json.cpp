#include "cli/audit/report_json.hpp"

#include <nlohmann/json.hpp>

namespace echoes::cli {
namespace {

Json jsonOfCell(world::Cell cell) { return {{"column", cell.column}, {"row", cell.row}}; }

Json jsonOfWindow(const analysis::TimingWindow& window) {
  Json json{{"line", window.lineNumber()},
            {"text", printLine(window.line)},
            {"unit", window.measure == analysis::TimingUnit::Pixels ? "px" : "steps"},
            {"width", window.width()},
            {"open", window.open()},
            {"from", window.below.change},
            {"to", window.above.change},
            {"strip", printStrip(window)},
            {"at", jsonOfCell(window.at)}};
  if (window.below.loss) json["below"] = window.below.loss->reason;
  if (window.above.loss) json["above"] = window.above.loss->reason;
  return json;
}

Json jsonOfFinding(const analysis::Finding& finding) {
  Json json{{"check", nameOf(finding.check)},
            {"verdict", nameOf(finding.verdict)},
            {"room", finding.room > 0 ? Json(finding.room) : Json()},
            {"text", finding.text},
            {"details", finding.details},
            {"cells", Json::array()}};
  for (const world::Cell cell : finding.cells) json["cells"].push_back(jsonOfCell(cell));
  if (finding.script) json["script"] = printScript(*finding.script);
  for (const analysis::TimingWindow& window : finding.windows)
    json["windows"].push_back(jsonOfWindow(window));
  if (finding.steadyWins) json["wins"] = *finding.steadyWins;
  if (finding.check == analysis::Check::Shortcuts) json["searched"] = finding.searched;
  return json;
}

}  // namespace

Json jsonOfReport(const analysis::Report& report) {
  Json findings = Json::array();
  for (const analysis::Finding& finding : report.findings) findings.push_back(jsonOfFinding(finding));
  return {{"id", report.id},       {"passed", report.passed()},     {"par", report.par},
          {"rooms", report.rooms}, {"searched", report.searched()}, {"simulated", report.simulated},
          {"findings", findings}};
}

}  // namespace echoes::cli
