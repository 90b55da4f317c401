#include "analysis/audit/audit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/scheduler.hpp"
#include "cli/audit/chosen_levels.hpp"
#include "cli/audit/outputs.hpp"
#include "cli/commands.hpp"
#include "cli/input_files.hpp"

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
  if (window.lasts) json["lasts"] = *window.lasts;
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
  json["proved"] = finding.proved;
  if (finding.tightJump) json["jump"] = *finding.tightJump;
  if (finding.script) json["script"] = printScript(*finding.script);
  for (const analysis::TimingWindow& window : finding.windows)
    json["windows"].push_back(jsonOfWindow(window));
  if (finding.steadyWins) json["wins"] = *finding.steadyWins;
  if (finding.check == analysis::Check::Shortcuts) json["searched"] = finding.searched;
  return json;
}

Json jsonOfReport(const analysis::Report& report, const LevelToAudit& level) {
  Json findings = Json::array();
  for (const analysis::Finding& finding : report.findings) findings.push_back(jsonOfFinding(finding));
  return {{"id", level.file.id},
          {"passed", report.passed()},
          {"par", report.par},
          {"proved", report.parIsProved()},
          {"rooms", report.rooms},
          {"rooms_proved", report.roomsProved()},
          {"searched", report.searched()},
          {"simulated", report.simulated},
          {"findings", findings},
          {"file", level.path.empty() ? Json() : Json(level.path)}};
}

/// Each search may hold 128 MB, and more for a while, and all must fit in 1 GB.
constexpr int kMostDefaultAuditThreads = 4;

std::vector<std::string_view> checkNames() {
  std::vector<std::string_view> names(analysis::kCheckTable.size());
  std::ranges::transform(analysis::kCheckTable, names.begin(),
                         [](const auto& info) { return nameOf(info.check); });
  return names;
}

analysis::AuditOptions auditOptionsOf(const Arguments& arguments, std::size_t levels) {
  analysis::AuditOptions options{arguments.has("--deep"), arguments.bigInteger("--steps")};
  if (options.deep && options.budget() < analysis::kDeepSteps) {
    throw BadInput(fmt::format("--deep gives each room at least {} steps; leave it out to use fewer",
                               analysis::kDeepSteps));
  }
  if (arguments.has("--only")) options.checks = {};
  for (const analysis::CheckInfo& info : analysis::kCheckTable) {
    if (std::ranges::count(arguments.texts("--only"), nameOf(info.check)) > 0) options.checks.add(info.check);
  }
  // Stories are only notes, so where notes are not shown they are not worth their search.
  const bool notesShown = arguments.has("--json") || arguments.has("--verbose") || levels == 1;
  if (!arguments.has("--only") && (!notesShown || arguments.has("--table")))
    options.checks.remove(analysis::Check::Stories);
  options.room = arguments.integer("--room").value_or(0);
  options.seed = arguments.integer("--seed").value_or(1);
  return options;
}

std::vector<analysis::AuditRequest> auditRequestsOf(const Arguments& arguments,
                                                    std::span<const LevelToAudit> levels) {
  analysis::AuditOptions options = auditOptionsOf(arguments, levels.size());
  for (const std::string_view single : {"--tune", "--room", "--picture"}) {
    if (arguments.has(single) && levels.size() != 1)
      throw BadInput(fmt::format("{} needs exactly one LEVEL", single));
  }
  if (arguments.text("--picture") == "-")
    throw BadInput("--picture needs a file: the report goes to standard output");

  std::vector<analysis::AuditRequest> requests;
  for (const LevelToAudit& level : levels) {
    // It refuses a room that the level does not have.
    std::ignore = chosenRoom(arguments, level.file);
    options.act = arguments.integer("--act").value_or(level.act);
    requests.push_back({level.file, options});
    // A report that is printed as lines takes its id and name from here.
    requests.back().file.id = base::printable(level.label);
    requests.back().file.name = base::printable(level.file.name);
  }
  return requests;
}

