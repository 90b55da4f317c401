#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "gfx/art.hpp"

namespace echoes::game {

struct Button {
  std::function<void()> press;
  /// Shown at the right: a key's name, a count.
  std::string value;
};

struct Toggle {
  bool on = false;
  std::function<void(bool)> set;
};

struct Slider {
  int value = 0;
  int least = 0;
  int most = 100;
  int step = 10;
  /// Follows the number.
  std::string unit;
  std::function<void(int)> set;
};

/// One of a few named options. It wraps round.
struct Choice {
  std::vector<std::string> options;
  int index = 0;
  std::function<void(int)> set;
};

/// A label over the rows that follow. It cannot be chosen.
struct Heading {};

struct MenuItem {
  std::string label;
  std::variant<Button, Toggle, Slider, Choice, Heading> control;
  /// A sentence that a `Dialog` shows while the item is chosen.
  std::string about;
  /// A disabled item can be chosen, so that `about` can say why, but does nothing.
  bool enabled = true;
};
using MenuItems = std::vector<MenuItem>;

inline constexpr int kMenuRowHeight = 14;

struct RowLook {
  /// The label is centred, as suits a menu of plain buttons.
  bool centred = false;
  bool chosen = false;
  /// In steps.
  int time = 0;
  float alpha = 1;
};

void drawMenuRow(gfx::Canvas& canvas, const gfx::Art& art, const MenuItem& item, gfx::Rect row, RowLook look);

/// Where a slider's track is in its row.
[[nodiscard]] gfx::Rect sliderTrackOf(gfx::Rect row);
/// Where a choice's left arrow is in its row.
[[nodiscard]] gfx::Rect previousArrowOf(const Choice& choice, gfx::Rect row);

}  // namespace echoes::game
