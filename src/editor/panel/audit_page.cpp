#include "editor/panel/audit_page.hpp"

#include <array>

#include "editor/map/overlay_painter.hpp"

namespace echoes::editor {

void AuditPage::run(std::optional<analysis::Effort> steps) {
  parts_.analysis.audit({.steps = steps, .act = storage::actNumberOf(parts_.file.path())});
  steps_ = steps;
  finding_.reset();
  rooms_.clear();
}

const analysis::Finding* AuditPage::chosenFinding() const {
  const analysis::Report* report = parts_.analysis.report();
  return report != nullptr && finding_ ? &report->findings.at(*finding_) : nullptr;
}

void AuditPage::layOut(ui::Column& column) {
  using enum analysis::Verdict;
  const BackgroundAnalysis& background = parts_.analysis;
  const analysis::Report* report = background.report();
  column.gap();
  column.add(parts_.buttonFor(EditorCommand::Audit));
  column.gap();
  if (!background.auditStatus()) {
    column.text(tr("It plays the level thousands of times: for shortcuts, tight timing, and parts that do "
                   "not matter."),
                ui::kQuietColour);
    return;
  }
  if (report == nullptr) {
    const analysis::AuditProgress progress = background.auditStatus()->progress;
    const float share =
        gfx::toFloat(progress.answered + 1) / gfx::toFloat(std::max(progress.questions, 9) + 1);
    column.text(background.scripts().busy() ? tr("Waiting for the tuner…") : tr("Auditing…"),
                ui::kChosenColour);
    column.add({.kind = ui::Kind::Meter, .colour = gfx::palette::kCyan[2], .share = share});
    return;
  }
  if (background.auditIsStale()) {
    column.text(tr("The level has changed since."), ui::kChosenColour);
  } else if (report->passed()) {
    column.text("✓ " + tr("The level passes"), ui::kGoodColour);
  } else {
    column.text("× " + tr("The level does not pass"), ui::kWarningColour);
  }
  for (const std::size_t index : faultsWorthTelling(report->findings)) addFinding(column, index);
  const auto addEach = [&](analysis::Verdict verdict) {
    for (std::size_t index = 0; index < report->findings.size(); ++index) {
      if (report->findings[index].verdict == verdict) addFinding(column, index);
    }
  };
  column.add(ui::button("others", showsPassed_ ? tr("Hide the rest") : tr("Show the rest of the report"),
                        [this] { showsPassed_ = !showsPassed_; }));
  if (!showsPassed_) return;
  addEach(Note);
  addEach(Passed);
}

void AuditPage::addFinding(ui::Column& column, std::size_t index) {
  constexpr std::array kMarks{"✓ ", "• ", "○ ", "× "};
  const analysis::Report& report = *parts_.analysis.report();
  const analysis::Finding& finding = report.findings[index];
  const bool namesRoom = finding.room > 0 && report.rooms > 1;
  const bool isPlain = finding.fails() && !parts_.analysis.auditIsStale();
  const std::string exact = sentenceOf(
      tr(namesRoom ? msg("{check}, room {room}: {finding}") : msg("{check}: {finding}"),
         {{"check", tr(labelOf(finding.check))}, {"room", finding.room}, {"finding", finding.text}}));
  std::string words = isPlain ? plainWordsOf(finding, parts_.level()) : exact;
  if (isPlain && namesRoom)
    words = tr("Room {room}: {finding}", {{"room", finding.room}, {"finding", words}});
  const auto choose = [this, index, cells = finding.cells] {
    finding_ = finding_ == index ? std::nullopt : std::optional(index);
    if (!cells.empty()) parts_.camera.reveal(cells.front());
  };
  column.add({.kind = ui::Kind::Item,
              .name = "finding." + std::to_string(index),
              .label = kMarks[static_cast<std::size_t>(finding.verdict)] + words,
              .colour = colourOf(finding.verdict),
              .chosen = finding_ == index,
              .press = choose});
  if (finding.fails() || finding_ == index) addRemedies(column, index);
  if (finding_ != index) return;
  if (isPlain) column.text(exact, ui::kQuietColour);
  for (const std::string& detail : finding.details) column.text(sentenceOf(detail), ui::kQuietColour);
  for (const analysis::TimingWindow& window : finding.windows) {
    // Translators: a line of a script, and how much its timing may vary.
    column.text(
        tr("{line}: {slack}", {{"line", content::printLine(window.line)}, {"slack", printWidth(window)}}),
        ui::kQuietColour);
  }
  column.gap();
}

void AuditPage::addRemedies(ui::Column& column, std::size_t index) {
  constexpr analysis::Effort kLonger = 8;
  if (parts_.analysis.auditIsStale()) return;
  if (rooms_.empty()) rooms_ = content::roomsOf(parts_.level());
  for (const Remedy& remedy : remediesFor(parts_.analysis.report()->findings[index], rooms_, parts_)) {
    const std::string name = "finding." + std::to_string(index) + "." + std::string(remedy.name);
    if (remedy.then == Remedy::Then::Nothing) {
      column.add(ui::button(name, tr(remedy.label), remedy.apply));
      continue;
    }
    column.add(parts_.editButton(name, tr(remedy.label), [this, remedy] {
      remedy.apply();
      const analysis::Effort longer =
          std::min(steps_.value_or(analysis::kQuickSteps) * kLonger, analysis::kDeepSteps);
      run(remedy.then == Remedy::Then::AuditLonger ? longer : steps_);
    }));
  }
  column.gap();
}

}  // namespace echoes::editor
