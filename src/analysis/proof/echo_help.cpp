#include "analysis/proof/echo_help.hpp"

#include <array>
#include <utility>

#include "world/nearest_cell.hpp"

namespace echoes::analysis::proof {
namespace {

using base::Effort;
using base::Job;
using world::kBodyHeight;
using world::kTileSize;
using world::Tile;

constexpr std::array kLampDirections{std::pair(Tile::LampRight, 1), std::pair(Tile::LampLeft, -1)};

Effort effortOfPainting(const Box& box) {
  return 1 + Effort{(box.right - box.left) / kTileSize + 1} * ((box.bottom - box.top) / kTileSize + 1);
}

/// The places of the bodies whose centres a lamp may light: to the first tile that never opens.
Box placesLitBy(const world::Level& level, Cell lamp, int direction) {
  Box light;
  for (Cell cell{lamp.column + direction, lamp.row}; !level.traitsAt(cell).has(Trait::Solid);
       cell.column += direction) {
    light = hullOf(light, cell.box().movedBy({0, kBodyHeight / 2}));
  }
  return light;
}

/// Gathers an `EchoHelp`. Each `add` returns its effort.
class HelpFinder {
 public:
  HelpFinder(Poses poses, const Terrain& terrain, const Model& model, Stride stride)
      : terrain_(terrain), level_(terrain.level()), model_(model), stride_(stride), help_(level_.grid()) {
    help_.poses = std::move(poses);
    help_.lunge = {model.runSpeed + model.cornerSlide + stride.carriedAcross,
                   world::kMaxFallSpeed + stride.lift + stride.upOrDown};
  }

  Job<EchoHelp> find() {
    for (int depth = 0; depth < world::kFaintDepth; ++depth) {
      const Places tops = co_await topsUpTo(depth);
      for (const Box& top : tops.boxes()) co_yield addFoothold(depth, top);
    }
    for (const Box& box : help_.poses[PoseKind::Standing].boxes()) co_yield addTread(box);
    for (const Box& box : help_.poses[PoseKind::Lit].boxes()) co_yield addWarmth(box);
    for (const world::Letter letter : world::kAllLetters) {
      for (const Cell plate : level_.cellsOf(plateOf(letter))) co_yield addPlate(plate, letter);
    }
    co_return std::move(help_);
  }

 private:
  /// The tops and shadows, with the places beside them at which a wall scrapes a rider off, and those under
  /// them from which one is lifted.
  Job<Places> topsUpTo(int depth) {
    const Places& poses = help_.poses.upToDepth(depth);
    Places tops;
    const auto addTop = [&](const Box& feet, Units across) {
      Box top = grown(feet, across, 0).movedBy({0, -kBodyHeight});
      top.bottom = std::min(top.bottom + stride_.lift, terrain_.lowestFeet() + 1);
      tops.add(overlapOf(top, boundsOf(level_.grid())));
    };
    for (const Box& box : poses.boxes()) {
      addTop(box, model_.topReach + stride_.carriedAcross);
      co_yield effortOf(tops);
    }
    for (const auto& [tile, direction] : kLampDirections) {
      for (const Cell lamp : level_.cellsOf(tile)) {
        const Box light = placesLitBy(level_, lamp, direction);
        co_yield 3 * effortOf(poses) + effortOfPainting(light);
        if (!help_.poses[PoseKind::Bearing].meets(light)) continue;
        // A shadow still carries its rider on the step that takes its echo out of the light.
        const Box near = poses.hullIn(grown(light, stride_.carriedAcross, stride_.upOrDown));
        if (!isEmpty(near)) addTop({light.left, near.top, light.right, near.bottom}, world::kBodyHalfWidth);
      }
    }
    co_return tops;
  }

  Effort addFoothold(int depth, const Box& top) {
    const auto add = [&](Zone zone, const Box& box) {
      Box& foothold = help_.zones[zone].footholds[depth];
      foothold = hullOf(foothold, overlapOf(box, zone.box()));
    };
    forEachZone(top, [&](Zone zone) { add(zone, top); });
    // A floor stops a rider whose echo goes on down. Mostly they could stand there anyway, but they may also
    // jump from one that is about to open, or before its spikes are asked about.
    const Box above = overlapOf({top.left, top.top - stride_.upOrDown, top.right, top.top}, mapPlaces());
    forEachZone(above, [&](Zone zone) {
      if (!zone.inOneRow() || !terrain_.mayHaveFloor(zone)) return;
      if (terrain_.traitsIn(zone).has(Trait::Deadly) ||
          terrain_.traitsIn({zone.x, zone.y + 2}).hasAny(world::kSolidAtTimes))
        add(zone, overlapOf(above, lineOf(above, zone.floor())));
    });
    return effortOfPainting(hullOf(top, above));
  }

  Effort addTread(const Box& feet) {
    forEachZone(feet, [&](Zone zone) {
      if (!zone.inOneRow() || zone.floor() >= feet.bottom) return;
      for (const int column : {zone.first().column, zone.last().column}) {
        const Cell under{column, zone.last().row + 1};
        if (level_.grid().at(under) == Tile::Crumble) help_.cracked.push_back(under);
      }
    });
    return effortOfPainting(feet);
  }

  Effort addWarmth(const Box& feet) {
    const Units reach = world::kWarmthReach;
    const Box warm = overlapOf(grown(feet, reach, reach), boundsOf(level_.grid()));
    forEachZone(warm, [&](Zone zone) { help_.zones[zone].warmed = true; });
    const auto ice = world::cellsInRows(level_.cellsOf(Tile::Ice), world::tileIndex(warm.top - kBodyHeight),
                                        world::tileIndex(warm.bottom));
    for (const Cell cell : ice) {
      if (comesWithin(reach, feet, cell.centre())) help_.melted.push_back(cell);
    }
    return effortOfPainting(warm) + std::ssize(ice) / 8;
  }

  Effort addPlate(Cell plate, world::Letter letter) {
    if (help_.poses[PoseKind::Any].meets(feetOnPlate(plate))) help_.doors |= infoOf(doorOf(letter)).traits;
    return effortOf(help_.poses[PoseKind::Any]);
  }

  [[nodiscard]] Box mapPlaces() const { return {0, 0, level_.width(), level_.height() + 1}; }

  const Terrain& terrain_;
  const world::Level& level_;
  const Model& model_;
  Stride stride_;
  EchoHelp help_;
};

}  // namespace

Job<EchoHelp> helpFrom(Poses poses, const Terrain& terrain, const Model& model, Stride stride) {
  HelpFinder finder(std::move(poses), terrain, model, stride);
  co_return co_await finder.find();
}

}  // namespace echoes::analysis::proof
