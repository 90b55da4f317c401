#include "base/flag_set.hpp"

#include <gtest/gtest.h>

#include <cstdint>

namespace echoes::base {
namespace {

enum class Eight : std::uint8_t { F0, F1, F2, F3, F4, F5, F6, F7 };
enum class Nine : std::uint8_t { F0, F1, F2, F3, F4, F5, F6, F7, F8 };

static_assert(FitsIn<Eight, std::uint8_t> && !FitsIn<Nine, std::uint8_t> && FitsIn<Nine, std::uint16_t>);

TEST(FlagSet, HoldsTheLastFlagThatFits) {
  FlagSet<Eight, std::uint8_t> set{Eight::F7, Eight::F0};
  set.remove(Eight::F0);
  EXPECT_EQ(set.bits(), 0x80);
}

}  // namespace
}  // namespace echoes::base
