#include <fmt/core.h>

#include <algorithm>

#include "analysis/story/phrases.hpp"
#include "editor/scene/actions.hpp"
#include "editor/scene/pages.hpp"

namespace echoes::editor {
namespace {

void layOutProblems(Desk& desk, Column& column) {
  constexpr std::size_t kMostListed = 6;
  const content::Problems& problems = desk.document.problems();
  if (problems.empty()) return;
  column.heading(analysis::countOf(std::ssize(problems), "problem"));
  for (std::size_t index = 0; index < std::min(problems.size(), kMostListed); ++index) {
    const content::Problem& problem = problems[index];
    const bool error = problem.severity == content::Severity::Error;
    Widget& row =
        column.add({.kind = Widget::Kind::Row,
                    .label = sentenceOf(problem.message),
                    .colour = error ? game::kWarningColour : game::kChosenColour,
                    .tip = fmt::format("Line {} of the file. It never stops a save.", problem.at.line)});
    if (problem.cell) row.press = [&desk, cell = *problem.cell] { desk.camera.reveal(cell); };
  }
}

void layOutStory(const analysis::Story& story, Column& column) {
  const std::string told = analysis::tell(story);
  for (std::size_t start = 0; start < told.size();) {
    const std::size_t end = std::min(told.find("; ", start), told.size());
    const std::string part = told.substr(start, end - start);
    column.text(sentenceOf(part), part.starts_with("cast") ? gfx::palette::kCyan[3] : game::kTextColour);
    start = end + 2;
  }
}

void layOutWin(Desk& desk, const analysis::SolveStatus& status, Column& column) {
  column.heading(status.win ? "How it is won" : "So far");
  if (status.win) {
    layOutStory(status.win->story, column);
    column.gap();
    column.add(buttonFor(desk, Command::Watch));
  } else if (status.closest) {
    column.text(
        fmt::format("The nearest that the solver has stood to the goal is {}, which is ringed on the map.",
                    analysis::placeOf(*status.closest)));
  }
  if (status.finished && (!status.win || status.win->casts > 0)) {
    column.add({.kind = Widget::Kind::Button,
                .label = "Search longer",
                .tip = "Searches again, for ten times the steps. Finding nothing is never a proof.",
                .press = [&desk] { desk.background.searchLonger(); }});
  }
}

void layOutSolution(Desk& desk, const analysis::SolveStatus& status, Column& column) {
  column.heading("Solution");
  const content::LevelFile& level = desk.document.level();
  if (desk.background.tuning()) {
    column.text("Kept. Tuning it for a human hand…", game::kChosenColour);
  } else if (status.solutionCasts) {
    column.text("✓ It clears with " + analysis::countOf(*status.solutionCasts, "cast"), game::kGoodColour);
  } else if (level.solution) {
    column.text("× The kept one no longer clears", game::kWarningColour);
  } else {
    column.text("None kept yet. Play and clear the level, or keep the solver's win.", game::kQuietColour);
  }
  column.gap();
  Widget& keep = column.add(buttonFor(desk, Command::Keep));
  keep.label = fmt::format("{} {}", desk.clear ? "Keep my clear" : "Keep this win", keysOf(Command::Keep));
  keep.chosen = desk.clear.has_value();
  if (desk.background.seesShortcut()) {
    column.add({.kind = Widget::Kind::Button,
                .label = fmt::format("Lower par from {} to {}", level.par.value_or(0), status.win->casts),
                .tip = "Or close the shortcut: its route is drawn on the map.",
                .press = [&desk, casts = status.win->casts] { desk.document.setPar(casts); }});
  }
  column.add(buttonFor(desk, Command::Share)).label = infoOf(Command::Share).name;
}

}  // namespace

void layOutSolverPage(Desk& desk, Column& column) {
  layOutProblems(desk, column);
  if (const std::optional<analysis::SolveStatus>& status = desk.background.status()) {
    layOutWin(desk, *status, column);
    layOutSolution(desk, *status, column);
  }
}

}  // namespace echoes::editor
