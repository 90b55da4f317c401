#include "gfx/mountain/mountain_art.hpp"

#include "gfx/paint/noise.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/paint/sprite_text.hpp"

namespace echoes::gfx::mountain {
namespace {

constexpr Rect kStopFrame{0, 0, 17, 13};
constexpr int kHaloSide = 180;
constexpr Rect kCloudFrame{0, 0, 120, 64};

Image paintMountain(Hour hour) {
  Image picture = paintSky(hour);
  addRock(picture, hour);
  addLandmarks(picture);
  return picture;
}

/// Round for a level and pointed for a trial. It is hollow until it is cleared.
Image paintStop(int frame) {
  const bool trial = frame >= static_cast<int>(StopFrame::TrialShut);
  const auto state = static_cast<StopFrame>(frame % static_cast<int>(StopFrame::TrialShut));
  const Ramp& open = trial ? palette::kFire : palette::kAmber;
  const Ramp& ramp = state == StopFrame::Shut ? palette::kIron : open;
  const auto outAt = [trial](int x, int y) {
    const Vec2 way{toFloat(x - 7) / 7.4F, toFloat(y - 4) / 4.5F};
    return trial ? (std::abs(way.x) + std::abs(way.y)) * .9F : lengthOf(way.x, way.y);
  };
  const Image stop = Image::painted(kStopFrame.width - 2, kStopFrame.height - 2, [&](int x, int y) {
    const float out = outAt(x, y);
    if (out > 1) return outAt(x, y - 2) <= 1 ? ramp[0] : palette::kClear;
    if (out > .62F) return ramp[state == StopFrame::Shut || y > 4 ? 2 : 3];
    return state == StopFrame::Cleared ? ramp[4] : palette::kInk;
  });
  return stop.outlined(palette::kInk);
}

Image paintCloud(int frame) {
  const Ramp ramp{0x2c3860, 0x44527c, 0x64749c, 0x8c9cbc, 0xb4c2d8};
  const auto thickness = [frame](int x, int y) {
    const float out = lengthOf(toFloat(x - 60) / 58, toFloat(y - 34) / (y > 34 ? 22.F : 31.F));
    return 1 - out - fbm(toFloat(x) / 13, toFloat(y) / 9, frame * 3) * .55F + .1F;
  };
  return Image::painted(kCloudFrame.width, kCloudFrame.height, [&](int x, int y) {
    const float here = thickness(x, y);
    if (here < (y > 34 ? (bayer(x, y) + .5F) * .2F : 0)) return palette::kClear;
    return ramp.dithered(2.1F + (here - thickness(x + 2, y - 3)) * 7, x, y);
  });
}

/// Dark, or lit with a halo.
Image paintSummitLantern(int frame) {
  const Image cage = spriteFromText(
      "......1...... ......2...... .....232..... ...2233322... .12222333322. 1111222222221 .1aa1bbb1ba2. "
      ".1ab1bcb1bb2. .1ab1ccc1bb2. .1ab1ccc1bb2. .1ab1ccc1bb2. .1aa1bcb1ba2. ..1a1bbb1a2.. ..112222222.. "
      "....11222.... ......2......",
      palette::kBronze,
      {{'a', frame > 0 ? palette::kAmber[2] : palette::kIron[0]},
       {'b', frame > 0 ? palette::kAmber[3] : palette::kIron[1]},
       {'c', frame > 0 ? palette::kWhite : palette::kIron[1]}});
  Image image = Image::painted(kHaloSide, kHaloSide, [frame](int x, int y) {
    const Vec2 way = vecOf(Pixel{x - kHaloSide / 2, y - kHaloSide / 2});
    const float rays = 1 + .14F * std::cos(std::atan2(way.y, way.x) * 12);
    const float glow = std::max(0.F, 1 - lengthOf(way.x, way.y) * 2.3F / kHaloSide / rays);
    return faded(palette::kAmber[3], toFloat(frame * ditherStep(glow * glow * 7, x, y, .6F)) / 8);
  });
  image.blit(centredIn(kHaloSide, kHaloSide, cage.enlarged(2).outlined(palette::kInk)), 0, 0);
  return image;
}

Image paintBeacon(int /*frame*/) {
  return spriteFromText("3.3.3.3 2222222 .12221. ..121.. ...1... ..121..", palette::kIron)
      .outlined(palette::kInk);
}

Image paintSecretMark(int /*frame*/) {
  return spriteFromText("..4.. .343. .333. 23332 ..4..", palette::kCyan).outlined(palette::kInk);
}

}  // namespace

std::vector<Slot> slots() {
  return {
      {"map_night", kPicture.width, kPicture.height, 1, "the map of the mountain, until the lantern is lit",
       [](int /*frame*/) { return paintMountain(Hour::Night); }},
      {"map_dawn", kPicture.width, kPicture.height, 1, "the same once it is lit",
       [](int /*frame*/) { return paintMountain(Hour::Dawn); }},
      {"map_stop", kStopFrame.width, kStopFrame.height, static_cast<int>(StopFrame::TrialCleared) + 1,
       "a level on the map: shut, open and cleared, and then the same for a trial", paintStop},
      {"map_cloud", kCloudFrame.width, kCloudFrame.height, 3, "what hides a side road until it opens",
       paintCloud},
      {"map_lantern", kHaloSide, kHaloSide, 2, "the great lantern on the map: dark, and lit",
       paintSummitLantern},
      {"map_beacon", 9, 8, 1, "a basket on the map, for a fire that embers light", paintBeacon},
      {"map_secret", 7, 7, 1, "marks a level whose secret is found", paintSecretMark}};
}

}  // namespace echoes::gfx::mountain
