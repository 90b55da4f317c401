#include <gtest/gtest.h>

#include <vector>

#include "gfx/art.hpp"

namespace echoes::gfx {
namespace {

TEST(KeptSheets, ThoseLongestUnusedAreForgottenPastTheLimitAndPaintedAgain) {
  constexpr Colour kBlue = rgb(0x336699);
  const auto plain = [=](int /*frame*/) {
    return Image::painted(1500, 1000, [=](int /*x*/, int /*y*/) { return kBlue; });
  };
  const std::vector<Slot> slots{{"a", 1500, 1000, 1, "a sheet", plain},
                                {"b", 1500, 1000, 1, "a sheet", plain},
                                {"c", 1500, 1000, 1, "a sheet", plain},
                                {"d", 1500, 1000, 1, "a sheet", plain}};
  Art art(slots);
  for (const Slot& slot : slots) static_cast<void>(art.sprite(slot.name));
  art.trim();
  EXPECT_EQ(art.keptPixels(), 6'000'000U) << "all are in use";
  const Sprite* used = &art.sprite("a");
  art.trim();
  EXPECT_EQ(art.keptPixels(), 4'500'000U);
  EXPECT_EQ(&art.sprite("a"), used);
  EXPECT_EQ(art.keptPixels(), 4'500'000U);
  EXPECT_EQ(art.sprite("b").sheet().image().at(7, 7), kBlue);
}

}  // namespace
}  // namespace echoes::gfx
