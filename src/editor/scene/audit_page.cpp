#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "editor/scene/pages.hpp"

namespace echoes::editor {
namespace {

void layOutParticulars(Desk& desk, const analysis::Finding& finding, Column& column) {
  for (const std::string& detail : finding.details) column.text(sentenceOf(detail), game::kQuietColour);
  for (const analysis::TimingWindow& window : finding.windows) {
    column.text(fmt::format("{}: {}", content::printLine(window.line), analysis::printWidth(window)),
                game::kQuietColour);
  }
  if (finding.script) column.add(buttonFor(desk, Command::Watch));
  column.gap();
}

void layOutFinding(Desk& desk, std::size_t index, Column& column) {
  constexpr std::array<std::string_view, 4> kMarks{"✓", "•", "○", "×"};
  const analysis::Report& report = *desk.report();
  const analysis::Finding& finding = report.findings[index];
  const std::string room = finding.room > 0 && report.rooms > 1 ? fmt::format(", room {}", finding.room) : "";
  const auto choose = [&desk, index, cells = finding.cells] {
    desk.finding = desk.finding == index ? std::nullopt : std::optional(index);
    if (!cells.empty()) desk.camera.reveal(cells.front());
  };
  column.add(
      {.kind = Widget::Kind::Row,
       .label = sentenceOf(fmt::format("{} {}{}: {}", kMarks[static_cast<std::size_t>(finding.verdict)],
                                       sentenceOf(std::string(nameOf(finding.check))), room, finding.text)),
       .colour = colourOf(finding.verdict),
       .chosen = desk.finding == index,
       .press = choose});
  if (desk.finding == index) layOutParticulars(desk, finding, column);
}

}  // namespace

gfx::Colour colourOf(analysis::Verdict verdict) {
  constexpr std::array kColours{game::kQuietColour, gfx::palette::kCyan[3], game::kChosenColour,
                                game::kWarningColour};
  return kColours[static_cast<std::size_t>(verdict)];
}

void layOutAuditPage(Desk& desk, Column& column) {
  using enum analysis::Verdict;
  const std::optional<AuditStatus>& review = desk.background.review();
  column.gap();
  column.add(buttonFor(desk, Command::Audit)).label = "Run the audit " + keysOf(Command::Audit);
  column.gap();
  if (!review) {
    column.text(
        "It plays the level thousands of times: for shortcuts, tight timing, and parts that do not matter.",
        game::kQuietColour);
    return;
  }
  if (!review->report) {
    const analysis::AuditProgress progress = review->progress;
    column.text(desk.background.tuning() ? "Waiting for the tuner…" : "Auditing…", game::kChosenColour);
    column.add(
        {.kind = Widget::Kind::Meter,
         .colour = gfx::palette::kCyan[2],
         .share = gfx::toFloat(progress.answered + 1) / gfx::toFloat(std::max(progress.questions, 9) + 1)});
    return;
  }
  const bool passed = review->report->passed();
  if (desk.background.reviewIsStale()) {
    column.text("The level has changed since.", game::kChosenColour);
  } else {
    column.text(passed ? "✓ The level passes" : "× The level does not pass",
                passed ? game::kGoodColour : game::kWarningColour);
  }
  for (const analysis::Verdict verdict : {Failed, NotKnown, Note, Passed}) {
    for (std::size_t index = 0; index < review->report->findings.size(); ++index) {
      if (review->report->findings[index].verdict == verdict) layOutFinding(desk, index, column);
    }
  }
}

}  // namespace echoes::editor
