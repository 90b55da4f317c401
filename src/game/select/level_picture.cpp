#include "game/select/level_picture.hpp"

#include "game/play/level_decor.hpp"
#include "gfx/paint/fade_timing.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::game {
namespace {

/// The corner of the screenful that is nearest to having this tile in its middle.
gfx::Pixel screenfulAt(const world::TileGrid& grid, world::Tile landmark) {
  const gfx::Rect map = gfx::rectOf(grid);
  gfx::Pixel at;
  gfx::forEachTileIn(grid, map, [&](world::Cell cell, world::Tile tile) {
    if (tile == landmark) at = gfx::rectOf(cell).corner();
  });
  const auto place = [](int wanted, int length, int seen) {
    return length <= seen ? (length - seen) / 2 : std::clamp(wanted - seen / 2, 0, length - seen);
  };
  return {place(at.x, map.width, gfx::kScreen.width), place(at.y, map.height, gfx::kScreen.height)};
}

}  // namespace

gfx::Image stillOfLevel(const gfx::Art& art, const content::LevelFile& level, int width, int height) {
  const gfx::Rect region = gfx::kScreen.movedBy(screenfulAt(level.grid, world::Tile::Start));
  return gfx::pictureOfMap(art, level.grid, level.theme.value_or(base::kDefaultTheme), region, width, height,
                           decorOf(level));
}

LevelPicture::LevelPicture(const gfx::Art& art, const content::LevelFile& level)
    : view_(art, level.grid, level.theme.value_or(base::kDefaultTheme)),
      from_(screenfulAt(level.grid, world::Tile::Start)),
      to_(screenfulAt(level.grid, world::Tile::Goal)) {
  view_.setDecor(decorOf(level));
}

void LevelPicture::draw(gfx::Canvas& canvas, gfx::Rect area) const {
  constexpr int kRestSteps = 60;
  const gfx::Vec2 way = gfx::vecOf(to_ - from_);
  const int travel = kRestSteps + gfx::roundToInt(gfx::lengthOf(way.x, way.y));
  const int lap = 2 * (kRestSteps + travel);
  const float along = gfx::fadeInAndOut(time_ % lap, kRestSteps, lap, travel);
  // It moves by whole pixels of the picture, or else its fine lines would shimmer.
  const int grain = std::max(1, gfx::kScreen.width / area.width);
  const gfx::Pixel moved = (way * (along / gfx::toFloat(grain))).rounded();
  view_.draw(canvas, gfx::kScreen.movedBy(from_ + gfx::Pixel{moved.x * grain, moved.y * grain}), area, time_);
}

}  // namespace echoes::game
