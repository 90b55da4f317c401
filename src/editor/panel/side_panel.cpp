#include "editor/panel/side_panel.hpp"

#include <algorithm>
#include <array>

#include "analysis/story/phrases.hpp"
#include "editor/map/map_renderer.hpp"
#include "editor/panel/verdict_words.hpp"

namespace echoes::editor {

void SidePanel::layOut(ui::Layout& layout, gfx::Rect area) {
  gfx::Rect inside = area.grownBy(-7);
  // Beneath the map there is width to spare, and no height, so the page goes beside the verdict and the tabs.
  const bool beside = layout.upright();
  if (beside) inside.width = (inside.width - 10) / 2;
  ui::Column head(layout, inside);
  addVerdict(head);
  // The tabs stay still while the verdict changes its length.
  head.gap(std::max(0, inside.y + 4 * gfx::lineHeight() + 8 - head.top()));
  addTabs(head);

  if (beside) inside.x += inside.width + 10;
  const int top = beside ? area.y + 2 : head.top();
  const gfx::Rect window{inside.x, top, inside.width + 2, area.bottom() - 2 - top};
  layout.scroll("page." + std::to_string(static_cast<int>(page_)), window, [&] {
    ui::Column column(layout, {inside.x, window.y + 2, inside.width, 0});
    if (page_ == Page::Details) details_.layOut(column);
    if (page_ == Page::Audit) addAudit(column);
    if (page_ != Page::Solver) return;
    addProblems(column);
    if (!analysis_.status()) return;
    addWin(column, *analysis_.status());
    addSolution(column, *analysis_.status());
  });
}

std::string SidePanel::headline() const {
  const std::optional<analysis::SolveStatus>& status = analysis_.status();
  if (!status) {
    return file_.document().level().grid.cellsOf(world::Tile::Start).empty() ? tr("Needs a start")
                                                                             : tr("Needs a goal");
  }
  return headlineOf(*status);
}

void SidePanel::addVerdict(ui::Column& column) const {
  const std::optional<analysis::SolveStatus>& status = analysis_.status();
  const bool seeksEmber = status && seeksTheEmber(*status);
  const bool searching = seeksEmber || (status && !status->finished && !status->proved);
  const std::optional<std::string> emberFault = status ? emberFaultOf(*status) : std::nullopt;
  if (analysis_.seesShortcut()) {
    column.text("▲ " + trn("Shortcut! Won with {count} cast, under par",
                           "Shortcut! Won with {count} casts, under par", status->win->casts),
                ui::kWarningColour);
  } else if (analysis_.win() && emberFault) {
    column.text("▲ " + *emberFault, ui::kWarningColour);
  } else if (analysis_.win() && !seeksEmber) {
    column.text("✓ " + headline(), ui::kGoodColour);
  } else {
    column.text((searching ? "○ " : "× ") + headline(), searching ? ui::kChosenColour : ui::kWarningColour);
  }
  if (!status) return;
  const auto share = static_cast<float>(status->searched) / static_cast<float>(analysis_.effort());
  column.add({.kind = ui::Kind::Meter,
              .colour = searching ? gfx::palette::kCyan[2] : ui::kDisabledColour,
              .share = searching ? std::min(1.F, share) : 1});
  column.text(groundsOf(*status), ui::kQuietColour);
}

void SidePanel::addTabs(ui::Column& column) {
  const auto tab = [this](Page page, Message label, std::string tip) {
    return ui::Widget{.kind = ui::Kind::Tab,
                      .name = "tab." + std::string(label.english()),
                      .label = tr(label),
                      .colour = ui::kQuietColour,
                      .chosen = page_ == page,
                      .tip = std::move(tip),
                      .press = [this, page] { turnTo(page); }};
  };
  const ui::Metrics metrics = column.layout().metrics;
  ui::Widgets tabs{
      tab(Page::Solver, msg("Solver"), tr("Problems, and how the level is won")),
      tab(Page::Details, msg("Details"),
          withKeys(tr("Name, author, theme, par and hints"), keysOf(EditorCommand::Details), metrics)),
      tab(Page::Audit, msg("a page", "Audit"),
          withKeys(tr("Is the level fair?"), keysOf(EditorCommand::Audit), metrics))};
  if (!file_.document().problems().empty()) {
    tabs[0].label += " ▲";
    tabs[0].colour = ui::kWarningColour;
  }
  column.sideBySide(std::move(tabs));
}

void SidePanel::addProblems(ui::Column& column) {
  constexpr std::size_t kMostListed = 6;
  const content::Problems& problems = file_.document().problems();
  if (problems.empty()) return;
  column.heading(trn("{count} problem", "{count} problems", std::ssize(problems)));
  for (std::size_t index = 0; index < std::min(problems.size(), kMostListed); ++index) {
    const content::Problem& problem = problems[index];
    ui::Widget& item = column.add(
        {.kind = ui::Kind::Item,
         .name = "problem." + std::to_string(index),
         .label = sentenceOf(problem.message),
         .colour = problem.severity == content::Severity::Error ? ui::kWarningColour : ui::kChosenColour,
         .tip = tr("Line {line} of the file. It never stops a save.", {{"line", problem.at.line}})});
    if (problem.cell) item.press = [this, cell = *problem.cell] { camera_.reveal(cell); };
  }
}

void SidePanel::addWin(ui::Column& column, const analysis::SolveStatus& status) {
  column.heading(status.win ? tr("How it is won") : tr("The nearest tile"));
  if (status.win) {
    const analysis::Story& story = status.win->story;
    for (std::size_t line = 0; const std::string& clause : analysis::clausesOf(story, status.win->way)) {
      column.text(sentenceOf(clause),
                  line++ < story.echoes.size() ? gfx::palette::kCyan[3] : ui::kTextColour);
    }
    column.gap();
    column.add(buttonFor_(EditorCommand::Watch));
    addRooms(column, status);
  } else if (status.closest && status.proved) {
    column.text(tr("No keys get nearer to the goal than {place}, which is ringed on the map.",
                   {{"place", analysis::placeOf(*status.closest)}}));
  } else if (status.closest) {
    column.text(
        tr("The nearest that the solver has stood to the goal is {place}, which is ringed on the map.",
           {{"place", analysis::placeOf(*status.closest)}}));
  }
  if (!status.finished || (status.proved && status.ember != analysis::EmberVerdict::NoneFound)) return;
  column.add({.kind = ui::Kind::Button,
              .name = "Search longer",
              .label = tr("Search longer"),
              .tip = tr("Searches on, to ten times the steps. Finding nothing is never a proof."),
              .press = [this] { analysis_.searchLonger(); }});
}

void SidePanel::addRooms(ui::Column& column, const analysis::SolveStatus& status) {
  if (status.rooms.size() < 2) return;
  column.heading(tr("Room by room"));
  for (int number = 1; const analysis::RoomVerdict& room : status.rooms) {
    column.add({.kind = ui::Kind::Item,
                .name = "room." + std::to_string(number),
                .label = verdictOf(room, number, !status.finished),
                .colour = room.proved ? ui::kGoodColour : ui::kTextColour,
                .press = [this, cell = room.start] { camera_.reveal(cell); }});
    ++number;
  }
  column.gap();
}

void SidePanel::addSolution(ui::Column& column, const analysis::SolveStatus& status) {
  const content::LevelFile& level = file_.document().level();
  column.heading(tr("Solution"));
  if (analysis_.tuning()) {
    column.text(tr("Kept. Tuning it for a human hand…"), ui::kChosenColour);
  } else if (analysis_.tuningFellShort()) {
    column.text("▲ " + tr("It clears, but its timing is too tight. The audit shows where."),
                ui::kWarningColour);
  } else if (status.solutionCasts) {
    column.text(
        "✓ " + trn("It clears with {count} cast", "It clears with {count} casts", *status.solutionCasts),
        ui::kGoodColour);
  } else if (level.solution && !analysis_.solutionTried()) {
    column.text("○ " + tr("Trying the kept one…"), ui::kChosenColour);
  } else if (level.solution) {
    column.text("× " + tr("The kept one no longer clears"), ui::kWarningColour);
  } else {
    column.text(tr("None kept yet. Play and clear the level, or keep the solver's win."), ui::kQuietColour);
  }
  column.gap();
  column.add(buttonFor_(EditorCommand::Keep));
  if (analysis_.seesShortcut()) {
    const int casts = status.win->casts;
    column.add(
        {.kind = ui::Kind::Button,
         .name = "Lower par",
         .label = tr("Lower par from {par} to {casts}", {{"par", level.par.value_or(0)}, {"casts", casts}}),
         .tip = tr("Or close the shortcut: its route is drawn on the map."),
         .press = [this, casts] { file_.document().setPar(casts); }});
  }
  ui::Widget share = buttonFor_(EditorCommand::Share);
  share.name = "page.share";  // The toolbar has the same command.
  share.label = tr(infoOf(EditorCommand::Share).name);
  column.add(std::move(share));
}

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
