#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace echoes::base {

/// What a pack can recolour: all behind the play plane, the masonry, and what grows or settles on it.
enum class ScenePart : std::uint8_t { Air, Stone, Growth };
inline constexpr std::array kSceneParts{ScenePart::Air, ScenePart::Stone, ScenePart::Growth};

/// A colour as 0xRRGGBB. Only its hue and its strength count: a part stays as light or dark as it was.
enum class Tint : std::uint32_t {};

/// A part with no tint has its theme's colours.
class Tints {
 public:
  [[nodiscard]] std::optional<Tint>& operator[](ScenePart part) {
    return tints_[static_cast<std::size_t>(part)];
  }
  [[nodiscard]] std::optional<Tint> operator[](ScenePart part) const {
    return tints_[static_cast<std::size_t>(part)];
  }

  bool operator==(const Tints&) const = default;

 private:
  std::array<std::optional<Tint>, kSceneParts.size()> tints_;
};

}  // namespace echoes::base
