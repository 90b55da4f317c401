#include "editor/map/map_camera.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace echoes::editor {
namespace {

using gfx::Pixel;
using gfx::toFloat;

constexpr auto kTileSides =
    std::to_array<float>({.25F, .5F, 1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 32, 48, 64});
constexpr int kLastStop = static_cast<int>(kTileSides.size()) - 1;
constexpr int kLargestFittingStop = kLastStop - 2;
/// So much of a map always stays in the pane.
constexpr int kLeastInView = 32;

}  // namespace

void MapCamera::frame(gfx::Rect pane, Area map, int margin) {
  pane_ = pane;
  map_ = map;
  if (fitting_) {
    const gfx::Rect room = pane.grownBy(-margin);
    stop_ = kLargestFittingStop;
    while (stop_ > 0 && (place(map).width > room.width || place(map).height > room.height)) --stop_;
    origin_ = middle() - Pixel{place(map).width / 2, place(map).height / 2};
    return;
  }
  const gfx::Rect placed = place(map);
  origin_.x =
      std::min(std::max(origin_.x, pane.x + kLeastInView - placed.width), pane.right() - kLeastInView);
  origin_.y =
      std::min(std::max(origin_.y, pane.y + kLeastInView - placed.height), pane.bottom() - kLeastInView);
}

void MapCamera::recount(world::Cell corner) { origin_ = place(corner.corner()); }

void MapCamera::pan(Pixel by) {
  fitting_ = fitting_ && by == Pixel{};
  origin_ = origin_ + by;
}

void MapCamera::zoom(int stops, Pixel pivot) {
  const float before = tile();
  stop_ = std::clamp(stop_ + stops, 0, kLastStop);
  origin_ = pivot + (gfx::vecOf(origin_ - pivot) * (tile() / before)).rounded();
  fitting_ = false;
}

void MapCamera::hold(gfx::Vec2 place, Pixel at, float side) {
  const auto mismatch = [side](float stop) { return std::abs(std::log(stop / side)); };
  stop_ = static_cast<int>(std::ranges::min_element(kTileSides, {}, mismatch) - kTileSides.begin());
  origin_ = at - (place * tile()).rounded();
  fitting_ = false;
}

void MapCamera::reveal(world::Cell cell) {
  if (!pane_.contains(place(cell.centre()))) pan(middle() - place(cell.centre()));
}

float MapCamera::tile() const { return kTileSides[stop_]; }

world::Cell MapCamera::cellAt(Pixel at) const {
  return {gfx::floorToInt(toFloat(at.x - origin_.x) / tile()),
          gfx::floorToInt(toFloat(at.y - origin_.y) / tile())};
}

Pixel MapCamera::place(world::Point point) const {
  return origin_ + (gfx::vecOf(point) * (tile() / gfx::kTile)).rounded();
}

gfx::Rect MapCamera::place(Area area) const {
  const Pixel corner = place(area.corner.corner());
  const Pixel size = place(plus(area.last(), {1, 1}).corner()) - corner;
  return {corner.x, corner.y, size.x, size.y};
}

Area MapCamera::inView() const {
  return Area::between(cellAt(pane_.corner()), cellAt({pane_.right(), pane_.bottom()})).clippedTo(map_);
}

}  // namespace echoes::editor
