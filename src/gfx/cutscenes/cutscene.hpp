#pragma once

#include <optional>

#include "gfx/backdrops/backdrop.hpp"
#include "gfx/cutscenes/cutscene_maps.hpp"
#include "gfx/view/lightmap.hpp"

namespace echoes::gfx {

/// A composed scene that fills the screen, moves gently, and leaves room for words. The art must outlive it.
class Cutscene {
 public:
  /// The logo over the ruin. With every ember, they ring the rose window and the spirit is crowned.
  [[nodiscard]] static Cutscene title(const Art& art, bool everyEmber = false);
  /// The spirit before an act's main landmark. On a side road it shows that road's mechanic.
  [[nodiscard]] static Cutscene actCard(const Art& art, Theme theme);
  /// The lighting of the great lantern, on the cues of `ending_animation.hpp`. With every ember, they ring
  /// it.
  [[nodiscard]] static Cutscene ending(const Art& art, bool everyEmber);

  /// `time` is in steps since the scene began. The picture is `kScreen`, in the middle of the canvas.
  void draw(Canvas& target, int time) const;
  /// Where the picture is dark and calm enough for text or a menu, on a canvas of this size. It is inside
  /// `safe`.
  [[nodiscard]] Rect textArea(Rect screen = kScreen, Rect safe = kScreen) const;

 private:
  enum class Kind : std::uint8_t { Title, ActCard, Ending };

  Cutscene(const Art& art, Kind kind, Theme theme, CutsceneMap map, bool everyEmber);

  [[nodiscard]] bool isEnding() const { return kind_ == Kind::Ending; }
  [[nodiscard]] Figure spiritAt(int time) const;
  [[nodiscard]] std::vector<EchoFigure> echoesAt(int time) const;
  void drawSky(const WorldCanvas& canvas) const;
  void drawForeground(const WorldCanvas& canvas, const Figure& spirit,
                      std::span<const EchoFigure> echoes) const;
  void drawSet(const TileView& tiles, std::vector<Light> lights) const;
  void drawPantomime(const WorldCanvas& canvas, Pantomime& pantomime) const;

  const Art* art_;
  Kind kind_;
  bool everyEmber_;
  Theme theme_;
  CutsceneMap map_;
  Backdrop backdrop_;
  mutable StoneChunks stone_;
  mutable Lightmap lightmap_;
  mutable std::optional<Pantomime> pantomime_;
};

/// The game's icon, `size` pixels square. Multiples of 16 are the crispest.
[[nodiscard]] Image paintIcon(int size);

}  // namespace echoes::gfx
