#include "editor/tools/map_tools.hpp"

#include <utility>

#include "content/level/level_file.hpp"
#include "content/level/map.hpp"
#include "gfx/paint/rect.hpp"

namespace echoes::editor {

using world::Cell;
using world::Tile;
using world::TileGrid;

void MapTools::take(Tool tool) {
  tool_ = tool;
  if (tool != Tool::Select && tool != Tool::Hand) select(std::nullopt);
}

void MapTools::take(Tile tile) {
  tile_ = tile;
  if (!paints()) take(Tool::Brush);
}

void MapTools::takeNext(int direction) {
  if (tool_ == Tool::Decorate) {
    decor_.take(base::kDecorKinds[gfx::floorMod(static_cast<int>(decor_.kind()) + direction,
                                                base::kDecorKinds.size())]
                    .kind);
    return;
  }
  // Empty comes first in the registry, and is not in the palette.
  take(world::kTileRegistry[1 + gfx::floorMod(static_cast<int>(tile_) - 1 + direction,
                                              world::kTileRegistry.size() - 1)]
           .tile);
}

std::optional<Area> MapTools::outline() const {
  if (decor_.inHand()) return areaOf(*decor_.inHand());
  if (!gesture_ || gesture_->kind != Gesture::Kind::Rectangle) return std::nullopt;
  return Area::between(gesture_->from, gesture_->to).clippedTo(Area::of(grid()));
}

const TileGrid& MapTools::settled() const {
  const TileGrid& drawn = document_->level().grid;
  return Area::of(drawn).empty() ? blank_ : drawn;
}

MapTools::Gesture::Kind MapTools::kindOfPress(Cell cell, bool erases) const {
  using enum Gesture::Kind;
  if (tool_ == Tool::Select && !erases) return selection() && selection()->contains(cell) ? Move : Marquee;
  if (!erases && infoOf(tile_).traits.has(world::Trait::Unique) && tool_ != Tool::Eraser) return Stroke;
  if (tool_ == Tool::Line) return Line;
  if (tool_ == Tool::Rectangle) return Rectangle;
  return tool_ == Tool::Fill ? Fill : Stroke;
}

void MapTools::press(Cell cell, bool erases) {
  if (gesture_ || (tool_ == Tool::Hand && !erases)) return;
  if (tool_ == Tool::Decorate) {
    if (grid().contains(cell)) decor_.press(cell, erases);
    return;
  }
  if (tool_ == Tool::Pick && !erases) {
    if (grid().contains(cell)) take(grid().at(cell));
    return;
  }
  const Gesture::Kind kind = kindOfPress(cell, erases);
  if (kind == Gesture::Kind::Move) lift();
  const Tile tile = erases || tool_ == Tool::Eraser ? Tile::Empty : tile_;
  gesture_ = Gesture{kind, tile, cell, cell, grid(), {}, selection().value_or(Area{})};
  drag(cell);
}

void MapTools::drag(Cell cell) {
  decor_.drag(cell);
  if (!gesture_) return;
  Gesture& gesture = *gesture_;
  const TileGrid& before = settled();
  const Area spanned = Area::between(gesture.from, cell).clippedTo(Area::of(before));
  const Cell previous = std::exchange(gesture.to, cell);
  switch (gesture.kind) {
    case Gesture::Kind::Marquee: select(spanned); return;
    case Gesture::Kind::Move:
      gesture.grid = carryTo(plus(gesture.origin.corner, minus(cell, gesture.from)));
      return;
    case Gesture::Kind::Rectangle: gesture.covered = cellsIn(spanned); break;
    case Gesture::Kind::Fill:
      if (gesture.covered.empty()) gesture.covered = cellsJoinedTo(before, gesture.from);
      break;
    case Gesture::Kind::Line: gesture.covered.clear(); [[fallthrough]];
    case Gesture::Kind::Stroke:
      for (const Cell passed :
           cellsOnLine(gesture.kind == Gesture::Kind::Line ? gesture.from : previous, cell)) {
        if (before.contains(passed)) gesture.covered.push_back(passed);
      }
      break;
  }
  gesture.grid = before;
  paintCells(gesture.grid, gesture.covered, gesture.tile);
}

void MapTools::release() {
  decor_.release();
  const bool moved = gesture_ && gesture_->kind == Gesture::Kind::Move;
  const std::optional<MapEdit> edit = editInHand();
  gesture_.reset();
  if (edit) document_->setMap(*edit);
  if (moved) lifted_->revision = document_->revision();
}

std::optional<MapEdit> MapTools::editInHand() const {
  if (!gesture_ || gesture_->kind == Gesture::Kind::Marquee) return std::nullopt;
  return MapEdit{.grid = gesture_->grid,
                 .erased = gesture_->tile == Tile::Empty ? gesture_->covered : Cells{}};
}

void MapTools::cancel() {
  using enum Gesture::Kind;
  decor_.cancel();
  if (gesture_ && (gesture_->kind == Move || gesture_->kind == Marquee)) selection_ = gesture_->origin;
  gesture_.reset();
}

std::optional<Area> MapTools::selection() const {
  const Area area = selection_.value_or(Area{}).clippedTo(Area::of(grid()));
  return area.empty() ? std::nullopt : std::optional(area);
}

void MapTools::select(std::optional<Area> area) {
  selection_ = area;
  lifted_.reset();
  if (area) tool_ = Tool::Select;
}

std::string MapTools::copy() const {
  return content::printMap(pieceOf(grid(), selection().value_or(Area::of(grid()))));
}

void MapTools::eraseSelection() {
  if (!selection()) return;
  lift();
  document_->setMap({.grid = lifted_->beneath, .erased = cellsIn(*selection())});
  lifted_.reset();
}

void MapTools::paste(std::string_view text, Cell corner) {
  if (content::kindOfFile(text) == content::FileKind::TomlLevel) {
    throw EditError(tr("copy only the rows of the map, without the lines that have its quotes"));
  }
  content::Parsed<TileGrid> parsed = content::parseTiles(text);
  if (!parsed.problems.empty()) throw EditError(content::describe(parsed.problems.front(), tr("clipboard")));
  const Area piece = Area::of(*parsed.value);
  if (piece.empty()) throw EditError(tr("the clipboard holds no map"));
  const Area roomy{{}, std::max(grid().columns(), piece.columns), std::max(grid().rows(), piece.rows)};
  select(piece);
  lifted_ = Lifted{std::move(*parsed.value), pieceOf(grid(), roomy)};
  setDown(carryTo(corner));
}

void MapTools::nudge(Cell offset) {
  if (!selection()) return;
  lift();
  setDown(carryTo(plus(selection_->corner, offset)));
}

void MapTools::flip(Flip flip) {
  if (!selection()) {
    document_->setMap({.grid = flipped(grid(), flip),
                       .flippedAcross = flip == Flip::LeftForRight,
                       .flippedOver = flip == Flip::UpsideDown});
    return;
  }
  lift();
  lifted_->piece = flipped(lifted_->piece, flip);
  setDown(carryTo(selection_->corner));
}

void MapTools::resize(Side side, int tiles) {
  const Area area = withSideMoved(grid(), side, tiles);
  select(std::nullopt);
  document_->setMap({resized(grid(), side, tiles), minus({}, area.corner)});
}

void MapTools::resizeTo(Area size) {
  const int taller = size.rows - grid().rows();
  select(std::nullopt);
  document_->setMap(
      {resized(resized(grid(), Side::Right, size.columns - grid().columns()), Side::Top, taller),
       {0, taller}});
}

void MapTools::lift() {
  if (lifted_ && lifted_->revision == document_->revision()) return;
  selection_ = selection();
  lifted_ = Lifted{pieceOf(grid(), *selection_), grid(), document_->revision()};
  paintCells(lifted_->beneath, cellsIn(*selection_), Tile::Empty);
}

TileGrid MapTools::carryTo(Cell corner) {
  TileGrid carried = lifted_->beneath;
  const Area corners{{}, carried.columns() - selection_->columns + 1, carried.rows() - selection_->rows + 1};
  selection_->corner = corners.nearest(corner);
  stamp(carried, lifted_->piece, selection_->corner);
  return carried;
}

void MapTools::setDown(TileGrid grid) {
  document_->setMap({std::move(grid)});
  lifted_->revision = document_->revision();
}

}  // namespace echoes::editor
