#include "gfx/decor/decor_pieces.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/decor/decor_art.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/tiles/tile_view.hpp"

namespace echoes::gfx {
namespace {

using base::DecorKind;

/// Draws one piece. One is made for each.
struct PieceDrawing {
  const WorldCanvas& canvas;
  const world::TileGrid& grid;
  Theme theme;
  const base::Decoration& piece;
  const PieceMood& mood;

  [[nodiscard]] bool isStone(int right, int down) const {
    return grid.at({piece.column + right, piece.row + down}) == world::Tile::Stone;
  }
  /// It turns its back on the nearer wall.
  [[nodiscard]] bool facesLeft() const {
    for (int away = 1; away <= 12; ++away) {
      if (isStone(-away, 0) != isStone(away, 0)) return isStone(away, 0);
    }
    return 2 * piece.column > grid.columns();
  }
  /// -1..1, out of step with other pieces.
  [[nodiscard]] float wave(int period, float lag = 0) const {
    return std::sin(
        (toFloat(canvas.time % period) / toFloat(period) + hashed(piece.column, piece.row) - lag) * kTau);
  }

  void stand(int look, const Style& style = {}) const {
    canvas.stand(slotOf(piece.kind), frameOf(piece.kind, theme, look), footOf(piece), style);
  }

  /// A sprite of three tiles, drawn out to any number by repeating its middle one. `sway` is how far, in
  /// pixels, the wind moves what is three tiles down.
  void drawLong(DecorKind kind, int look, int top, int tiles, float sway) const {
    constexpr int kBand = 4;
    const Sprite& sprite = canvas.art.sprite(slotOf(kind));
    const int height = tiles * kTile;
    const int ends = std::min(kTile, height / 2);
    const int band = sway > 0 ? kBand : ends;
    for (int down = 0; down < height; down += band) {
      int source = kTile + down % kTile;
      if (down < ends) source = down;
      if (down >= height - ends) source = sprite.height() - (height - down);
      const float along = std::min(toFloat(down) / (3 * kTile), 1.5F);
      const int aside = roundToInt(sway * along * wave(260, along * .3F));
      canvas.drawPart(sprite, frameOf(kind, theme, look), {0, source, sprite.width(), band},
                      {footOf(piece).x - sprite.width() / 2 + aside, top + down});
    }
  }

  /// While it is stirred, its found look shows through.
  void standAnswering(Pixel foot) const {
    const std::string slot = slotOf(piece.kind);
    if (mood.bloom < 1) canvas.stand(slot, frameOf(piece.kind, theme, 0), foot);
    const float alpha = std::max(mood.bloom, mood.stir * (.3F + .1F * wave(90)));
    if (alpha > 0) canvas.stand(slot, frameOf(piece.kind, theme, 1), foot, {.alpha = alpha});
  }

  /// From the top of the piece down to what hangs on it, which is `tiles` high.
  void drawChainOver(int tiles) const {
    const Pixel foot = footOf(piece);
    const Sprite& chain = canvas.art.sprite(slotOf(DecorKind::Chain));
    for (int y = piece.row * kTile; y < foot.y - tiles * kTile; y += kTile) {
      canvas.drawPart(chain, frameOf(DecorKind::Chain, theme, 0), {0, kTile, chain.width(), kTile},
                      {foot.x - chain.width() / 2, y});
    }
  }

  void drawBell() const {
    drawChainOver(1);
    const Pixel mouth = footOf(piece);
    const Sprite& bell = canvas.art.sprite(slotOf(DecorKind::Bell));
    const float swing = std::max(mood.stir * 4, mood.bloom) * wave(64);
    for (int row = 0; row < bell.height(); ++row) {
      const Pixel corner =
          mouth + Pixel{roundToInt(swing * toFloat(row) / kTile) - bell.width() / 2, row - kTile};
      canvas.drawPart(bell, frameOf(DecorKind::Bell, theme, mood.bloom > 0 ? 1 : 0),
                      {0, row, bell.width(), 1}, corner);
    }
  }

  void drawFlyingBird(Vec2 at, bool left, float alpha, int beat) const {
    canvas.centre(kBirdSlot, 2 + (canvas.time + beat) / 5 % 2, at.rounded(), {.alpha = alpha, .flip = left});
  }

