#include "platform/window/screen.hpp"

#include <gtest/gtest.h>

namespace echoes::platform {
namespace {

Screen screenOf(Size points, double density) {
  return {{static_cast<int>(points.width * density), static_cast<int>(points.height * density)}, density};
}

TEST(AFilledScreen, HasEvenPixelsWhereThatLeavesRoom) {
  EXPECT_EQ(screenOf({844, 390}, 3).filled(), (Viewport{0, 0, 2532, 1172, {633, 293}}));
  EXPECT_EQ(screenOf({390, 844}, 2).filled(), (Viewport{0, 0, 780, 1689, {260, 563}}));
  EXPECT_EQ(screenOf({1024, 768}, 2).filled(), (Viewport{0, 0, 2048, 1536, {512, 384}}));
  EXPECT_EQ(screenOf({320, 568}, 2).filled().canvas, (Size{267, 474}));
}

TEST(AFilledScreen, IsCoveredAndLegibleWhateverItsSize) {
  for (const double density : {1., 1.5, 2., 2.625, 3., 3.5}) {
    for (int width = 1; width < 1400; width += 37) {
      for (int height = 1; height < 1400; height += 41) {
        const Screen screen = screenOf({width, height}, density);
        const Viewport viewport = screen.filled();
        ASSERT_GE(screen.pointsPerPixel(viewport), kLeastPointsPerPixel - 1e-9);
        ASSERT_GE(viewport.width, screen.pixels.width);
        ASSERT_GE(viewport.height, screen.pixels.height);
        ASSERT_LE(viewport.width, screen.pixels.width + viewport.scale() + 2);
      }
    }
  }
}

TEST(AScreen, KeepsACanvasOfAGivenSizeInsideItsInsets) {
  const Screen screen{.pixels = {1060, 560}, .insets = {.left = 100, .bottom = 20}};
  const Viewport viewport = screen.fitting(kCanvasSize, Scaling::Fit);
  EXPECT_EQ(viewport, (Viewport{100, 0, 960, 540}));
  EXPECT_EQ(screen.insetsOn(viewport), Insets{});
  EXPECT_EQ(screen.insetsOn(screen.filled()), (Insets{.left = 50, .bottom = 10}));
}

}  // namespace
}  // namespace echoes::platform
