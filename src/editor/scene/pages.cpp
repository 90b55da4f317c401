#include "editor/scene/pages.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/story/phrases.hpp"
#include "editor/scene/actions.hpp"

namespace echoes::editor {
namespace {

/// "none found with 0 in 40 million steps".
std::string effortOf(const analysis::SolveStatus& status) {
  const std::string steps = analysis::roughSteps(status.searched);
  if (!status.win) return status.searched > 0 ? "none found in " + steps : "";
  if (status.win->casts == 0) return "no echo is needed";
  if (status.searched == 0) return "looking for a win with fewer";
  return fmt::format("none found with {} in {}", status.win->casts - 1, steps);
}

}  // namespace

Widget buttonFor(Desk& desk, Command command) {
  const CommandInfo& info = infoOf(command);
  return {.kind = Widget::Kind::Button,
          .label = fmt::format("{} {}", info.name, keysOf(command)),
          .chosen = isInForce(desk, command),
          .enabled = isAvailable(desk, command),
          .tip = fmt::format("{}  {}\n{}", info.name, keysOf(command), info.about),
          .press = [&desk, command] { perform(desk, command); }};
}

std::string sentenceOf(std::string words) {
  std::erase(words, '`');
  // A message may begin with a file's name, which must stay as it is.
  const bool named = words.find('.') < words.find(' ');
  if (!named && !words.empty() && words[0] >= 'a' && words[0] <= 'z')
    words[0] = static_cast<char>(words[0] - 'a' + 'A');
  return words;
}

std::string headlineOf(const Desk& desk) {
  const std::optional<analysis::SolveStatus>& status = desk.background.status();
  if (!status)
    return desk.document.level().grid.cellsOf(world::Tile::Start).empty() ? "Needs a start" : "Needs a goal";
  if (status->win) return "Won with " + analysis::countOf(status->win->casts, "cast");
  return status->finished ? "No win found" : "Looking for a win";
}

void layOutVerdict(Desk& desk, Column& column) {
  const std::optional<analysis::SolveStatus>& status = desk.background.status();
  const bool searching = status && !status->finished;
  if (desk.background.seesShortcut()) {
    column.text(fmt::format("▲ Shortcut! {}, under par", headlineOf(desk)), game::kWarningColour);
  } else if (desk.win()) {
    column.text("✓ " + headlineOf(desk), game::kGoodColour);
  } else {
    column.text((searching ? "○ " : "× ") + headlineOf(desk),
                searching ? game::kChosenColour : game::kWarningColour);
  }
  if (!status) return;
  const auto share = static_cast<float>(status->searched) / static_cast<float>(desk.background.effort());
  column.add({.kind = Widget::Kind::Meter,
              .colour = searching ? gfx::palette::kCyan[2] : game::kDisabledColour,
              .share = searching ? std::min(1.F, share) : 1});
  column.text(effortOf(*status), game::kQuietColour);
}

void layOutTabs(Desk& desk, Column& column) {
  const auto tab = [&desk](Page page, std::string label, std::string tip) {
    return Widget{.kind = Widget::Kind::Tab,
                  .label = std::move(label),
                  .colour = game::kQuietColour,
                  .chosen = desk.page == page,
                  .tip = std::move(tip),
                  .press = [&desk, page] { desk.turnTo(page); }};
  };
  Widgets tabs{
      tab(Page::Solver, "Solver", "Problems, and how the level is won"),
      tab(Page::Details, "Details", "Name, author, theme, par and hints  " + keysOf(Command::Details)),
      tab(Page::Audit, "Audit", "Is the level fair?  " + keysOf(Command::Audit))};
  if (!desk.document.problems().empty()) {
    tabs[0].label += " ▲";
    tabs[0].colour = game::kWarningColour;
  }
  column.sideBySide(std::move(tabs));
}

}  // namespace echoes::editor
