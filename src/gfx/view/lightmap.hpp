#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "gfx/view/stone_chunks.hpp"

namespace echoes::gfx {

struct Light {
  /// In the map's pixels.
  Pixel at;
  int radius = 0;
  Colour colour;
  /// 1 is a torch's.
  float power = 1;
};

/// The shade at the screen's edges, the halo of each lamp and its gleam on stone.
///
/// They are summed here into one layer that is laid over the scenery. Separate add and multiply passes would
/// take the software renderer most of a frame.
class Lightmap {
 public:
  /// `air` is the usual colour of the backdrop.
  explicit Lightmap(Colour air) : air_(air) {}

  /// `view` is what the canvas shows of the map; its stone must have been drawn.
  void draw(Canvas& canvas, Rect view, std::span<const Light> lights, const StoneChunks& stone,
            bool vignette);

 private:
  /// Red, green and blue in 16 bits each, so that one addition sums all three.
  using Sum = std::uint64_t;
  static constexpr int kLevels = 12;
  /// Of a row of pixels: from `left` up to `right`.
  struct Stretch {
    int left = 0;
    int right = 0;
  };
  struct Falloff {
    /// A square.
    std::vector<std::uint8_t> levels;
    /// For each of its rows, the part outside which every level is 0.
    std::vector<Stretch> lit;
  };
  struct Lamp {
    Rect area;
    const Falloff* falloff;
    std::array<Sum, kLevels + 1> levels;
  };

  void resize(int width, int height, bool vignette);
  [[nodiscard]] const Falloff& falloffOf(int radius);
  [[nodiscard]] Lamp lampOf(const Light& light, Rect view);
  /// Adds the lamps to `row_`, and lists in `lit_` where they reach.
  void sumRow(std::span<const Lamp> lamps, int y);

  Colour air_;
  Texture layer_;
  bool vignette_ = false;
  /// The layer where no lamp reaches.
  std::vector<Colour> shade_;
  /// By radius.
  std::map<int, Falloff> falloffs_;
  /// All 0 between rows.
  std::vector<Sum> row_;
  std::vector<Stretch> lit_;
  std::vector<std::uint8_t> gleam_;
};

}  // namespace echoes::gfx
