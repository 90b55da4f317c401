#include "editor/panel/side_panel.hpp"

#include <algorithm>

#include "analysis/story/phrases.hpp"

namespace echoes::editor {
namespace {

std::string effortOf(const analysis::SolveStatus& status) {
  // Translators: "{steps}" is such as "40 million steps".
  const std::string steps = analysis::roughSteps(status.searched);
  if (!status.win) return status.searched > 0 ? tr("none found in {steps}", {{"steps", steps}}) : "";
  if (status.win->casts == 0) return tr("no echo is needed");
  if (status.searched == 0) return tr("looking for a win with fewer");
  return tr("none found with {casts} in {steps}", {{"casts", status.win->casts - 1}, {"steps", steps}});
}

}  // namespace

void SidePanel::layOut(ui::Layout& layout, gfx::Rect area) {
  const gfx::Rect inside = area.grownBy(-7);
  ui::Column head(layout, inside);
  addVerdict(head);
  // The tabs stay still while the verdict changes its length.
  head.gap(std::max(0, inside.y + 4 * gfx::lineHeight() + 8 - head.top()));
  addTabs(head);

  const gfx::Rect window{inside.x, head.top(), inside.width + 2, area.bottom() - 2 - head.top()};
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
  if (status->win) return trn("Won with {count} cast", "Won with {count} casts", status->win->casts);
  return status->finished ? tr("No win found") : tr("Looking for a win");
}

void SidePanel::addVerdict(ui::Column& column) const {
  const std::optional<analysis::SolveStatus>& status = analysis_.status();
  const bool searching = status && !status->finished;
  if (analysis_.seesShortcut()) {
    column.text("▲ " + trn("Shortcut! Won with {count} cast, under par",
                           "Shortcut! Won with {count} casts, under par", status->win->casts),
                ui::kWarningColour);
  } else if (analysis_.win()) {
    column.text("✓ " + headline(), ui::kGoodColour);
  } else {
    column.text((searching ? "○ " : "× ") + headline(), searching ? ui::kChosenColour : ui::kWarningColour);
  }
  if (!status) return;
  const auto share = static_cast<float>(status->searched) / static_cast<float>(analysis_.effort());
  column.add({.kind = ui::Kind::Meter,
              .colour = searching ? gfx::palette::kCyan[2] : ui::kDisabledColour,
              .share = searching ? std::min(1.F, share) : 1});
  column.text(effortOf(*status), ui::kQuietColour);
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
  ui::Widgets tabs{tab(Page::Solver, msg("Solver"), tr("Problems, and how the level is won")),
                   tab(Page::Details, msg("Details"),
                       tr("Name, author, theme, par and hints") + "  " + keysOf(EditorCommand::Details)),
                   tab(Page::Audit, msg("a page", "Audit"),
                       tr("Is the level fair?") + "  " + keysOf(EditorCommand::Audit))};
  if (!file_.document().problems().empty()) {
    tabs[0].label += " ▲";
    tabs[0].colour = ui::kWarningColour;
  }
  column.sideBySide(std::move(tabs));
}

}  // namespace echoes::editor
