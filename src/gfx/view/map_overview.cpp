#include "gfx/view/map_overview.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "gfx/timeline/time_marks.hpp"
#include "gfx/view/still_map_view.hpp"
#include "world/solids.hpp"

namespace echoes::gfx {
namespace {

using world::Trait;

/// The HUD and a sign are above it.
constexpr Rect kRoomForPlan{6, 40, kScreen.width - 12, kScreen.height - 46};
/// More pictures than this would hide the plan.
constexpr std::size_t kMostLandmarks = 64;

/// A tile on the plan: a band across its cell, in pixels of the tile.
struct PlanBand {
  int top = 0;
  int bottom = 0;
  float strength = 1;
};

/// Nothing for a tile that has a picture of its own instead.
std::optional<PlanBand> planBandOf(world::Tile tile) {
  const world::TileInfo& info = world::infoOf(tile);
  if (info.traits.has(Trait::Solid) || info.traits.hasAny(world::kSolidAtTimes)) return PlanBand{0, kTile};
  if (info.traits.has(Trait::Ledge)) return PlanBand{0, 5};
  if (info.traits.has(Trait::Deadly)) return PlanBand{6, kTile};
  if (!world::platesIn(info.traits).empty()) return PlanBand{8, kTile};
  if (info.traits.hasAny({Trait::Veil, Trait::Mist})) return PlanBand{0, kTile, .45F};
  if (tile == world::Tile::Start || (info.traits.empty() && !info.cast)) return PlanBand{};
  return std::nullopt;
}

Rect planAreaOf(Rect map) {
  const float scale = std::min({toFloat(kRoomForPlan.width) / toFloat(map.width),
                                toFloat(kRoomForPlan.height) / toFloat(map.height), 1.F});
  const int width = std::max(1, floorToInt(toFloat(map.width) * scale));
  const int height = std::max(1, floorToInt(toFloat(map.height) * scale));
  return {kRoomForPlan.x + (kRoomForPlan.width - width) / 2,
          kRoomForPlan.y + (kRoomForPlan.height - height) / 2, width, height};
}

/// Where a pixel of the map is, when the whole map is drawn over `plan`.
Pixel placeOnPlan(Pixel at, Rect map, Rect plan) {
  return plan.corner() + Pixel{at.x * plan.width / map.width, at.y * plan.height / map.height};
}

/// The cells that one pixel of the plan covers, along one side: the first, and one past the last.
std::pair<int, int> cellsUnder(int pixel, int pixels, int cells) {
  if (pixels >= cells) {
    const int cell = (2 * pixel + 1) * cells / (2 * pixels);
    return {cell, cell + 1};
  }
  return {pixel * cells / pixels, (pixel + 1) * cells / pixels};
}

/// One that is not empty if there is any, so that a thin floor is not lost.
world::Cell cellToShow(const world::TileGrid& grid, std::pair<int, int> columns, std::pair<int, int> rows) {
  for (int row = rows.first; row < rows.second; ++row) {
    for (int column = columns.first; column < columns.second; ++column) {
      if (grid.at({column, row}) != world::Tile::Empty) return {column, row};
    }
  }
  return {columns.first, rows.first};
}

Rect rectBetween(Rect from, Rect to, float share) {
  const auto part = [share](int a, int b) { return roundToInt(std::lerp(toFloat(a), toFloat(b), share)); };
  return {part(from.x, to.x), part(from.y, to.y), part(from.width, to.width), part(from.height, to.height)};
}

/// The software renderer would scale all of the texture, into thousands of pixels a side, before it clips.
void drawPartOnScreen(Canvas& canvas, const Texture& texture, Rect area) {
  const auto under = [&](Pixel at) { return placeOnPlan(at - area.corner(), area, texture.bounds()); };
  const Pixel first = under({});
  const Pixel size = under({kScreen.width, kScreen.height}) - first;
  const Rect part = Rect{first.x, first.y, size.x, size.y}.grownBy(1).clippedTo(texture.bounds());
  const Pixel from = placeOnPlan(part.corner(), texture.bounds(), area);
  const Pixel to = placeOnPlan({part.right(), part.bottom()}, texture.bounds(), area);
  canvas.drawScaled(texture, part, {from.x, from.y, to.x - from.x, to.y - from.y});
}

/// At each seal of a door, and under the left end of each plate. None if they would hide the plan.
std::vector<std::pair<Pixel, world::Letter>> runesOf(const world::Level& level) {
  std::vector<std::pair<Pixel, world::Letter>> runes;
  for (const world::Letter letter : world::kAllLetters) {
    for (const world::Cell cell : level.cellsOf(world::doorOf(letter))) {
      if (const std::optional<Pixel> seal = sealOfDoor(level.grid(), cell)) runes.emplace_back(*seal, letter);
      if (runes.size() > kMostLandmarks) return {};
    }
    for (const world::Cell cell : level.cellsOf(world::plateOf(letter))) {
      if (level.grid().at({cell.column - 1, cell.row}) != world::plateOf(letter))
        runes.emplace_back(pixelOf(cell.floor()) + Pixel{0, kTile}, letter);
      if (runes.size() > kMostLandmarks) return {};
    }
  }
  return runes;
}

void drawFigureMark(Canvas& canvas, Pixel feet, Colour colour) {
  canvas.fill({feet.x - 3, feet.y - 7, 7, 8}, palette::kInk);
  canvas.fill({feet.x - 2, feet.y - 5, 5, 5}, colour);
  canvas.fill({feet.x - 1, feet.y - 6, 3, 1}, colour);
  for (const int side : {-1, 1}) canvas.fill({feet.x + side, feet.y - 4, 1, 2}, palette::kInk);
}

}  // namespace

MapOverview::MapOverview(const Art& art, const world::Level& level, Theme theme)
    : level_(&level),
      theme_(theme),
      area_(planAreaOf(rectOf(level.grid()))),
      runes_(runesOf(level)),
      art_(&art),
      plan_(Image(area_.width, area_.height)) {
  for (const world::TileInfo& info : world::kTileRegistry) {
    if (planBandOf(info.tile)) continue;
    const std::vector<world::Cell> cells = level.grid().cellsOf(info.tile);
    if (cells.empty() || cells.size() > kMostLandmarks) continue;
    landmarks_.insert(landmarks_.end(), cells.begin(), cells.end());
    icons_.emplace(info.tile, pictureOfTile(art, info.tile, theme));
  }
}

void MapOverview::draw(Canvas& canvas, const WorldView& view, const world::World& world, float zoom) const {
  const Rect map = rectOf(level_->grid());
  const Rect seen = view.visible();
  const Rect plan = rectBetween(map.movedBy(Pixel{} - seen.corner()), area_, zoom);
  const Pixel from = placeOnPlan(seen.corner(), map, plan);
  const Pixel size = placeOnPlan({seen.right(), seen.bottom()}, map, plan) - from;
  const Rect window{from.x, from.y, size.x, size.y};

  paintPlan(world);
  canvas.fill(kScreen, palette::kInk);
  drawPartOnScreen(canvas, plan_, plan);
  canvas.outline(plan.grownBy(1), palette::kBronze[1]);
  canvas.outline(window.clippedTo(plan), faded(palette::kPaper, .45F));
  drawMarks(canvas, world, plan);
  constexpr float kPictureGoneAt = .9F;
  if (zoom >= kPictureGoneAt) return;
  canvas.drawInto(live_, [&] { view.draw(canvas); });
  canvas.drawScaled(live_, kScreen, window);
}

Colour MapOverview::colourOnPlan(const world::World& world, world::Cell cell, int y, bool isTopLine) const {
  const world::TileGrid& grid = level_->grid();
  const world::Tile tile = grid.at(cell);
  const ThemeColours& colours = kThemeColours[theme_];
  const Colour air = colours.haze[1];
  if (tile == world::Tile::Empty) return air;
  const bool hasBands = area_.height >= 3 * grid.rows();
  if (tile == world::Tile::Stone) {
    const bool bare = hasBands && isTopLine && cell.row > 0 && grid.at({cell.column, cell.row - 1}) != tile;
    return colours.stone[bare ? 7 : 4];
  }
  const PlanBand band = planBandOf(tile).value_or(PlanBand{5, 11});
  const bool inBand = hasBands ? y >= band.top && y < band.bottom : band.bottom > 0;
  if (!inBand || icons_.contains(tile)) return air;
  const bool open = world::infoOf(tile).traits.hasAny(world::kSolidAtTimes) &&
                    !world::Solids{*level_, world, {}}.isSolid(cell);
  return mix(air, lookOf(tile).colour, open ? .25F : band.strength);
}

void MapOverview::paintPlan(const world::World& world) const {
  const world::TileGrid& grid = level_->grid();
  const Rect map = rectOf(grid);
  const Colour air = kThemeColours[theme_].haze[1];
  const std::span<Colour> pixels = plan_.repaint();
  std::vector<std::pair<int, int>> columns(area_.width);
  for (int x = 0; x < area_.width; ++x) columns[x] = cellsUnder(x, area_.width, grid.columns());
  const auto mapRowOf = [&](int y) { return (2 * y + 1) * map.height / (2 * area_.height); };
  for (int y = 0; y < area_.height; ++y) {
    const std::pair<int, int> rows = cellsUnder(y, area_.height, grid.rows());
    const bool isTopLine = y == 0 || cellsUnder(y - 1, area_.height, grid.rows()) != rows;
    world::Cell cell{-1, -1};
    Colour colour;
    bool toothed = false;
    for (int x = 0; x < area_.width; ++x) {
      if (const world::Cell next = cellToShow(grid, columns[x], rows); std::exchange(cell, next) != next) {
        colour = colourOnPlan(world, cell, mapRowOf(y) % kTile, isTopLine);
        toothed = world::infoOf(grid.at(cell)).traits.has(Trait::Deadly);
      }
      pixels[y * area_.width + x] = toothed && x % 2 == 0 ? air : colour;
    }
  }
}

void MapOverview::drawMarks(Canvas& canvas, const world::World& world, Rect plan) const {
  const Rect map = rectOf(level_->grid());
  const auto place = [&](world::Point point) { return placeOnPlan(pixelOf(point), map, plan); };
  for (const world::Cell cell : landmarks_) {
    if (world.ember && cell == level_->ember()) continue;
    const Texture& icon = icons_.at(level_->grid().at(cell));
    const Rect drawn = icon.image().coveredBounds();
    canvas.draw(icon, place(cell.floor()) - Pixel{kTile / 2, drawn.bottom()});
  }
  for (const auto& [at, letter] : runes_) {
    const TimeMark& mark = *std::ranges::find(timeMarks(), std::optional(letter), &TimeMark::plate);
    drawTimeSign(canvas, *art_, mark, placeOnPlan(at, map, plan));
  }
  for (const world::Echo& echo : world.echoes) {
    if (echo.alive()) drawFigureMark(canvas, place(echo.pose.feet()), rampOfEcho(echo.path.kind)[3]);
  }
  const Pixel spirit = place(world.player.feet);
  drawFigureMark(canvas, spirit, palette::kAmber[3]);
  // An arrow, to tell it from its echoes without colour.
  for (int line = 0; line < 3; ++line)
    canvas.fill({spirit.x - line, spirit.y - 10 - line, 2 * line + 1, 1}, palette::kWhite);
}

}  // namespace echoes::gfx
