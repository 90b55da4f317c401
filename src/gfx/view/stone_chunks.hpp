#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "gfx/theme_colours.hpp"
#include "gfx/view/world_canvas.hpp"

namespace echoes::gfx {

/// A map's stone, baked a piece at a time as it comes into view. So a huge map costs only what is seen.
class StoneChunks {
 public:
  static constexpr int kWidth = 96;
  static constexpr int kHeight = 64;

  /// Bakes whatever is missing from the view. The grid and theme must be the same until `forget`.
  void draw(const WorldCanvas& canvas, const world::TileGrid& grid, Theme theme);
  /// The least part of the canvas that holds all that the stone will leave uncovered. It bakes as `draw`
  /// does.
  [[nodiscard]] Rect gaps(const WorldCanvas& canvas, const world::TileGrid& grid, Theme theme);
  /// Bakes at most one chunk near the view, so that scrolling seldom finds several missing at once.
  void bakeAhead(const WorldCanvas& canvas, const world::TileGrid& grid, Theme theme);

  void forget(Rect area);
  void forgetAll() { chunks_.clear(); }

  /// How much light the stone gives back, of 256, for a row of pixels that has been drawn. It is 0 in air.
  void gleamOfRow(Pixel from, std::span<std::uint8_t> gleam) const;

  [[nodiscard]] int size() const { return static_cast<int>(chunks_.size()); }
  /// How many chunks it has ever baked.
  [[nodiscard]] int bakes() const { return bakes_; }

 private:
  /// Column and row.
  using Key = std::pair<int, int>;
  struct Chunk {
    Texture stone;
    /// The bounds of what is not clear in it, and of what is not opaque.
    Rect covered;
    Rect open;
    std::vector<std::uint8_t> gleam;
  };

  const Chunk& baked(Key key, const Art& art, const world::TileGrid& grid, Theme theme);

  std::map<Key, Chunk> chunks_;
  int artRevision_ = 0;
  int bakes_ = 0;
};

[[nodiscard]] std::vector<Slot> stoneSlots();
/// The tiles that a theme's stone has: a player's own, or else the built-in ones.
[[nodiscard]] const Sprite& stoneTilesOf(const Art& art, Theme theme);

}  // namespace echoes::gfx
