#include <cmath>

#include "gfx/mountain/mountain_art.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx::mountain {
namespace {

constexpr Ramp kNightSky{0x070818, 0x0b0e26, 0x101636, 0x172048, 0x202c5a,
                         0x2c3c6c, 0x3e5280, 0x587096, 0x8298b4, 0xc4d4e0};
constexpr Ramp kDawnSky{0x141b3c, 0x222c5a, 0x363c74, 0x544c88, 0x7c5c94,
                        0xac7096, 0xd88c90, 0xf4b090, 0xffd8a4, 0xfff4d4};
/// Where the moon hangs, or the sun rises.
constexpr Pixel kSkyLight{528, 196};

float valueOfAir(int x, int y, Hour hour) {
  const float out = lengthOf(toFloat(x - kSkyLight.x), toFloat(y - kSkyLight.y));
  if (out < 17) {
    const bool crater = hour == Hour::Night && noise(toFloat(x) / 5, toFloat(y) / 5, 3) > .66F;
    return crater ? 8 : 9;
  }
  const float height = toFloat(y) / 560;
  const float streak =
      noise(toFloat(x) / 90, toFloat(y) / 7, 5) * noise(toFloat(x) / 200, toFloat(y) / 60, 6);
  const float glow = hour == Hour::Night ? 2.4F * 40 / (out + 24) : 4.6F * 90 / (out + 75);
  return .3F + height * (hour == Hour::Night ? 4.F : 5.F) + glow + (streak > .42F ? .7F : 0);
}

/// The skyline of a range, as a row of the picture.
float skylineOfRange(int x, int range) {
  const float along = toFloat(x + range * 400) / toFloat(70 + range * 20);
  const float peaks =
      std::abs(noise(along, 0, range) * 2 - 1) + .3F * std::abs(noise(along * 3.3F, 1, range) * 2 - 1);
  return toFloat(400 + range * 62) + peaks * 70;
}

/// Banks of cloud, each with a lit rim, from the ranges' feet down.
void addCloudSea(Image& picture, const Ramp& ramp) {
  for (int bank = 0; bank < 7; ++bank) {
    for (int x = 0; x < picture.width(); ++x) {
      const float along = toFloat(x + bank * 97);
      const float puffs = std::abs(std::sin(along / 19 + noise(along / 50, 0, bank) * 4)) * 7;
      const int top = 556 + bank * 24 - roundToInt(puffs + noise(along / 70, 1, bank) * 22);
      for (int y = top; y < top + 70; ++y) {
        const float value = 6.6F - toFloat(bank) * .35F - std::min(toFloat(y - top) / 9, 2.F);
        picture.set(x, y, ramp.dithered(value, x, y));
      }
    }
  }
}

}  // namespace

Image paintSky(Hour hour) {
  constexpr int kLowestSky = 600;
  const Ramp& ramp = hour == Hour::Night ? kNightSky : kDawnSky;
  Image picture(kPicture.width, kPicture.height, ramp[2]);
  for (int x = 0; x < kPicture.width; ++x) {
    const float distant = skylineOfRange(x, 0);
    const float nearer = skylineOfRange(x, 1);
    for (int y = 0; y < kLowestSky; ++y) {
      float value = valueOfAir(x, y, hour);
      if (value < 3.2F && hashed(x, y, 9) < .004F) value += 2 + hashed(y, x) * 5;
      if (toFloat(y) > distant) value = 3 + (toFloat(y) - distant) / 70;
      if (toFloat(y) > nearer) value = 2.1F + (toFloat(y) - nearer) / 40;
      picture.set(x, y, ramp.dithered(value, x, y));
    }
  }
  addCloudSea(picture, ramp);
  return picture;
}

}  // namespace echoes::gfx::mountain
