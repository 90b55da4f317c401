#include "gfx/actors/plate_wires.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <span>
#include <utility>

#include "gfx/paint/shapes.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

constexpr std::size_t kMostWires = 6;
/// A map may be all doors, plates or waystones. Only the first so many of each are weighed.
constexpr std::size_t kMostWeighed = 128;

float wireLength(Pixel from, Pixel to) { return lengthOf(toFloat(to.x - from.x), toFloat(to.y - from.y)); }

Pixel nearestPlace(std::span<const Pixel> places, Pixel to) {
  return *std::ranges::min_element(places, {}, [to](Pixel place) { return wireLength(place, to); });
}

void addFloorsOf(std::span<const world::Cell> cells, std::vector<Pixel>& floors) {
  for (const world::Cell cell : cells.first(std::min(cells.size(), kMostWeighed)))
    floors.push_back(pixelOf(cell.floor()));
}

/// The seals of the door that has this cell. It is rubbed out of `unseen`.
std::vector<Pixel> takeSealsOfDoor(const world::TileGrid& grid, world::Cell first, world::TileGrid& unseen) {
  std::vector<Pixel> seals;
  for (std::vector<world::Cell> open{first}; !open.empty();) {
    const world::Cell cell = open.back();
    open.pop_back();
    if (unseen.at(cell) != grid.at(first)) continue;
    unseen.set(cell, world::Tile::Empty);
    if (seals.size() < kMostWeighed) {
      if (const std::optional<Pixel> seal = sealOfDoor(grid, cell)) seals.push_back(*seal);
    }
    for (const auto& [right, down] : {Pixel{1, 0}, Pixel{-1, 0}, Pixel{0, 1}, Pixel{0, -1}})
      open.push_back({cell.column + right, cell.row + down});
  }
  return seals;
}

/// A low arch, a pixel at a time, as far as `grown` of the way. It stops short of the seals at its ends.
std::vector<Pixel> pathOfWire(Pixel from, Pixel to, float grown) {
  constexpr float kLongest = 640;
  constexpr float kClearOfEnds = 7;
  const float length = wireLength(from, to);
  const float height = std::min(length * .16F, 26.F);
  std::vector<Pixel> path;
  const int samples = roundToInt(2 * (std::min(length * grown, kLongest) - 2 * kClearOfEnds));
  for (int sample = 0; sample < samples; ++sample) {
    const float share = (kClearOfEnds + toFloat(sample) / 2) / length;
    const Pixel at =
        (between(vecOf(from), vecOf(to), share) - Vec2{0, 4 * share * (1 - share) * height}).rounded();
    if (!path.empty() && path.back() == at) continue;
    // With no corner pixels, a slope is as thin as the level.
    const Pixel gap = path.size() < 2 ? Pixel{2, 2} : at - path[path.size() - 2];
    if (std::abs(gap.x) <= 1 && std::abs(gap.y) <= 1) path.pop_back();
    path.push_back(at);
  }
  return path;
}

/// Its level and upright stretches, since a fill for each pixel would be slow.
std::vector<Rect> stretchesOf(std::span<const Pixel> path) {
  std::vector<Rect> stretches;
  Pixel first;
  for (const Pixel at : path) {
    if (stretches.empty() || (at.x != first.x && at.y != first.y)) {
      first = at;
      stretches.emplace_back();
    }
    stretches.back() = {std::min(first.x, at.x), std::min(first.y, at.y), std::abs(at.x - first.x) + 1,
                        std::abs(at.y - first.y) + 1};
  }
  return stretches;
}

/// A bright core in a dark sheath, so that one or the other shows on any backdrop. Sparks run to the door.
void drawWire(const WorldCanvas& canvas, std::span<const Pixel> path, const Ramp& ramp, bool live) {
  constexpr int kSparkGap = 18;
  const std::vector<Rect> stretches = stretchesOf(path);
  const Colour sheath = mix(ramp[0], palette::kInk, .5F);
  for (const Rect stretch : stretches) {
    canvas.fill({stretch.x - 1, stretch.y, stretch.width + 2, stretch.height}, sheath);
    canvas.fill({stretch.x, stretch.y - 1, stretch.width, stretch.height + 2}, sheath);
  }
  for (const Rect stretch : stretches) canvas.fill(stretch, ramp.smooth(live ? 3.3F : 3.15F));
  for (int index = floorMod(live ? canvas.time : canvas.time / 4, kSparkGap); index < std::ssize(path);
       index += kSparkGap) {
    const Pixel at = path[index];
    if (live) canvas.fill({at.x - 1, at.y - 1, 3, 3}, ramp[2]);
    canvas.fill({at.x - 1, at.y, 3, 1}, ramp[4]);
    canvas.fill({at.x, at.y - 1, 1, 3}, ramp[4]);
  }
}

}  // namespace

