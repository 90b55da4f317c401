#pragma once

#include <optional>

#include "gfx/backdrops/backdrop.hpp"
#include "gfx/cutscenes/cutscene_maps.hpp"
#include "gfx/cutscenes/cutscene_parts.hpp"

namespace echoes::gfx {

/// What the title shows of it.
struct StorySoFar {
  /// They ring the rose window, and the spirit is crowned.
  bool everyEmber = false;
  /// It hangs there alight, and warms the ruin.
  bool lanternLit = false;
  /// Their five stars circle it.
  bool keepersHome = false;
};

/// A composed scene that fills the screen, moves gently, and leaves room for words. The art must outlive it.
class Cutscene {
 public:
  /// The logo over the ruin.
  [[nodiscard]] static Cutscene title(const Art& art, StorySoFar story = {});
  /// The spirit before an act's main landmark. On a side road it shows that road's mechanic.
  [[nodiscard]] static Cutscene actCard(const Art& art, Theme theme);

  /// `time` is in steps since the scene began. The picture is `kScreen`, in the middle of the canvas.
  void draw(Canvas& target, int time) const;
  /// Where the picture is dark and calm enough for text or a menu, on a canvas of this size. It is inside
  /// `safe`.
  [[nodiscard]] Rect textArea(Rect screen = kScreen, Rect safe = kScreen) const;

 private:
  enum class Kind : std::uint8_t { Title, ActCard };

  Cutscene(const Art& art, Kind kind, Theme theme, CutsceneMap map, StorySoFar story);

  [[nodiscard]] Figure spiritAt(int time) const;
  [[nodiscard]] std::vector<EchoFigure> echoesAt(int time) const;
  void drawRun(const WorldCanvas& canvas, ScriptedRun& run) const;

  const Art* art_;
  Kind kind_;
  StorySoFar story_;
  Theme theme_;
  std::span<const WalkKeyframe> walk_;
  Backdrop backdrop_;
  Foreground foreground_;
  mutable std::optional<ScriptedRun> run_;
};

/// The game's icon, `size` pixels square. Multiples of 16 are the crispest.
[[nodiscard]] Image paintIcon(int size);

}  // namespace echoes::gfx
