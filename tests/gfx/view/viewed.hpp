#pragma once

#include <initializer_list>
#include <string>
#include <utility>

#include "gfx/view/world_view.hpp"
#include "world/step.hpp"

/// A world that is played and looked at, and a way to find one slot in the picture.
namespace echoes::gfx {

inline constexpr Colour kMarker = rgb(0xff00ff);

/// In which these slots are blocks of one colour that nothing else has.
inline Art artMarking(std::initializer_list<std::string> names) {
  Art art;
  SpriteOverrides overrides;
  for (const std::string& name : names)
    overrides[name] = Image(art.findSlot(name)->width, art.findSlot(name)->height, kMarker);
  art.setOverrides(std::move(overrides));
  return art;
}

inline Rect markedPart(const Image& image) {
  return Image::painted(image.width(), image.height(),
                        [&](int x, int y) {
                          const Colour colour = image.at(x, y);
                          return colour.r > 130 && colour.b > 130 && colour.g < 30 ? kMarker : Colour{};
                        })
      .coveredBounds();
}

inline world::TileGrid flatMap(int columns, int rows = 17) {
  world::TileGrid grid(columns, rows);
  for (int column = 0; column < columns; ++column) grid.set({column, rows - 2}, world::Tile::Stone);
  grid.set({2, rows - 3}, world::Tile::Start);
  return grid;
}

struct Viewed {
  Viewed(const Art& art, world::TileGrid grid, const ViewOptions& options = {})
      : level(std::move(grid)), view(art, level, Theme::Mossgate, world) {
    view.setOptions(options);
  }

  void play(world::Keys keys, int steps = 1) {
    for (int step = 0; step < steps; ++step) {
      world::step(level, world, keys, events);
      view.advance(world, events);
    }
  }
  Image picture(float fraction = 1) {
    view.draw(canvas, fraction);
    return canvas.read();
  }

  world::Level level;
  world::World world = world::makeWorld(level);
  world::Events events;
  WorldView view;
  Canvas canvas;
};

}  // namespace echoes::gfx
