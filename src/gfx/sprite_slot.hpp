#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/tints.hpp"
#include "gfx/paint/image.hpp"

namespace echoes::gfx {

/// One look that a player's own art can replace. Its sheet holds its frames side by side.
struct Slot {
  /// Lower case, with underscores: the file's name without `.png`.
  std::string name;
  /// Of one frame.
  int width = 0;
  int height = 0;
  int frames = 1;
  /// One line for an artist: what it is, and what its frames are.
  std::string about;
  /// The built-in look of one frame, at exactly the slot's size.
  std::function<Image(int frame)> paint;
  /// The game draws something richer than this sheet, until a player has painted over it.
  bool standsIn = false;
  /// Gives a frame of the built-in look a pack's colours. Empty if they leave it alone.
  std::function<Image(Image painted, int frame, const base::Tints&)> tint;

  [[nodiscard]] Image builtInSheet(const base::Tints& tints = {}) const;
  /// A sheet may have fewer frames than the slot; those that it has then repeat.
  [[nodiscard]] bool fits(int sheetWidth, int sheetHeight) const {
    return sheetHeight == height && sheetWidth >= width && sheetWidth <= width * frames &&
           sheetWidth % width == 0;
  }
};

/// A clear frame with `image` standing in the middle of its bottom edge, `lift` pixels up.
[[nodiscard]] Image standingIn(int width, int height, const Image& image, int lift = 0);
[[nodiscard]] Image centredIn(int width, int height, const Image& image);

/// Every slot of the game. Each family of looks adds its own in `sprite_slot.cpp`.
[[nodiscard]] std::vector<Slot> allSlots();

}  // namespace echoes::gfx
