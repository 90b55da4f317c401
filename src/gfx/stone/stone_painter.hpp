#pragma once

#include "gfx/paint/brush.hpp"
#include "gfx/stone/brick_patterns.hpp"

namespace echoes::gfx {

/// Whether blocks run on across the edges of tiles, or every tile holds whole blocks and is evenly lit.
enum class BlockCut : std::uint8_t { Freely, AtTiles };

/// Paints bare stone and its outline over the brush's area.
void layStone(Brush& brush, const StoneDepth& rock, Theme theme, BlockCut cut = BlockCut::Freely);

}  // namespace echoes::gfx
