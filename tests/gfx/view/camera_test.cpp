#include "gfx/view/camera.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace echoes::gfx {
namespace {

TEST(Camera, NeverJittersAtAnyRefreshRate) {
  for (const int hertz : {60, 75, 144}) {
    Camera camera({0, 0, 4000, 272}, kScreen, {600, 200});
    int step = 0;
    int lastView = camera.view().x;
    std::set<int> placesOnScreen;
    const auto xAt = [](float time) { return 600 + std::min(time, 400.F) * 1.75F; };
    for (int frame = 1; frame < hertz * 9; ++frame) {
      const float time = toFloat(frame * 60) / toFloat(hertz);
      while (toFloat(step) < time) camera.follow({xAt(toFloat(++step)), 200}, true, {});
      const float fraction = 1 - (toFloat(step) - time);
      const int view = camera.view(fraction).x;
      EXPECT_GE(view, std::exchange(lastView, view)) << hertz;
      const float spirit = between({xAt(toFloat(step - 1)), 0}, {xAt(toFloat(step)), 0}, fraction).x;
      if (time > 120 && time < 400) placesOnScreen.insert(roundToInt(spirit) - view);
    }
    EXPECT_EQ(placesOnScreen.size(), 1) << hertz;
  }
}

TEST(Camera, HoldsStillThroughAJumpAndLooksNoFurtherThanTheMap) {
  const Rect map{0, 0, 1600, 1600};
  Camera camera(map, kScreen, {800, 800});
  const Rect rest = camera.view();
  for (int step = 0; step <= 42; ++step) {
    camera.follow({800, 800 - 43 * std::sin(toFloat(step) / 42 * 3.14F)}, step == 42, {});
    EXPECT_EQ(camera.view(1), rest);
  }
  for (int step = 0; step < 150; ++step) camera.follow({800, 800}, true, {-5000, 5000});
  EXPECT_EQ(camera.view(1).corner(), (Pixel{0, map.bottom() - kScreen.height}));
  EXPECT_EQ(Camera({0, 0, 160, 70}, kScreen, {8, 8}).view().corner(), (Pixel{-160, -100}));
}

}  // namespace
}  // namespace echoes::gfx
