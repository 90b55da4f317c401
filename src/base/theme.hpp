#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace echoes::base {

/// A look and its music, in the order of the acts.
enum class Theme : std::uint8_t {
  Mossgate,
  Cistern,
  MirrorCourt,
  CinderDeep,
  FirstLight,
  Sandfall,
  Playhouse,
  CloudGarden,
  Rimehold,
  FarSide,
};
inline constexpr Theme kDefaultTheme = Theme::Mossgate;
inline constexpr std::size_t kThemeCount = static_cast<std::size_t>(Theme::FarSide) + 1;

/// One value for each theme, in the order of the enum. Leaving a theme out fails the build.
template <typename Value>
class PerTheme {
 public:
  constexpr PerTheme(Value mossgate, Value cistern, Value mirrorCourt, Value cinderDeep, Value firstLight,
                     Value sandfall, Value playhouse, Value cloudGarden, Value rimehold, Value farSide)
      : values_{std::move(mossgate),   std::move(cistern),  std::move(mirrorCourt), std::move(cinderDeep),
                std::move(firstLight), std::move(sandfall), std::move(playhouse),   std::move(cloudGarden),
                std::move(rimehold),   std::move(farSide)} {}

  [[nodiscard]] constexpr const Value& operator[](Theme theme) const {
    return values_[static_cast<std::size_t>(theme)];
  }
  [[nodiscard]] constexpr const auto& all() const { return values_; }

 private:
  std::array<Value, kThemeCount> values_;
};

inline constexpr std::array kThemes =
    PerTheme(Theme::Mossgate, Theme::Cistern, Theme::MirrorCourt, Theme::CinderDeep, Theme::FirstLight,
             Theme::Sandfall, Theme::Playhouse, Theme::CloudGarden, Theme::Rimehold, Theme::FarSide)
        .all();
/// As level files and asset slots spell them.
inline constexpr PerTheme<std::string_view> kThemeNames{
    "mossgate", "cistern",   "mirror-court", "cinder-deep", "first-light",
    "sandfall", "playhouse", "cloud-garden", "rimehold",    "far-side"};

[[nodiscard]] constexpr std::optional<Theme> themeNamed(std::string_view name) {
  for (const Theme theme : kThemes) {
    if (kThemeNames[theme] == name) return theme;
  }
  return std::nullopt;
}

}  // namespace echoes::base
