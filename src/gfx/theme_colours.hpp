#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "gfx/paint/ramp.hpp"

namespace echoes::gfx {

/// The look of an act, and the index of its row in `kThemes`.
enum class Theme : std::uint8_t { Mossgate, Cistern, MirrorCourt, CinderDeep, FirstLight };

struct ThemeInfo {
  Theme theme;
  /// As a level file spells it.
  std::string_view name;
  /// Everything behind the play plane: values 0 to 9.
  Ramp haze;
  /// Masonry: 0 to 7.
  Ramp stone;
  /// What grows or settles on it: 0 to 4.
  Ramp moss;
};

// clang-format off
inline constexpr auto kThemes = std::to_array<ThemeInfo>({
    {Theme::Mossgate, "mossgate",
     {0x090d20, 0x0e1630, 0x142242, 0x1a3054, 0x214167, 0x2b567b, 0x3b718f, 0x5595a6, 0x82bec0, 0xcdeee0},
     {0x07070f, 0x10111f, 0x1c1d31, 0x2c2d46, 0x41435e, 0x5c6079, 0x81879a, 0xb4bcc2},
     {0x0d2226, 0x16413a, 0x256b45, 0x4f9c4a, 0xa2d465}},
    {Theme::Cistern, "cistern",
     {0x030b12, 0x05141c, 0x071f26, 0x0a2c30, 0x0f3d3b, 0x175247, 0x276c54, 0x489068, 0x88bc88, 0xdcecb4},
     {0x06070a, 0x101217, 0x1d2028, 0x2e323c, 0x454a54, 0x62686e, 0x8c928e, 0xc0c6b8},
     {0x141e12, 0x2c3a18, 0x526420, 0x86942e, 0xc4cc5c}},
    {Theme::MirrorCourt, "mirror-court",
     {0x0e0a1e, 0x16102c, 0x20163a, 0x2d1c47, 0x3e2352, 0x562d5d, 0x763b67, 0xa05272, 0xd07c84, 0xfac8b0},
     {0x080712, 0x121226, 0x1e203c, 0x2e3356, 0x444c74, 0x616c94, 0x8b96b6, 0xc2cae0},
     {0x241230, 0x4c204a, 0x843563, 0xc46488, 0xffb0be}},
    {Theme::CinderDeep, "cinder-deep",
     {0x0c060c, 0x150910, 0x200c14, 0x2e0f17, 0x40131a, 0x58191c, 0x7a241e, 0xa63a20, 0xd8622c, 0xf8a650},
     {0x060508, 0x100e14, 0x1c1921, 0x2b2730, 0x403a44, 0x5b545c, 0x837b7e, 0xb8afa8},
     {0x1c1416, 0x38282a, 0x5e4a48, 0x94807a, 0xd4c4b4}},
    {Theme::FirstLight, "first-light",
     {0x141b38, 0x1b2648, 0x24335a, 0x2f426c, 0x3e5480, 0x566a96, 0x8585a8, 0xc0a0ac, 0xf0c4ac, 0xfff2d0},
     {0x0b0b19, 0x16172b, 0x24253f, 0x373755, 0x504d6c, 0x706a86, 0x9990a4, 0xc8bfc4},
     {0x303a64, 0x6070a0, 0x9cb0d6, 0xd6e2f4, 0xffffff}},
});
// clang-format on

[[nodiscard]] constexpr const ThemeInfo& infoOf(Theme theme) {
  return kThemes[static_cast<std::size_t>(theme)];
}

[[nodiscard]] constexpr std::optional<Theme> themeNamed(std::string_view name) {
  for (const ThemeInfo& info : kThemes) {
    if (info.name == name) return info.theme;
  }
  return std::nullopt;
}

}  // namespace echoes::gfx
