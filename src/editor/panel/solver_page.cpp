#include "editor/panel/solver_page.hpp"

#include <algorithm>

#include "analysis/story/phrases.hpp"

namespace echoes::editor {
namespace {

void addProblems(const PanelParts& parts, ui::Column& column) {
  constexpr std::size_t kMostListed = 6;
  const content::Problems& problems = parts.file.document().problems();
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
    if (problem.cell) item.press = [&parts, cell = *problem.cell] { parts.camera.reveal(cell); };
  }
}

void addWin(const PanelParts& parts, ui::Column& column, const analysis::SolveStatus& status) {
  column.heading(status.win ? tr("How it is won") : tr("The nearest tile"));
  if (status.win) {
    const analysis::Story& story = status.win->story;
    for (std::size_t line = 0; const std::string& clause : analysis::clausesOf(story, status.win->way)) {
      column.text(sentenceOf(clause),
                  line++ < story.echoes.size() ? gfx::palette::kCyan[3] : ui::kTextColour);
    }
    column.gap();
    column.add(parts.buttonFor(EditorCommand::Watch));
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
              .press = [&parts] { parts.analysis.searchLonger(); }});
}

void addSolution(const PanelParts& parts, ui::Column& column, const analysis::SolveStatus& status) {
  const content::LevelFile& level = parts.level();
  column.heading(tr("Solution"));
  if (parts.analysis.scripts().busy()) {
    column.text(level.solution ? tr("Kept. Tuning it for a human hand…") : tr("Working on the kept wins…"),
                ui::kChosenColour);
  } else if (parts.analysis.scripts().fellShort()) {
    column.text("▲ " + tr("It clears, but its timing is too tight. The audit shows where."),
                ui::kWarningColour);
  } else if (status.solutionCasts) {
    column.text(
        "✓ " + trn("It clears with {count} cast", "It clears with {count} casts", *status.solutionCasts),
        ui::kGoodColour);
  } else if (level.solution && !parts.analysis.solutionTried()) {
    column.text("○ " + tr("Trying the kept one…"), ui::kChosenColour);
  } else if (level.solution) {
    column.text("× " + tr("The kept one no longer clears"), ui::kWarningColour);
  } else {
    column.text(tr("None kept yet. Play and clear the level, or keep the solver's win."), ui::kQuietColour);
  }
  column.gap();
  column.add(parts.buttonFor(EditorCommand::Keep));
  if (parts.analysis.seesShortcut()) {
    const int casts = status.win->casts;
    column.add(
        {.kind = ui::Kind::Button,
         .name = "Lower par",
         .label = tr("Lower par from {par} to {casts}", {{"par", level.par.value_or(0)}, {"casts", casts}}),
         .tip = tr("Or close the shortcut: its route is drawn on the map."),
         .press = [&parts, casts] { parts.file.document().setPar(casts); }});
  }
  ui::Widget share = parts.buttonFor(EditorCommand::Share);
  share.name = "page.share";  // The toolbar has the same command.
  share.label = tr(infoOf(EditorCommand::Share).name);
  column.add(std::move(share));
}

void addLastTry(const PanelParts& parts, ui::Column& column) {
  const game::Footprints* footprints = parts.playtests.footprints();
  if (footprints == nullptr) return;
  const auto deaths = std::ssize(footprints->deaths());
  column.heading(tr("The last try"));
  column.text(deaths == 0 ? tr("Its trail is dotted on the map.")
                          : trn("Its trail is dotted on the map, with a cross at its {count} death.",
                                "Its trail is dotted on the map, with a cross at each of its {count} deaths.",
                                deaths),
              ui::kQuietColour);
  ui::Widget watch = ui::button("try.watch", tr("Watch"), parts.playtests.watchingLastTry(),
                                tr("Plays the same keys on the map as it is now."));
  watch.enabled = watch.press != nullptr;
  column.sideBySide({watch, ui::button("try.wipe", tr("Wipe the trail"),
                                       [&parts] { parts.playtests.forgetFootprints(); })});
  if (const std::optional<content::Script> lost = parts.playtests.lostTry()) {
    column.add(parts.editButton(
        "try.must-lose", tr("It must lose: keep it as a test"),
        [&parts, lost] {
          parts.file.document().addMustLose(*lost);
          parts.playtests.forgetKeys();
        },
        tr("The audit then fails if a change ever lets these keys win.")));
  }
}

}  // namespace

void layOutSolverPage(const PanelParts& parts, ui::Column& column) {
  addProblems(parts, column);
  if (parts.analysis.status() && !hasErrors(parts.file.document().problems())) {
    addWin(parts, column, *parts.analysis.status());
    addSolution(parts, column, *parts.analysis.status());
  }
  addLastTry(parts, column);
}

}  // namespace echoes::editor
