#pragma once

#include "gfx/paint/brush.hpp"
#include "gfx/stone/brick_patterns.hpp"

namespace echoes::gfx {

/// Whether blocks run on across the edges of tiles, or every tile holds whole blocks and is evenly lit.
enum class Cut : std::uint8_t { Freely, AtTiles };

/// Paints bare stone and its outline over the brush's area.
void layStone(Brush& brush, const Bedrock& rock, Theme theme, Cut cut = Cut::Freely);

}  // namespace echoes::gfx
