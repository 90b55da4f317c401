#pragma once

#include <string_view>

#include "gfx/art.hpp"
#include "gfx/view/coordinates.hpp"

namespace echoes::gfx {

/// A canvas that shows part of a map. Every place given to it is in the map's pixels.
struct WorldCanvas {
  Canvas& target;
  const Art& art;
  /// What the canvas shows.
  Rect view;
  /// In steps, for whatever flickers or bobs.
  int time = 0;

  void draw(const Sprite& sprite, int frame, Pixel corner, const Style& style = {}) const {
    sprite.draw(target, frame, corner - view.corner(), style);
  }
  void draw(std::string_view slot, int frame, Pixel corner, const Style& style = {}) const {
    draw(art.sprite(slot), frame, corner, style);
  }
  void stand(std::string_view slot, int frame, Pixel foot, const Style& style = {}) const {
    art.sprite(slot).stand(target, frame, foot - view.corner(), style);
  }
  void centre(std::string_view slot, int frame, Pixel middle, const Style& style = {}) const {
    art.sprite(slot).centre(target, frame, middle - view.corner(), style);
  }
  /// `part` is measured from the frame's own corner.
  void drawPart(const Sprite& sprite, int frame, Rect part, Pixel corner, const Style& style = {}) const {
    target.draw(sprite.sheet(), part.movedBy(sprite.part(frame).corner()), corner - view.corner(), style);
  }
  /// Covers `area` with copies of a frame, one of which has its corner at `origin`.
  void drawRepeated(std::string_view slot, int frame, Rect area, Pixel origin,
                    const Style& style = {}) const {
    const Rect seen = area.clippedTo(view);
    if (seen.empty()) return;
    const Sprite& sprite = art.sprite(slot);
    const Pixel first{seen.x - floorMod(seen.x - origin.x, sprite.width()),
                      seen.y - floorMod(seen.y - origin.y, sprite.height())};
    for (int y = first.y; y < seen.bottom(); y += sprite.height()) {
      for (int x = first.x; x < seen.right(); x += sprite.width()) {
        const Rect piece = Rect{x, y, sprite.width(), sprite.height()}.clippedTo(seen);
        drawPart(sprite, frame, piece.movedBy({-x, -y}), piece.corner(), style);
      }
    }
  }
  void fill(Rect area, Colour colour) const { target.fill(area.movedBy(Pixel{} - view.corner()), colour); }
  void dot(Pixel at, Colour colour) const { fill({at.x, at.y, 1, 1}, colour); }
};

}  // namespace echoes::gfx
