#include "gfx/view/stone_chunks.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "gfx/paint/noise.hpp"
#include "gfx/recolouring.hpp"
#include "gfx/stone/masonry.hpp"

namespace echoes::gfx {
namespace {

constexpr std::string_view kEveryActsStone = "stone";
/// In pixels around the view.
constexpr int kBakedAhead = 48;
constexpr int kKeptAround = 480;
/// How far past the map a shake can show.
constexpr int kShakenOut = 2;

std::string stoneSlotOf(Theme theme) {
  std::string name = "stone_" + std::string(base::kThemeNames[theme]);
  std::ranges::replace(name, '-', '_');
  return name;
}

std::optional<std::string> overriddenStone(const Art& art, Theme theme) {
  for (const std::string& name : {stoneSlotOf(theme), std::string(kEveryActsStone)}) {
    if (art.overrideOf(name) != nullptr) return name;
  }
  return std::nullopt;
}

Image tiledStone(const Sprite& tiles, const world::TileGrid& grid, Rect area) {
  return Image::painted(area.width, area.height, [&](int x, int y) {
    const Pixel at = area.corner() + Pixel{x, y};
    const world::Cell cell{floorDiv(at.x, kTile), floorDiv(at.y, kTile)};
    // The map's sides and top are walls, and its bottom row carries on.
    const world::Cell inMap{cell.column, std::min(cell.row, grid.rows() - 1)};
    if (grid.contains(inMap) && grid.at(inMap) != world::Tile::Stone) return Colour{};
    const Rect tile = tiles.part(hashedBelow(kStoneVariants, cell.column, cell.row));
    return tiles.sheet().image().at(tile.x + floorMod(at.x, kTile), floorMod(at.y, kTile));
  });
}

Rect areaOfChunk(std::pair<int, int> key) {
  return {key.first * StoneChunks::kWidth, key.second * StoneChunks::kHeight, StoneChunks::kWidth,
          StoneChunks::kHeight};
}

std::vector<std::pair<int, int>> chunksOver(Rect area) {
  std::vector<std::pair<int, int>> keys;
  for (int row = floorDiv(area.y, StoneChunks::kHeight); row * StoneChunks::kHeight < area.bottom(); ++row) {
    for (int column = floorDiv(area.x, StoneChunks::kWidth); column * StoneChunks::kWidth < area.right();
         ++column) {
      keys.emplace_back(column, row);
    }
  }
  return keys;
}

}  // namespace

const StoneChunks::Chunk& StoneChunks::baked(Key key, const Art& art, const world::TileGrid& grid,
                                             Theme theme) {
  if (std::exchange(artRevision_, art.revision()) != art.revision()) forgetAll();
  if (const auto found = chunks_.find(key); found != chunks_.end()) return found->second;
  ++bakes_;
  const auto own = overriddenStone(art, theme);
  Image stone = own ? tiledStone(art.sprite(*own), grid, areaOfChunk(key))
                    : withStoneTinted(bakeMasonry(grid, theme, areaOfChunk(key)), theme, art.tints());
  Chunk& chunk = chunks_[key];
  const Image catcher = lightCatcher(stone);
  chunk.gleam.resize(catcher.pixels().size());
  std::ranges::transform(catcher.pixels(), chunk.gleam.begin(), [](Colour grey) {
    return grey.a == 0 ? std::uint8_t{0} : std::max<std::uint8_t>(grey.r, 1);
  });
  chunk.covered = stone.coveredBounds();
  chunk.open = Image::painted(kWidth, kHeight, [&](int x, int y) {
                 return stone.at(x, y).a < 255 ? palette::kWhite : palette::kClear;
               }).coveredBounds();
  chunk.stone = Texture(std::move(stone));
  return chunk;
}

void StoneChunks::draw(const WorldCanvas& canvas, const world::TileGrid& grid, Theme theme) {
  std::erase_if(chunks_, [&](const auto& entry) {
    return areaOfChunk(entry.first).clippedTo(canvas.view.grownBy(kKeptAround)).empty();
  });
  for (const Key& key : chunksOver(canvas.view)) {
    const Chunk& chunk = baked(key, canvas.art, grid, theme);
    canvas.target.draw(chunk.stone, chunk.covered,
                       areaOfChunk(key).corner() + chunk.covered.corner() - canvas.view.corner());
  }
}

Rect StoneChunks::gaps(const WorldCanvas& canvas, const world::TileGrid& grid, Theme theme) {
  Pixel least{canvas.view.width, canvas.view.height};
  Pixel most;
  for (const Key& key : chunksOver(canvas.view)) {
    const Rect open =
        baked(key, canvas.art, grid, theme).open.movedBy(areaOfChunk(key).corner() - canvas.view.corner());
    if (open.empty()) continue;
    least = {std::min(least.x, open.x), std::min(least.y, open.y)};
    most = {std::max(most.x, open.right()), std::max(most.y, open.bottom())};
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

void StoneChunks::bakeAhead(const WorldCanvas& canvas, const world::TileGrid& grid, Theme theme) {
  const std::vector<Key> near =
      chunksOver(canvas.view.grownBy(kBakedAhead).clippedTo(rectOf(grid).grownBy(kShakenOut)));
  const auto missing = std::ranges::find_if(near, [this](const Key& key) { return !chunks_.contains(key); });
  if (missing != near.end()) baked(*missing, canvas.art, grid, theme);
}

void StoneChunks::forget(Rect area) {
  std::erase_if(chunks_,
                [area](const auto& entry) { return !areaOfChunk(entry.first).clippedTo(area).empty(); });
}

void StoneChunks::gleamOfRow(Pixel from, std::span<std::uint8_t> gleam) const {
  const int width = static_cast<int>(gleam.size());
  for (int done = 0; done < width;) {
    const int x = from.x + done;
    const int count = std::min(kWidth - floorMod(x, kWidth), width - done);
    const Chunk& chunk = chunks_.at({floorDiv(x, kWidth), floorDiv(from.y, kHeight)});
    std::copy_n(&chunk.gleam[floorMod(from.y, kHeight) * kWidth + floorMod(x, kWidth)], count, &gleam[done]);
    done += count;
  }
}

std::vector<Slot> stoneSlots() {
  const auto slotOf = [](std::string name, std::string about, Theme theme) {
    const auto paint = [theme](int frame) {
      return bakeStoneTiles(theme).cropped({frame * kTile, 0, kTile, kTile});
    };
    const auto tint = [theme](Image painted, int /*frame*/, const base::Tints& tints) {
      return withStoneTinted(std::move(painted), theme, tints);
    };
    return Slot{std::move(name), kTile, kTile, kStoneVariants, std::move(about), paint, true, tint};
  };
  std::vector<Slot> slots{slotOf(
      std::string(kEveryActsStone),
      "stone in every act that has none of its own; variants, any two of which must join", Theme::Mossgate)};
  for (const Theme theme : base::kThemes) {
    slots.push_back(slotOf(stoneSlotOf(theme), "stone in this act; variants", theme));
  }
  return slots;
}

const Sprite& stoneTilesOf(const Art& art, Theme theme) {
  return art.sprite(overriddenStone(art, theme).value_or(stoneSlotOf(theme)));
}

}  // namespace echoes::gfx
