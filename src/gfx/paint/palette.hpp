#pragma once

#include "gfx/paint/ramp.hpp"
#include "world/tiles.hpp"

/// The colours that are the same in every act. Each act's own are in its `Theme`.
namespace echoes::gfx::palette {

inline constexpr Colour kClear{};
inline constexpr Colour kBlack = rgb(0x000000);
inline constexpr Colour kWhite = rgb(0xffffff);
/// Outlines.
inline constexpr Colour kInk = rgb(0x090812);
/// Text.
inline constexpr Colour kPaper = rgb(0xf2e8d4);

/// The player.
inline constexpr Ramp kAmber{0x5a2412, 0xc8561a, 0xf8962c, 0xffcb58, 0xfff3c0};
inline constexpr Ramp kBronze{0x2a1214, 0x6a3418, 0xa8602a, 0xe0a050};
inline constexpr Ramp kFire{0x6a1420, 0xd8342a, 0xff7428, 0xffbe48, 0xfff6d0};
/// An echo.
inline constexpr Ramp kCyan{0x0a3550, 0x1283a8, 0x2cc6e4, 0x8af2ff, 0xeaffff};
/// The mirror.
inline constexpr Ramp kViolet{0x2c1458, 0x6a34c0, 0xa060f8, 0xd0a4ff, 0xf8ecff};
inline constexpr Ramp kMint{0x0a3a34, 0x168a62, 0x3cdc94, 0xa4ffcc, 0xf0fff4};
/// What will break.
inline constexpr Ramp kOchre{0x35200f, 0x6e431c, 0xa26c28, 0xcf9c44, 0xf2d284};
inline constexpr Ramp kWood{0x24141a, 0x4c2c28, 0x7c4e38, 0xb08258, 0xecd0a0};
inline constexpr Ramp kIron{0x14141f, 0x2e3044, 0x565c76, 0x98a2b8, 0xeef4fa};
inline constexpr Ramp kGold{0x3c2a2c, 0x806044, 0xc4a068, 0xf4dc98, 0xfffdf0};

inline constexpr std::array<Ramp, world::kAllLetters.size()> kLetters{
    Ramp{0x3a0e1c, 0x861e32, 0xd63a4a, 0xff7c78, 0xffd8c8},
    Ramp{0x142c10, 0x35661a, 0x68b028, 0xb0ec50, 0xf0ffc0},
    Ramp{0x101a4c, 0x203c9c, 0x3c6cec, 0x84acff, 0xdce8ff},
    Ramp{0x40123a, 0x8e2870, 0xe04ea8, 0xff98d4, 0xffe4f4},
};

/// The colours that a plate shares with its doors.
[[nodiscard]] constexpr const Ramp& of(world::Letter letter) {
  return kLetters[static_cast<std::size_t>(letter)];
}

}  // namespace echoes::gfx::palette