ExitStatus runAudit(const Arguments& arguments) {
  const std::vector<LevelToAudit> levels = levelsToAudit(arguments.texts("LEVEL"));
  const std::vector<analysis::AuditRequest> requests = auditRequestsOf(arguments, levels);
  if (arguments.has("--tune")) return runTuner(arguments, levels.front(), requests.front().options);

  analysis::Detail detail =
      requests.size() == 1 || arguments.has("--only") ? analysis::Detail::Usual : analysis::Detail::Faults;
  if (arguments.has("--verbose")) detail = analysis::Detail::Everything;
  const bool prose = !arguments.has("--json") && !arguments.has("--table");
  ProgressLine progress;
  analysis::AuditListener listener;
  listener.onProgress = [&](analysis::AuditProgress done) {
    progress.show(fmt::format("Auditing: {} of {} questions answered.", done.answered, done.questions));
  };
  listener.onReport = [&](const analysis::Report& report) {
    progress.clear();
    if (arguments.has("--table") && !report.passed())
      tellLines(printReport(report, analysis::Detail::Faults));
    if (!prose) return;
    printLines(printReport(report, detail));
  };
  const int cores = std::min(base::Scheduler::cores(), kMostDefaultAuditThreads);
  const std::vector<analysis::Report> reports =
      auditAll(requests, arguments.integer("--threads").value_or(cores), listener);

  progress.clear();
  if (const std::optional<std::string> picture = arguments.text("--picture"))
    writeOutput(*picture, pngOfAudit(requests.front().file, reports.front()));
  if (arguments.has("--json")) {
    Json list = Json::array();
    for (std::size_t index = 0; index < reports.size(); ++index)
      list.push_back(jsonOfReport(reports[index], levels[index]));
    printJson(list);
  } else if (arguments.has("--table")) {
    printLines(printTable(reports));
  }
  return answer(std::ranges::all_of(reports, &analysis::Report::passed));
}

}  // namespace

Command auditCommand() {
  return {
      .name = "audit",
      .summary = "Check levels for shortcuts and tight timing; the campaign by default",
      .options = {levelOption(Occurs::Many,
                              "A level file, a folder or a zip, a campaign id or number, or a share code"),
                  {"--deep", ValueKind::Nothing, "Search 200 million steps or more where par is not proved"},
                  {.name = "--only",
                   .takes = ValueKind::Text,
                   .help = "Only this check; may be repeated",
                   .occurs = Occurs::Many,
                   .choices = checkNames()},
                  roomOption(),
                  integerOption("--steps", "Steps to search in each room", 1, 1'000'000'000'000),
                  integerOption("--seed", "The first seed of each search"),
                  integerOption("--threads", "Threads to use; the result is the same", 1, 256),
                  integerOption("--act", "The act that a level is for, if its folder does not say", 1),
                  {"--verbose", ValueKind::Nothing, "Show every sweep, and why it loses at each end"},
                  {.name = "--table",
                   .help = "Print a Markdown table with a row for each level",
                   .excludes = {"--json"}},
                  {"--picture", ValueKind::OutputFile,
                   "Draw the map, the solution and the search in this PNG"},
                  {.name = "--tune",
                   .help = "Print the level's scripts with their numbers mid-window",
                   .excludes = {"--deep", "--only", "--table", "--picture"}},
                  {.name = "--script",
                   .takes = ValueKind::InputFile,
                   .help = "With --tune: this script, recording or route; - is standard input",
                   .needs = {"--tune"}},
                  {.name = "--write",
                   .help = "With --tune: put the scripts into the level's file",
                   .needs = {"--tune"}},
                  jsonOption()},
      .examples = {{"echoes audit mine.toml", "Check a level in a second or two"},
                   {"echoes audit mine.toml --deep --only shortcuts --room 2", "Search one room thoroughly"},
                   {"echoes audit mine.toml --tune --write",
                    "Solve, tune and keep the level's scripts and par"},
                   {"echoes solve mine.toml | echoes audit mine.toml --tune --script -",
                    "Turn the solver's route into a script that a person could play"}},
      .run = runAudit,
  };
}

}  // namespace echoes::cli
