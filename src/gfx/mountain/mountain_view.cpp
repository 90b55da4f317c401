#include "gfx/mountain/mountain_view.hpp"

#include <cmath>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx::mountain {
namespace {

/// Past its edges, the picture's outermost pixels are drawn out.
void drawLand(const WorldCanvas& canvas, Hour hour) {
  const Texture& land = canvas.art.sprite(hour == Hour::Night ? "map_night" : "map_dawn").sheet();
  const Rect view = canvas.view;
  const Rect seen = view.clippedTo(kPicture);
  const Rect placed = seen.movedBy(Pixel{} - view.corner());
  if (seen != view) {
    canvas.target.fill(canvas.target.bounds(), land.image().at(0, kPicture.height - 1));
    canvas.target.fill({0, 0, view.width, placed.y}, land.image().at(0, 0));
    canvas.target.drawScaled(land, {seen.x, seen.y, 1, seen.height}, {0, placed.y, placed.x, seen.height});
    canvas.target.drawScaled(land, {seen.right() - 1, seen.y, 1, seen.height},
                             {placed.right(), placed.y, view.width - placed.right(), seen.height});
  }
  canvas.target.draw(land, seen, placed.corner());
}

void drawPathTo(const WorldCanvas& canvas, const StopLook& stop) {
  if (!stop.from) return;
  const Vec2 way = vecOf(stop.at - *stop.from);
  const bool trial = stop.frame >= StopFrame::TrialShut;
  const int dots = roundToInt(lengthOf(way.x, way.y) / (trial ? 7.F : 5.F));
  for (int dot = 1; dot < dots; ++dot) {
    const float share = toFloat(dot) / toFloat(dots);
    const Pixel at = alongPath(*stop.from, stop.at, share).rounded();
    if (!canvas.view.grownBy(2).contains(at)) continue;
    const Colour open = trial ? palette::kFire[2] : palette::kAmber[3];
    canvas.fill({at.x - 2, at.y - 1, 4, 4}, faded(palette::kInk, .75F));
    canvas.fill({at.x - 1, at.y, 2, 2}, share <= stop.reached ? open : palette::kIron[2]);
  }
}

void writeOnMap(const WorldCanvas& canvas, std::string_view text, Pixel at, Colour colour) {
  canvas.art.font().draw(canvas.target, text, at - canvas.view.corner(),
                         {.colour = colour, .align = Align::Centre});
}

void drawStop(const WorldCanvas& canvas, const StopLook& stop) {
  if (!canvas.view.grownBy(24).contains(stop.at)) return;
  canvas.centre("map_stop", static_cast<int>(stop.frame), stop.at + Pixel{0, 1});
  if (stop.skipped) writeOnMap(canvas, "▶▶", stop.at + Pixel{0, 8}, palette::kIron[3]);
  if (stop.onPar) writeOnMap(canvas, "★", stop.at + Pixel{-12, -8}, palette::kAmber[3]);
  if (stop.ember) canvas.centre("ember", 1, stop.at + Pixel{12, -5});
  if (stop.secret) canvas.centre("map_secret", 0, stop.at + Pixel{12, 7});
  if (stop.price > 0) {
    canvas.fill(Rect{-14, -17, 27, 12}.movedBy(stop.at), faded(palette::kInk, .7F));
    canvas.centre("ember", 1, stop.at + Pixel{-8, -11});
    writeOnMap(canvas, std::to_string(stop.price), stop.at + Pixel{4, -15}, palette::kPaper);
  }
  if (!stop.fresh) return;
  const int bob = roundToInt(std::sin(toFloat(canvas.time) / 12) * 1.6F);
  writeOnMap(canvas, "▼", stop.at + Pixel{1, bob - 15}, palette::kWhite);
}

void drawFires(const WorldCanvas& canvas, const MountainState& state) {
  canvas.centre("map_lantern", state.hour == Hour::Dawn ? 1 : 0, kLantern);
  for (std::size_t index = 0; index < kBeacons.size(); ++index) {
    const Pixel foot = kBeacons.at(index);
    if (index < state.beacons) canvas.stand("spirit_flame", canvas.time / 6 + foot.x, foot - Pixel{0, 5});
    canvas.stand("map_beacon", 0, foot + Pixel{0, 1});
  }
  if (state.beacons < kBeacons.size()) return;
  for (int lantern = 0; lantern < 90; ++lantern) {
    const float risen = toFloat(canvas.time) * (.1F + hashed(lantern) * .14F);
    const Pixel at{hashedBelow(kPicture.width, lantern, 1) + roundToInt(std::sin(risen / 9) * 3),
                   floorMod(hashedBelow(kPicture.height, lantern, 2) - roundToInt(risen), kPicture.height)};
    canvas.fill({at.x, at.y, 3, 4}, palette::kAmber[2]);
    canvas.fill({at.x + 1, at.y + 2, 1, 2}, palette::kAmber[4]);
  }
}

/// The first stop stays in sight, to say that a road is there.
void drawOvercast(const WorldCanvas& canvas, const Overcast& overcast) {
  const Sprite& cloud =
      canvas.art.dissolved("map_cloud", roundToInt((1 - overcast.cover) * Art::kDissolveStages));
  const std::array<Pixel, 5>& road = kSideRoads.at(overcast.sideRoad);
  const int outward = road.front().x < kSummit.x ? -1 : 1;
  for (int index = 4; index > 0; --index) {
    const float drift = std::sin(toFloat(canvas.time) / 150 + toFloat(index * 2)) * 4;
    const int aside = outward * (18 + roundToInt((1 - overcast.cover) * 50));
    cloud.centre(canvas.target, index,
                 road.at(index) + Pixel{aside + roundToInt(drift), -8} - canvas.view.corner());
  }
}

/// Four corners that breathe.
void drawMapCursor(const WorldCanvas& canvas, Pixel at) {
  const int out = 13 + canvas.time / 24 % 2;
  for (const int rim : {1, 0}) {
    for (const Pixel side : {Pixel{-1, -1}, Pixel{1, -1}, Pixel{-1, 1}, Pixel{1, 1}}) {
      const Pixel corner = at + Pixel{side.x * (out + 4), side.y * out - 4};
      const Colour colour = rim > 0 ? palette::kInk : palette::kPaper;
      canvas.fill(Rect{corner.x - (side.x > 0 ? 4 : 0), corner.y, 5, 1}.grownBy(rim), colour);
      canvas.fill(Rect{corner.x, corner.y - (side.y > 0 ? 4 : 0), 1, 5}.grownBy(rim), colour);
    }
  }
}

}  // namespace

Vec2 alongPath(Pixel from, Pixel to, float share) {
  const Vec2 way = vecOf(to - from);
  const float bend = std::sin(share * kPi) * (hashed(to.x, to.y) - .5F) * .4F;
  return vecOf(from) + way * share + Vec2{-way.y, way.x} * bend;
}

void drawMountain(const WorldCanvas& canvas, const MountainState& state) {
  drawLand(canvas, state.hour);
  drawFires(canvas, state);
  for (const Overcast& overcast : state.clouds) drawOvercast(canvas, overcast);
  for (const StopLook& stop : state.stops) drawPathTo(canvas, stop);
  for (const StopLook& stop : state.stops) drawStop(canvas, stop);
  drawSpirit(canvas, state.spirit);
  drawMapCursor(canvas, state.cursor);
}

}  // namespace echoes::gfx::mountain
