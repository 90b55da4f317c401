
#include <algorithm>

#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/building_shapes.hpp"
#include "gfx/paint/sprite_text.hpp"

namespace echoes::gfx::design {
namespace {

/// `colour` at one of `steps` opacities up to `most`, chosen by `strength`, 0..1.
Colour inSteps(Colour colour, float strength, int steps, float most, Pixel at) {
  const int step = std::clamp(ditherStep(strength * toFloat(steps), at.x, at.y, .4F), 0, steps);
  return step == 0 ? Colour{} : faded(colour, most * toFloat(step) / toFloat(steps));
}

}  // namespace

const BackdropDesign& designOf(Theme theme) {
  constexpr base::PerTheme kDesigns{mossgate, cistern,   mirrorCourt, cinderDeep, firstLight,
                                    sandfall, playhouse, cloudGarden, rimehold,   farSide};
  return kDesigns[theme]();
}

std::string slotName(Theme theme, std::string_view part) {
  std::string name(base::kThemeNames[theme]);
  std::ranges::replace(name, '-', '_');
  return name.append("_").append(part);
}

Image paintVista(Theme theme, const Vista& vista) {
  constexpr int kFadedColumns = 24;
  Layer layer(kVista, designOf(theme).air);
  vista.paint(layer);
  Image image = melted(layer.finish(designOf(theme).paints));
  for (int y = 0; y < image.height(); ++y) {
    for (int in = 0; in < kFadedColumns; ++in) {
      for (const int x : {in, image.width() - 1 - in})
        image.set(x, y, faded(image.at(x, y), toFloat(in) / kFadedColumns));
    }
  }
  return image;
}

Image paintShafts(Theme theme) {
  const Shafts& shafts = designOf(theme).shafts;
  return Image::painted(kShafts.width, kShafts.height, [&](int x, int y) {
    const float down = toFloat(y + kShafts.y) - shafts.source.y;
    if (down < 0) return Colour{};
    const float across = (toFloat(x + kShafts.x) - shafts.source.x - down * shafts.slant) /
                         (shafts.halfWidth * (1 + down / shafts.spread));
    if (abs(across) > 1) return Colour{};
    const float beams = smoothstep((noise(across * 6, 0, 5) - .3F) * 4) * .8F + .2F;
    const float edges =
        smoothstep((1 - abs(across)) * 6) * smoothstep(toFloat(std::min(x, kShafts.width - x)) / 30);
    const float fade = smoothstep(down / 30) * smoothstep(toFloat(kShafts.height - y) / 150);
    return inSteps(kThemeColours[theme].haze[7], beams * edges * fade, 6, shafts.opacity, {x, y});
  });
}

Image paintDimming(Theme theme) {
  const Colour haze = designOf(theme).dimming;
  return Image::painted(kDimming.width, kDimming.height, [=](int x, int y) {
    const float out = lengthOf(toFloat(x) / kDimming.width * 2 - 1, toFloat(y) / kDimming.height * 2 - 1);
    return faded(haze, smoothstep((1 - out) * 1.5F));
  });
}

Image paintMist(Theme theme) {
  const auto wisps = [](int x, int y) { return noise(toFloat(x) / 58 + toFloat(y) / 30, toFloat(y) / 8, 2); };
  return Image::painted(kMist.width, kMist.height, [&](int x, int y) {
    const float joining = smoothstep(toFloat(x - kMist.width + 64) / 64);
    const float wisp =
        joining == 0 ? wisps(x, y) : std::lerp(wisps(x, y), wisps(x - kMist.width, y), joining);
    const float body = 1 - squared(toFloat(y) / kMist.height * 2 - 1);
    return inSteps(kThemeColours[theme].haze.smooth(5.9F), (wisp * 1.5F - .35F) * body, 4, .34F, {x, y});
  });
}

Image paintHanging(Theme theme, int variant) {
  const Hangings& hangings = designOf(theme).hangings;
  const Ramp& haze = kThemeColours[theme].haze;
  const Ramp ramp{haze[1], haze.smooth(1.6F), haze.smooth(2.5F), haze.smooth(3.5F), haze.smooth(6.5F)};
  Image image(kHanging.width, kHanging.height);
  // Plants are seeded by their roots, so each variant grows in a place of its own.
  const Pixel root{variant * 31, 0};
  Brush brush(image, root - Pixel{kHanging.width / 2, 0});
  if (variant % 3 != 0) {
    hangings.strand(brush, root, kHanging.height - 2, ramp);
    return image;
  }
  const Image pendant = spriteFromText(hangings.pendant, ramp);
  plants::chain(brush, root, kHanging.height - pendant.height(), ramp);
  brush.stamp(pendant, root.x - pendant.width() / 2, kHanging.height - pendant.height());
  return image;
}

Image paintSpeck(Theme theme, int frame) {
  const Weather& weather = designOf(theme).weather;
  const int size = frame / 2;
  Image image(kSpeck.width, kSpeck.height);
  image.blit(spriteFromText(weather.specks[frame], weather.colours), 0, 0, Blend::Over,
             .36F + .17F * toFloat(size));
  return image;
}

Image paintBird(Colour colour, int frame) {
  constexpr std::array<std::string_view, kBirdFrames> kPoses{
      "#.....# .##.##. ...#...", ". ###.### ...#...", ". ..#.#.. .#.#.#. #.....#", ". .##.##. #..#..#"};
  return spriteFromText(kPoses[frame], Ramp{colour}).cropped(kBird);
}

Image melted(Image layer) {
  constexpr int kRows = 36;
  for (int up = 0; up < kRows; ++up) {
    const int y = layer.height() - 1 - up;
    for (int x = 0; x < layer.width(); ++x) layer.set(x, y, faded(layer.at(x, y), toFloat(up) / kRows));
  }
  return layer;
}

}  // namespace echoes::gfx::design
