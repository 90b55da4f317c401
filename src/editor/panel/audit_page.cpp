#include <algorithm>
#include <array>

#include "editor/map/overlay_painter.hpp"
#include "editor/panel/side_panel.hpp"
#include "editor/sentence.hpp"

namespace echoes::editor {

void SidePanel::audit() {
  analysis_.audit(storage::actNumberOf(file_.path()));
  finding_.reset();
  turnTo(Page::Audit);
}

const analysis::Report* SidePanel::report() const {
  return page_ == Page::Audit ? analysis_.report() : nullptr;
}

const analysis::Finding* SidePanel::chosenFinding() const {
  return report() && finding_ ? &report()->findings.at(*finding_) : nullptr;
}

void SidePanel::addAudit(ui::Column& column) {
  using enum analysis::Verdict;
  column.gap();
  column.add(buttonFor_(EditorCommand::Audit));
  column.gap();
  if (!analysis_.auditStatus()) {
    column.text(tr("It plays the level thousands of times: for shortcuts, tight timing, and parts that do "
                   "not matter."),
                ui::kQuietColour);
    return;
  }
  if (!report()) {
    const analysis::AuditProgress progress = analysis_.auditStatus()->progress;
    const float share =
        gfx::toFloat(progress.answered + 1) / gfx::toFloat(std::max(progress.questions, 9) + 1);
    column.text(analysis_.tuning() ? tr("Waiting for the tuner…") : tr("Auditing…"), ui::kChosenColour);
    column.add({.kind = ui::Kind::Meter, .colour = gfx::palette::kCyan[2], .share = share});
    return;
  }
  if (analysis_.auditIsStale()) {
    column.text(tr("The level has changed since."), ui::kChosenColour);
  } else if (report()->passed()) {
    column.text("✓ " + tr("The level passes"), ui::kGoodColour);
  } else {
    column.text("× " + tr("The level does not pass"), ui::kWarningColour);
  }
  for (const analysis::Verdict verdict : {Failed, NotKnown, Note, Passed}) {
    for (std::size_t index = 0; index < report()->findings.size(); ++index) {
      if (report()->findings[index].verdict == verdict) addFinding(column, index);
    }
  }
}

void SidePanel::addFinding(ui::Column& column, std::size_t index) {
  constexpr std::array kMarks{"✓ ", "• ", "○ ", "× "};
  const analysis::Finding& finding = report()->findings[index];
  const Message form = finding.room > 0 && report()->rooms > 1 ? msg("{check}, room {room}: {finding}")
                                                               : msg("{check}: {finding}");
  const std::string words =
      tr(form, {{"check", tr(labelOf(finding.check))}, {"room", finding.room}, {"finding", finding.text}});
  const auto choose = [this, index, cells = finding.cells] {
    finding_ = finding_ == index ? std::nullopt : std::optional(index);
    if (!cells.empty()) camera_.reveal(cells.front());
  };
  column.add({.kind = ui::Kind::Item,
              .name = "finding." + std::to_string(index),
              .label = kMarks[static_cast<std::size_t>(finding.verdict)] + sentenceOf(words),
              .colour = colourOf(finding.verdict),
              .chosen = finding_ == index,
              .press = choose});
  if (finding_ != index) return;
  for (const std::string& detail : finding.details) column.text(sentenceOf(detail), ui::kQuietColour);
  for (const analysis::TimingWindow& window : finding.windows) {
    // Translators: a line of a script, and how much its timing may vary.
    column.text(
        tr("{line}: {slack}", {{"line", content::printLine(window.line)}, {"slack", printWidth(window)}}),
        ui::kQuietColour);
  }
  if (finding.script) column.add(buttonFor_(EditorCommand::Watch));
  column.gap();
}

}  // namespace echoes::editor
