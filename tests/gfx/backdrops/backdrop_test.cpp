#include "gfx/backdrops/backdrop.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/cutscenes/cutscene.hpp"
#include "gfx/paint/palette.hpp"

namespace echoes::gfx {
namespace {

/// Painting the layers is most of the time that these tests take, so they share them.
const Art& sceneryArt() {
  static const Art kArt;
  return kArt;
}

Image backdropBehind(const Backdrop& backdrop, Rect view, int time = 0, Colour under = palette::kBlack) {
  Canvas canvas(view.width, view.height);
  canvas.clear(under);
  backdrop.draw(canvas, view, time);
  return canvas.read();
}

Image frameOfCutscene(const Cutscene& cutscene, int time) {
  Canvas canvas;
  cutscene.draw(canvas, time);
  return canvas.read();
}

/// The share of pixels for which `holds` is true.
template <typename Test>
double shareOfPixels(const Image& image, Test holds) {
  return static_cast<double>(std::ranges::count_if(image.pixels(), holds)) /
         static_cast<double>(image.pixels().size());
}

/// The mean over pixels of the summed differences of red, green and blue.
double colourDistance(const Image& one, const Image& other) {
  double sum = 0;
  for (std::size_t i = 0; i < one.pixels().size(); ++i) {
    const Colour a = one.pixels()[i];
    const Colour b = other.pixels()[i];
    sum += std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
  }
  return sum / static_cast<double>(one.pixels().size());
}

TEST(Backdrop, CoversAnyViewOfAnyMap) {
  for (const Theme theme : base::kThemes) {
    for (const int side : {3, 31, 512}) {
      const Backdrop backdrop(sceneryArt(), theme, world::TileGrid(side, side));
      for (const Rect view : {kScreen.movedBy({-900, -700}), kScreen.movedBy({7712, 7922}),
                              Rect{0, 0, 1300, 40}, Rect{9, 9, 40, 900}}) {
        EXPECT_TRUE(backdropBehind(backdrop, view) == backdropBehind(backdrop, view, 0, palette::kWhite))
            << base::kThemeNames[theme] << ", " << side << " tiles, at " << view.x;
      }
    }
  }
}

TEST(Backdrop, DependsOnlyOnPlaceAndTime) {
  const world::TileGrid grid(90, 40);
  const Rect view = kScreen.movedBy({300, 120});
  for (const Theme theme : base::kThemes) {
    const Backdrop travelled(sceneryArt(), theme, grid);
    const Image later = backdropBehind(travelled, view, 500);
    const Image first = backdropBehind(Backdrop(sceneryArt(), theme, grid), view, 70);
    EXPECT_TRUE(backdropBehind(travelled, view, 70) == first) << base::kThemeNames[theme];
    EXPECT_FALSE(later == first) << base::kThemeNames[theme];
  }
}

TEST(Backdrop, NoTwoScreensAcrossOrDownTheLargestMapAreAlike) {
  const Backdrop backdrop(sceneryArt(), Theme::Cistern, world::TileGrid(512, 512));
  for (const Pixel stride : {Pixel{833, 0}, Pixel{0, 610}}) {
    std::vector<Image> seen;
    for (int i = 0; i < 8; ++i) {
      const Image screen = backdropBehind(backdrop, kScreen.movedBy({stride.x * i, stride.y * i}));
      for (const Image& earlier : seen) EXPECT_GT(colourDistance(screen, earlier), 3) << i;
      seen.push_back(screen);
    }
  }
}

TEST(Backdrop, EveryActIsFarFromEveryOther) {
  std::vector<Image> seen;
  for (const Theme theme : base::kThemes) {
    const Image screen = backdropBehind(Backdrop(sceneryArt(), theme, 0), kScreen);
    for (const Image& earlier : seen)
      EXPECT_GT(colourDistance(screen, earlier), 50) << base::kThemeNames[theme];
    seen.push_back(screen);
  }
}

TEST(Backdrop, BelowTheLandmarkItIsDarkerThanAnyFloor) {
  for (const Theme theme : base::kThemes) {
    const Image low = backdropBehind(Backdrop(sceneryArt(), theme, 0), kScreen).cropped({0, 180, 480, 90});
    EXPECT_LT(shareOfPixels(
                  low, [&](Colour colour) { return luma(colour) >= luma(kThemeColours[theme].stone[7]); }),
              .002)
        << base::kThemeNames[theme];
  }
}

TEST(Backdrop, AnyStoreyOfAPillarMeetsAnyOther) {
  for (const Theme theme : base::kThemes) {
    const Sprite& storeys = sceneryArt().sprite(design::slotName(theme, "near"));
    const auto rowOf = [&](int frame, int y) {
      return storeys.sheet().image().cropped({storeys.part(frame).x, y, storeys.width(), 1}).coveredBounds();
    };
    for (int frame = 0; frame < design::kStoreys; ++frame) {
      EXPECT_NEAR(rowOf(frame, 0).x, rowOf(0, storeys.height() - 1).x, 2)
          << base::kThemeNames[theme] << frame;
      EXPECT_NEAR(rowOf(frame, storeys.height() - 1).right(), rowOf(0, 0).right(), 2)
          << base::kThemeNames[theme] << frame;
    }
  }
}

TEST(Backdrop, OverridesReplaceEveryLayerAtOnce) {
  Art art;
  const Backdrop backdrop(art, Theme::CinderDeep, 0);
  SpriteOverrides overrides;
  for (const Slot& slot : backdropSlots()) {
    if (slot.name.starts_with("cinder_deep")) overrides[slot.name] = Image(slot.width, slot.height);
  }
  overrides["cinder_deep_far"] = Image(design::kFar.width, design::kFar.height, rgb(0x123456));
  art.setOverrides(overrides);
  EXPECT_TRUE(backdropBehind(backdrop, kScreen) == Image(kScreen.width, kScreen.height, rgb(0x123456)));
}

TEST(Cutscene, EachMovesAndLeavesADarkPlaceForWords) {
  std::vector<Cutscene> cutscenes;
  cutscenes.push_back(Cutscene::title(sceneryArt()));
  for (const Theme theme : base::kThemes) cutscenes.push_back(Cutscene::actCard(sceneryArt(), theme));
  cutscenes.push_back(Cutscene::title(sceneryArt(), {true, true, true}));
  for (const Cutscene& cutscene : cutscenes) {
    const Image settled = frameOfCutscene(cutscene, 900);
    EXPECT_FALSE(settled == frameOfCutscene(cutscene, 930));
    EXPECT_LT(
        shareOfPixels(settled.cropped(cutscene.textArea()), [](Colour colour) { return luma(colour) > 128; }),
        .04);
  }
}

TEST(Icon, FillsTheSizeAskedForAndShowsTheSpirit) {
  for (const int size : {16, 32, 48, 180, 256}) {
    const Image icon = paintIcon(size);
    EXPECT_EQ(icon.coveredBounds(), (Rect{0, 0, size, size}));
    EXPECT_EQ(icon.at(0, 0).a, 0);
    EXPECT_GT(shareOfPixels(icon, [](Colour colour) { return colour.r > 200 && colour.b < 200; }), .1)
        << size;
  }
}

}  // namespace
}  // namespace echoes::gfx
