#include <algorithm>

#include "analysis/story/phrases.hpp"
#include "editor/panel/side_panel.hpp"
#include "editor/sentence.hpp"

namespace echoes::editor {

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
  column.heading(status.win ? tr("How it is won") : tr("So far"));
  if (status.win) {
    const analysis::Story& story = status.win->story;
    for (std::size_t line = 0; const std::string& clause : analysis::clausesOf(story)) {
      column.text(sentenceOf(clause),
                  line++ < story.echoes.size() ? gfx::palette::kCyan[3] : ui::kTextColour);
    }
    column.gap();
    column.add(buttonFor_(EditorCommand::Watch));
  } else if (status.closest) {
    column.text(
        tr("The nearest that the solver has stood to the goal is {place}, which is ringed on the map.",
           {{"place", analysis::placeOf(*status.closest)}}));
  }
  if (!status.finished || (status.win && status.win->casts == 0)) return;
  column.add({.kind = ui::Kind::Button,
              .name = "Search longer",
              .label = tr("Search longer"),
              .tip = tr("Searches again, for ten times the steps. Finding nothing is never a proof."),
              .press = [this] { analysis_.searchLonger(); }});
}

void SidePanel::addSolution(ui::Column& column, const analysis::SolveStatus& status) {
  const content::LevelFile& level = file_.document().level();
  column.heading(tr("Solution"));
  if (analysis_.tuning()) {
    column.text(tr("Kept. Tuning it for a human hand…"), ui::kChosenColour);
  } else if (status.solutionCasts) {
    column.text(
        "✓ " + trn("It clears with {count} cast", "It clears with {count} casts", *status.solutionCasts),
        ui::kGoodColour);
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

}  // namespace echoes::editor
