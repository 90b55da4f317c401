#include <gtest/gtest.h>

#include <set>

#include "gfx/paint/mask.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/sprite_text.hpp"

namespace echoes::gfx {
namespace {

TEST(Paint, BlendsOverAddsAndMultiplies) {
  const Colour under{100, 200, 0, 255};
  EXPECT_EQ(blended(under, {200, 0, 0, 128}), (Colour{150, 100, 0, 255}));
  EXPECT_EQ(blended(under, {100, 100, 100, 255}, Blend::Add), (Colour{200, 255, 100, 255}));
  EXPECT_EQ(blended(under, {255, 51, 0, 255}, Blend::Multiply), (Colour{100, 40, 0, 255}));
  EXPECT_EQ(blended({}, {9, 8, 7, 60}), (Colour{9, 8, 7, 60}));
}

TEST(Paint, ABlitIsClippedOnEverySide) {
  Image image(3, 3);
  const Image block(2, 2, palette::kWhite);
  image.blit(block, -1, -1);
  image.blit(block, 2, 2);
  image.blit(block, 40, -40);
  EXPECT_EQ(image, spriteFromText("#.. ... ..#", {palette::kWhite}));
}

TEST(Paint, OutlinesFlipsAndCrops) {
  const Image sprite = spriteFromText("12 3", palette::kAmber);
  EXPECT_EQ(sprite.outlined(palette::kInk), spriteFromText(".kk. k12k k3k. .k..", palette::kAmber));
  EXPECT_EQ(sprite.flipped(), spriteFromText("21 .3", palette::kAmber));
  const Image padded = sprite.cropped({-2, -1, 6, 4});
  EXPECT_EQ(padded.coveredBounds(), (Rect{2, 1, 2, 2}));
  EXPECT_EQ(padded.cropped(padded.coveredBounds()), sprite);
}

TEST(Paint, ASpriteRefusesAnUnknownGlyph) {
  EXPECT_EQ(spriteFromText("e", palette::kAmber, {{'e', palette::kPaper}}).at(0, 0), palette::kPaper);
  EXPECT_THROW((void)spriteFromText("e", palette::kAmber), std::invalid_argument);
}

TEST(Paint, AMaskFindsItsEdges) {
  const Mask mask(3, 3, [](int, int y) { return y > 0; });
  EXPECT_EQ(mask.painted([&](int x, int y) { return palette::kIron.nearest(mask.edge(x, y, 0, -1)); }),
            spriteFromText("... 111 000", palette::kIron));
}

TEST(Paint, DitheringKeepsTheMeanOfAValue) {
  std::set<float> thresholds;
  int total = 0;
  for (int i = 0; i < 16; ++i) {
    thresholds.insert(bayer(i % 4 - 8, i / 4));
    total += ditherStep(2.25F, i % 4, i / 4, 1);
  }
  EXPECT_EQ(thresholds.size(), 16U);
  EXPECT_EQ(total, 36);
}

TEST(Paint, NoiseIsSmoothAcrossZero) {
  for (int i = -300; i < 300; ++i) {
    const float x = toFloat(i) / 100;
    EXPECT_NEAR(noise(x, -x, 5), noise(x + .01F, -x, 5), .02F);
  }
  EXPECT_EQ(floorDiv(-1, 16), -1);
  EXPECT_EQ(floorMod(-1, 16), 15);
}

}  // namespace
}  // namespace echoes::gfx
