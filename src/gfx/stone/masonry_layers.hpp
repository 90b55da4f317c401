#pragma once

#include "gfx/paint/brush.hpp"
#include "gfx/stone/brick_patterns.hpp"

/// The passes of `bakeMasonry`.
namespace echoes::gfx {

/// Whether blocks run on across the edges of tiles, or every tile holds whole blocks and is evenly lit.
enum class BlockCut : std::uint8_t { Freely, AtTiles };

/// Paints bare stone and its outline over the brush's area.
void paintStone(Brush& brush, const StoneDepth& depth, Theme theme, BlockCut cut = BlockCut::Freely);

/// Sets dim carvings deep in thick walls, too far from the air to be taken for anything that is played with.
void paintCarvings(Brush& brush, const StoneDepth& depth, Theme theme);

/// Dim plants that stand on floors, behind the stone.
void paintUndergrowth(Brush& brush, const StoneDepth& depth, Theme theme);

/// What lies on floors and hangs from corners and ceilings. It keeps clear of plates, doors, spikes and
/// veils.
void paintGrowth(Brush& brush, const StoneDepth& depth, Theme theme);

}  // namespace echoes::gfx
