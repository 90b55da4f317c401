#include "gfx/slot.hpp"

namespace echoes::gfx {

Image Slot::builtInSheet() const {
  Image sheet(width * frames, height);
  for (int frame = 0; frame < frames; ++frame) {
    const Image image = paint(frame);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) sheet.set(frame * width + x, y, image.at(x, y));
    }
  }
  return sheet;
}

std::vector<Slot> allSlots() {
  std::vector<Slot> slots;
  return slots;
}

}  // namespace echoes::gfx
