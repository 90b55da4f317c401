#include "editor/document/history.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <vector>

#include "base/rng.hpp"

namespace echoes::editor {
namespace {

TEST(UndoHistory, FiveHundredFlipsOfTheLargestMapAreSmallAndCanAllBeUndone) {
  std::string map;
  for (int row = 0; row < 512; ++row)
    map += std::string(row % 97, '#') + std::string(512 - row % 97, '.') + "\n";
  const std::array<std::string, 2> sides{map, std::string(map.rbegin(), map.rend())};
  History history(map);
  for (int flip = 1; flip <= 500; ++flip) history.change(sides.at(flip % 2));
  EXPECT_LT(history.bytesHeld(), 4'000'000U);
  int undone = 0;
  for (; history.canUndo(); ++undone) history.undo();
  EXPECT_EQ(undone, 500);
  EXPECT_EQ(history.text(), map);
}

TEST(UndoHistory, PastItsLimitOnlyTheOldestStepsAreForgotten) {
  constexpr std::size_t kLimit = 20'000;
  base::Rng random(1);
  std::vector<std::string> texts{""};
  History history("", kLimit);
  for (int step = 0; step < 100; ++step) {
    std::string& text = texts.emplace_back(1000, ' ');
    std::ranges::generate(text, [&] { return static_cast<char>(random.below(step % 2 == 0 ? 256 : 4)); });
    history.change(text);
    EXPECT_LE(history.bytesHeld(), kLimit);
  }
  std::size_t at = texts.size() - 1;
  while (history.canUndo()) {
    history.undo();
    EXPECT_EQ(history.text(), texts[--at]);
  }
  EXPECT_LT(at, 85U);
  EXPECT_GT(at, 0U);
}

}  // namespace
}  // namespace echoes::editor