  /// Once it trusts the spirit it has a mate, and a flock wheels round them for a while.
  void drawBirds() const {
    constexpr int kFlock = 9;
    constexpr float kFlockSteps = 420;
    stand(0);
    const Pixel perch = heartOf(piece);
    const float away = mood.stir * (1 - mood.bloom);
    const auto pecks = [&](int lag) { return (canvas.time + lag) % 170 < 14 ? 1 : 0; };
    if (away > 0) {
      drawFlyingBird(vecOf(perch) + Vec2{-4 + away * 26, -4 - away * away * 50}, false,
                     std::min(3 * (1 - away), 1.F), 0);
    } else {
      canvas.stand(kBirdSlot, pecks(0), perch + Pixel{-4, 1});
    }
    if (mood.bloom <= 0) return;
    canvas.stand(kBirdSlot, pecks(60), perch + Pixel{5, -2}, {.alpha = mood.bloom, .flip = true});
    const float age = toFloat(mood.sinceFound) / kFlockSteps;
    for (int bird = 0; age < 1 && bird < kFlock; ++bird) {
      const float angle = (toFloat(bird) / kFlock + age * (3 + hashed(bird))) * kTau;
      const float radius = 22 + 14 * hashed(bird, 1) + 260 * (age - .5F) * (age - .5F);
      drawFlyingBird(vecOf(perch) + Vec2{std::cos(angle), std::sin(angle) * .4F - .3F} * radius,
                     std::sin(angle) > 0, std::min(6 * std::min(age, 1 - age), 1.F), 3 * bird);
    }
  }

  void draw() const {
    const int top = piece.row * kTile;
    switch (piece.kind) {
      case DecorKind::Sign:
      case DecorKind::Window: stand(0); break;
      case DecorKind::Urn: stand((piece.column + piece.row) % 2); break;
      case DecorKind::Statue: stand(0, {.flip = facesLeft()}); break;
      case DecorKind::Plant: stand(piece.length - 1, {.flip = piece.column % 2 == 0}); break;
      case DecorKind::Vine:
        canvas.draw(slotOf(piece.kind), frameOf(piece.kind, theme, piece.length - 1),
                    {piece.column * kTile, top}, {.flip = piece.column % 2 == 0});
        break;
      case DecorKind::Chain: drawLong(piece.kind, 0, top, piece.length, .9F); break;
      case DecorKind::Banner: drawLong(piece.kind, 0, top, piece.length, 2.2F); break;
      case DecorKind::Column:
        drawLong(piece.kind, isStone(0, -piece.length) ? 1 : 0, top - (piece.length - 1) * kTile,
                 piece.length, 0);
        break;
      case DecorKind::Bench:
      case DecorKind::Niche: standAnswering(footOf(piece)); break;
      case DecorKind::Bud: standAnswering(footOf(piece) + Pixel{0, kTile / 2}); break;
      case DecorKind::Bell: drawBell(); break;
      case DecorKind::Bird: drawBirds(); break;
      case DecorKind::Lantern:
        drawChainOver(4);
        stand(0);
        break;
    }
  }

  /// A secret's tell: a few motes in an echo's colour. Once it is found they are gold, and more.
  void drawTell() const {
    const Pixel heart = heartOf(piece);
    const bool found = mood.bloom > 0;
    const int count = found ? 7 : 2 + roundToInt(mood.stir * 5);
    drawMotes(canvas,
              {count, {heart.x - 12, heart.y - 4, 24, 8}, 26, found ? palette::kGold[4] : palette::kCyan[3]});
  }
};

}  // namespace

void drawPiece(const DecorView::Setting& setting, const base::Decoration& piece, const PieceMood& mood) {
  constexpr int kFurthestReach = 7;
  const world::Cell cell{piece.column, piece.row};
  const Rect reach = rectOf(cell).grownBy(std::max(piece.length, kFurthestReach) * kTile);
  if (!setting.grid.contains(cell) || reach.clippedTo(setting.canvas.view).empty()) return;
  const PieceDrawing drawing{setting.canvas, setting.grid, setting.theme, piece, mood};
  drawing.draw();
  if (mood.isSecret) drawing.drawTell();
}

}  // namespace echoes::gfx
