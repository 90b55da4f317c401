#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>

#include "gfx/cutscenes/ending_animation.hpp"
#include "gfx/cutscenes/homecoming.hpp"

namespace echoes::gfx {
namespace {

template <typename Picture>
Image frameOfEnding(const Picture& picture, int time) {
  Canvas canvas;
  picture.draw(canvas, time);
  return canvas.read();
}

template <typename Picture>
void expectMovingWithADarkPlaceForWords(const Picture& picture, int time) {
  const Image frame = frameOfEnding(picture, time);
  EXPECT_FALSE(frame == frameOfEnding(picture, time + 30));
  const Image words = frame.cropped(ending::kWords);
  const auto bright = std::ranges::count_if(words.pixels(), [](Colour colour) { return luma(colour) > 128; });
  EXPECT_LT(bright, std::ssize(words.pixels()) * 4 / 100) << time;
}

TEST(Endings, MoveAndLeaveADarkPlaceForWordsAndDifferWithEveryEmber) {
  const Art art;
  const ending::Sunrise plain(art, false);
  const ending::Sunrise crowned(art, true);
  expectMovingWithADarkPlaceForWords(plain, ending::kFarewell);
  expectMovingWithADarkPlaceForWords(crowned, ending::kFarewell);
  const homecoming::Picture keepers(art, false);
  for (const int time : {homecoming::kBeam + 100, homecoming::kRest})
    expectMovingWithADarkPlaceForWords(keepers, time);

  const Image one = frameOfEnding(plain, ending::kEnd);
  const Image other = frameOfEnding(crowned, ending::kEnd);
  std::size_t differing = 0;
  for (std::size_t pixel = 0; pixel < one.pixels().size(); ++pixel)
    differing += one.pixels()[pixel] == other.pixels()[pixel] ? 0 : 1;
  EXPECT_GT(differing, one.pixels().size() / 2);
}

}  // namespace
}  // namespace echoes::gfx
