#pragma once

#include "gfx/paint/image.hpp"
#include "gfx/paint/plants.hpp"
#include "gfx/stone/stone_depth.hpp"
#include "gfx/theme_colours.hpp"

namespace echoes::gfx {

/// What a pattern says of one pixel of stone.
struct BrickPixel {
  /// Tells a block from its neighbours. At most 20 pixels each way from any pixel of the block.
  Pixel centre;
  /// Added to the pixel's value: facets and carving.
  float relief = 0;
  /// Cut from the theme's second stone.
  bool inlay = false;
};

/// How a theme's stone is cut and laid.
struct BrickPattern {
  BrickPixel (*blockAt)(const StoneDepth& rock, int x, int y);
  /// The second stone, with the values of the first.
  Ramp inlay;
  /// The most pixels that are chipped off a corner, up to 3.
  float chipping;
  /// The strength of the grain, in values.
  float grain;
  /// The share of blocks that are cracked.
  float cracked;
  /// How much of the faces is stained by growth, 0..1.
  float damp;
  /// Whether fire shows in deep joints.
  bool smoulders = false;
};

[[nodiscard]] const BrickPattern& brickPatternOf(Theme theme);

/// Whether blocks run on across the edges of tiles, or every tile holds whole blocks and is evenly lit.
enum class BlockCut : std::uint8_t { Freely, AtTiles };

/// Paints bare stone and its outline over the brush's area.
void paintStone(Brush& brush, const StoneDepth& rock, Theme theme, BlockCut cut = BlockCut::Freely);

[[nodiscard]] plants::Plant standingPlantOf(Theme theme);
[[nodiscard]] plants::Plant hangingPlantOf(Theme theme);

/// Dim plants that stand on floors, behind the stone.
void paintUndergrowth(Brush& brush, const StoneDepth& rock, Theme theme);

/// What lies on floors and hangs from corners and ceilings. It keeps clear of plates, doors, spikes and
/// veils.
void paintGrowth(Brush& brush, const StoneDepth& rock, Theme theme);

}  // namespace echoes::gfx