PlateWires::PlateWires(const world::Level& level)
    : level_(&level), roomStarts_{pixelOf(level.start().floor())} {
  addFloorsOf(level.cellsOf(world::Tile::Waystone), roomStarts_);
  world::TileGrid unseen = level.grid();
  for (const world::Letter letter : world::kAllLetters) {
    std::vector<Pixel> plates;
    addFloorsOf(level.cellsOf(world::plateOf(letter)), plates);
    std::vector<Door>& doors = doors_[static_cast<std::size_t>(letter)];
    for (const world::Cell cell : level.cellsOf(world::doorOf(letter))) {
      if (plates.empty() || doors.size() == kMostWeighed) break;
      std::vector<Pixel> seals = takeSealsOfDoor(level.grid(), cell, unseen);
      if (seals.empty()) continue;
      const Pixel plate = std::ranges::min(plates, {}, [&](Pixel each) {
        const Pixel seal = nearestPlace(seals, each);
        return std::pair(passesWaystone(each, seal), wireLength(each, seal));
      });
      doors.push_back({std::move(seals), plate});
    }
  }
}

/// Whether one stands in the circle that has the two at its ends.
bool PlateWires::passesWaystone(Pixel from, Pixel to) const {
  return std::ranges::any_of(std::span(roomStarts_).subspan(1), [&](Pixel stone) {
    return (from.x - stone.x) * (to.x - stone.x) + (from.y - stone.y) * (to.y - stone.y) < 0;
  });
}

bool PlateWires::shareRoom(Pixel plate, Pixel other) const {
  constexpr float kSideBySide = 4 * kTile;
  return wireLength(plate, other) <= kSideBySide ||
         (nearestPlace(roomStarts_, plate) == nearestPlace(roomStarts_, other) &&
          !passesWaystone(plate, other));
}

std::vector<Pixel> PlateWires::endsOf(world::Cell plate) const {
  const std::optional<world::Letter> letter = world::letterOf(level_->grid().at(plate));
  if (!letter) return {};
  const Pixel from = pixelOf(plate.floor());
  const std::vector<Door>& doors = doors_[static_cast<std::size_t>(*letter)];
  const auto doorsInRoomOf = [&](Pixel place) {
    std::vector<Pixel> seals;
    for (const Door& door : doors) {
      if (shareRoom(place, door.plate)) seals.push_back(nearestPlace(door.seals, from));
    }
    return seals;
  };
  std::vector<Pixel> ends = doorsInRoomOf(from);
  if (ends.empty() && !doors.empty()) {
    const auto distance = [from](const Door& door) {
      return wireLength(from, nearestPlace(door.seals, from));
    };
    ends = doorsInRoomOf(std::ranges::min_element(doors, {}, distance)->plate);
  }
  std::ranges::sort(ends, {}, [from](Pixel end) { return wireLength(from, end); });
  ends.resize(std::min(ends.size(), kMostWires));
  return ends;
}

/// Wires grow from the nearest plate of each of these letters as the feet come close.
void PlateWires::drawNear(const WorldCanvas& canvas, world::Point feet, world::Letters letters,
                          world::Letters held) const {
  constexpr int kNear = 26;
  const Pixel at = pixelOf(feet);
  for (const world::Letter letter : world::kAllLetters) {
    if (!letters.has(letter)) continue;
    std::optional<world::Cell> first;
    float away = kNear + kTile;
    forEachTileIn(level_->grid(), {at.x - kNear, at.y - 4, 2 * kNear, 4},
                  [&](world::Cell cell, world::Tile tile) {
                    if (tile != world::plateOf(letter)) return;
                    first = first.value_or(cell);
                    away = std::min(away, wireLength(pixelOf(cell.floor()), at));
                  });
    if (!first) continue;
    // From the middle of a wide plate, so that they do not hop from tile to tile.
    const auto endOfPlate = [&](int way) {
      world::Cell cell = *first;
      for (int tiles = 0;
           tiles < 3 && level_->grid().at({cell.column + way, cell.row}) == world::plateOf(letter); ++tiles)
        cell.column += way;
      return cell;
    };
    const Pixel from{(pixelOf(endOfPlate(-1).floor()).x + pixelOf(endOfPlate(1).floor()).x) / 2,
                     pixelOf(first->floor()).y - 3};
    const float grown = std::clamp((kNear + kTile / 2.F - away) / 10, 0.F, 1.F);
    for (const Pixel end : endsOf(endOfPlate(-1)))
      drawWire(canvas, pathOfWire(from, end, grown), palette::of(letter), held.has(letter));
  }
}

void PlateWires::draw(const WorldCanvas& canvas, const world::World& world) const {
  drawNear(canvas, world.player.feet, world::Letters::fromBits((1U << world::kAllLetters.size()) - 1),
           world.heldPlates);
  for (const world::Echo& echo : world.echoes) drawNear(canvas, echo.pose.feet(), echo.plates, echo.plates);
}

}  // namespace echoes::gfx
