#pragma once

#include "base/decor_kinds.hpp"
#include "gfx/decor/decor_view.hpp"

namespace echoes::gfx {

/// How a piece is answering.
struct PieceMood {
  /// How strongly, 0..1.
  float stir = 0;
  bool isSecret = false;
  /// How far it has turned into its found look, 0..1, and the steps since it began to.
  float bloom = 0;
  int sinceFound = 0;
};

/// The middle of a piece's bottom edge, and the part of it that answers an echo.
[[nodiscard]] inline Pixel footOf(const base::Decoration& piece) {
  return pixelOf(world::Cell{piece.column, lastRowOf(piece)}.floor());
}
[[nodiscard]] inline Pixel heartOf(const base::Decoration& piece) {
  return footOf(piece) - Pixel{0, piece.kind == base::DecorKind::Bird ? 3 * kTile / 2 : kTile / 2};
}

void drawPiece(const DecorView::Setting& setting, const base::Decoration& piece, const PieceMood& mood);

}  // namespace echoes::gfx
