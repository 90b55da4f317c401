#include "editor/panel/side_panel.hpp"

#include <algorithm>

#include "editor/panel/solver_page.hpp"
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
    switch (page_) {
      case Page::Solver: layOutSolverPage(parts_, column); break;
      case Page::Rooms: rooms_.layOut(column); break;
      case Page::Details: details_.layOut(column, parts_.buttonFor); break;
      case Page::Audit: audit_.layOut(column); break;
    }
  });
}

std::string SidePanel::headline() const {
  const std::optional<analysis::SolveStatus>& status = parts_.analysis.status();
  if (!status) {
    return parts_.level().grid.cellsOf(world::Tile::Start).empty() ? tr("Needs a start") : tr("Needs a goal");
  }
  return canLoad() ? headlineOf(*status) : tr("It cannot be played yet");
}

void SidePanel::addVerdict(ui::Column& column) const {
  const std::optional<analysis::SolveStatus>& status = parts_.analysis.status();
  if (status && !canLoad()) {
    column.text("× " + headline(), ui::kWarningColour);
    column.text(tr("it has a problem that stops it from loading"), ui::kQuietColour);
    return;
  }
  const bool seeksEmber = status && seeksTheEmber(*status);
  const bool searching = seeksEmber || (status && !status->finished && !status->proved);
  const std::optional<std::string> emberFault = status ? emberFaultOf(*status) : std::nullopt;
  if (parts_.analysis.seesShortcut()) {
    column.text("▲ " + trn("Shortcut! Won with {count} cast, under par",
                           "Shortcut! Won with {count} casts, under par", status->win->casts),
                ui::kWarningColour);
  } else if (parts_.analysis.win() && emberFault) {
    column.text("▲ " + *emberFault, ui::kWarningColour);
  } else if (parts_.analysis.win() && !seeksEmber) {
    column.text("✓ " + headline(), ui::kGoodColour);
  } else {
    column.text((searching ? "○ " : "× ") + headline(), searching ? ui::kChosenColour : ui::kWarningColour);
  }
  if (!status) return;
  const auto share = static_cast<float>(status->searched) / static_cast<float>(parts_.analysis.effort());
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
      tab(Page::Rooms, msg("Rooms"), tr("Each room and the ember: its verdict, kept win, frame and hints")),
      tab(Page::Details, msg("Details"),
          withKeys(tr("Name, author, theme, par and hints"), keysOf(EditorCommand::Details), metrics)),
      tab(Page::Audit, msg("a page", "Audit"),
          withKeys(tr("Is the level fair?"), keysOf(EditorCommand::Audit), metrics))};
  if (!parts_.file.document().problems().empty()) {
    tabs[0].label += " ▲";
    tabs[0].colour = ui::kWarningColour;
  }
  const int across = column.mostColumns(tabs) < std::ssize(tabs) ? 2 : static_cast<int>(tabs.size());
  column.grid(std::move(tabs), across);
}

void SidePanel::runAudit() {
  audit_.run();
  turnTo(Page::Audit);
}

const analysis::Report* SidePanel::report() const {
  return page_ == Page::Audit ? parts_.analysis.report() : nullptr;
}

const analysis::Finding* SidePanel::chosenFinding() const {
  return page_ == Page::Audit ? audit_.chosenFinding() : nullptr;
}

std::optional<world::Box> SidePanel::frame() const {
  return page_ == Page::Rooms && canLoad() ? rooms_.frame() : std::nullopt;
}

}  // namespace echoes::editor
