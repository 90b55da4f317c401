#include "gfx/view/still_map_view.hpp"

#include <cstdint>
#include <utility>

namespace echoes::gfx {
namespace {

Image planOf(const world::TileGrid& grid, Theme theme) {
  return Image::painted(grid.columns(), grid.rows(), [&](int column, int row) {
    const world::Tile tile = grid.at({column, row});
    if (tile == world::Tile::Empty) return kThemeColours[theme].haze[2];
    return tile == world::Tile::Stone ? kThemeColours[theme].stone[5] : lookOf(tile).colour;
  });
}

/// Where the whole of `map` lands when `region` fills `area`.
Rect placedIn(Rect map, Rect region, Rect area) {
  const auto scale = [](int length, int to, int from) {
    return static_cast<int>(std::int64_t{length} * to / from);
  };
  return {area.x + scale(map.x - region.x, area.width, region.width),
          area.y + scale(map.y - region.y, area.height, region.height),
          scale(map.width, area.width, region.width), scale(map.height, area.height, region.height)};
}

/// Averages blocks of pixels, where a renderer would skip some.
Image shrunk(const Image& image, int width, int height) {
  return Image::painted(width, height, [&](int x, int y) {
    const Pixel from{x * image.width() / width, y * image.height() / height};
    const Pixel to{std::max((x + 1) * image.width() / width, from.x + 1),
                   std::max((y + 1) * image.height() / height, from.y + 1)};
    std::array<float, 3> sum{};
    for (int row = from.y; row < to.y; ++row) {
      for (int column = from.x; column < to.x; ++column) {
        const Colour colour = image.at(column, row);
        sum = {sum[0] + toFloat(colour.r), sum[1] + toFloat(colour.g), sum[2] + toFloat(colour.b)};
      }
    }
    const float count = toFloat((to.x - from.x) * (to.y - from.y));
    return Colour{toByte(sum[0] / count), toByte(sum[1] / count), toByte(sum[2] / count), 255};
  });
}

bool isDrawnAsPlan(Rect region) {
  return std::int64_t{region.width} * region.height > StillMapView::kMostDetailedPixels;
}

}  // namespace

StillMapView::StillMapView(const Art& art, world::TileGrid grid, Theme theme)
    : renderer_(art, std::move(grid), theme) {}

void StillMapView::setCell(world::Cell cell, world::Tile tile) {
  renderer_.setCell(cell, tile);
  plan_ = {};
  level_.reset();
}

void StillMapView::setGrid(const world::TileGrid& grid) {
  if (grid == renderer_.grid()) return;
  if (rectOf(grid) != rectOf(renderer_.grid())) {
    startAfresh(grid, renderer_.theme());
    return;
  }
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column)
      renderer_.setCell({column, row}, grid.at({column, row}));
  }
  plan_ = {};
  level_.reset();
}

void StillMapView::setTheme(Theme theme) {
  if (theme != renderer_.theme()) startAfresh(renderer_.grid(), theme);
}

void StillMapView::startAfresh(const world::TileGrid& grid, Theme theme) {
  StillMapView fresh(renderer_.art(), grid, theme);
  fresh.renderer_.decor() = std::move(renderer_.decor());
  *this = std::move(fresh);
}

int StillMapView::chunksBaked() const { return renderer_.stone().bakes(); }

void StillMapView::draw(Canvas& canvas, Rect region, Rect area, int time) const {
  if (region.empty() || area.empty()) return;
  if (isDrawnAsPlan(region)) {
    if (plan_.empty()) plan_ = Texture(planOf(renderer_.grid(), renderer_.theme()));
    canvas.fill(area, palette::kInk);
    canvas.clipped(area, [&] {
      canvas.drawScaled(plan_, plan_.bounds(), placedIn(rectOf(renderer_.grid()), region, area));
    });
    return;
  }
  if (fullSize_.bounds() != Rect{0, 0, region.width, region.height}) {
    fullSize_ = Texture::target(region.width, region.height, Texture::Cover::Opaque);
  }
  if (!level_) level_.emplace(renderer_.grid());
  const FrameState frame{.tiles = {.level = &*level_}};
  canvas.drawInto(fullSize_, [&] { renderer_.draw({canvas, renderer_.art(), region, time}, frame); });
  canvas.drawScaled(fullSize_, fullSize_.bounds(), area, {.smooth = area.width < region.width});
}

Image pictureOfMap(const Art& art, const world::TileGrid& grid, Theme theme, Rect region, int width,
                   int height, LevelDecor decor) {
  const bool averaged = !isDrawnAsPlan(region) && width < region.width && height < region.height;
  Canvas canvas(averaged ? region.width : width, averaged ? region.height : height);
  StillMapView view(art, grid, theme);
  view.setDecor(std::move(decor));
  view.draw(canvas, region, canvas.bounds());
  return averaged ? shrunk(canvas.read(), width, height) : canvas.read();
}

Image pictureOfTile(const Art& art, world::Tile tile, Theme theme) {
  if (tile == world::Tile::Stone)
    return stoneTilesOf(art, theme).sheet().image().cropped({0, 0, kTile, kTile});
  constexpr world::Cell kCell{2, 3};
  world::TileGrid grid(5, 5);
  grid.set(kCell, tile);
  grid.set({kCell.column, kCell.row + 1}, world::Tile::Stone);
  Canvas canvas(5 * kTile, 5 * kTile);
  Texture target = Texture::target(5 * kTile, 5 * kTile);
  Image drawn;
  canvas.drawInto(target, [&] {
    canvas.clear(palette::kClear);
    const WorldCanvas whole{canvas, art, target.bounds()};
    drawTiles({whole, grid, {}});
    if (const TileLook::Drawing icon = lookOf(tile).drawIcon) icon({whole, grid, {}}, kCell);
    drawn = canvas.read();
  });
  const Image drawing = drawn.cropped(drawn.coveredBounds());
  const int longest = std::max(drawing.width(), drawing.height());
  if (longest <= kTile + 2) return centredIn(kTile, kTile, drawing);
  const Image square = centredIn(longest, longest, drawing);
  return Image::painted(kTile, kTile, [&](int x, int y) {
    return square.at((2 * x + 1) * longest / (2 * kTile), (2 * y + 1) * longest / (2 * kTile));
  });
}

}  // namespace echoes::gfx
