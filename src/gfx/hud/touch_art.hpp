#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "gfx/art.hpp"

namespace echoes::gfx {

enum class TouchShape : std::uint8_t { Left, Right, Up, Down, AmberDisc, CyanDisc, Plate };
/// The frames of the slot "touch_icons".
enum class TouchIcon : std::uint8_t { Jump, Echo, Retry, Menu, Rewind, Hurry, Look, Hint };

struct TouchFace {
  TouchShape shape = TouchShape::Plate;
  /// An arrow has neither.
  std::optional<TouchIcon> icon;
  std::string word;
};

/// Draws touch controls: glass in a metal rim, like the lantern. Each size is painted once.
class TouchArt {
 public:
  /// `alpha` is 0..1.
  void draw(Canvas& canvas, const Art& art, const TouchFace& face, Rect box, bool lit, float alpha) const;

 private:
  /// By shape, width, height and whether it is lit.
  mutable std::map<std::tuple<TouchShape, int, int, bool>, Texture> bodies_;
};

[[nodiscard]] Slot touchIconSlot();

}  // namespace echoes::gfx
