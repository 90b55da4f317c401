#pragma once

#include <memory>

#include "gfx/art.hpp"
#include "gfx/theme_colours.hpp"

namespace echoes::gfx {

/// A composed scene that fills the screen, moves gently, and leaves room for words. The art must outlive it.
class Cutscene {
 public:
  /// The logo over the ruin. With every ember, they ring the rose window and the spirit is crowned.
  [[nodiscard]] static Cutscene title(const Art& art, bool everyEmber = false);
  /// The spirit before an act's landmark.
  [[nodiscard]] static Cutscene actCard(const Art& art, Theme theme);
  /// The lighting of the great lantern, on the cues of `cutscene/finale.hpp`. With every ember, they ring it.
  [[nodiscard]] static Cutscene ending(const Art& art, bool everyEmber);

  Cutscene(Cutscene&& other) noexcept;
  Cutscene& operator=(Cutscene&& other) noexcept;
  ~Cutscene();

  /// `time` is in steps since the scene began.
  void draw(Canvas& canvas, int time) const;
  /// Where the picture is dark and calm enough for text or a menu. It is centred across the screen.
  [[nodiscard]] Rect textArea() const;

 private:
  class Scene;
  explicit Cutscene(std::unique_ptr<Scene> scene);

  std::unique_ptr<Scene> scene_;
};

/// The game's icon, `size` pixels square. Multiples of 16 are the crispest.
[[nodiscard]] Image paintIcon(int size);

}  // namespace echoes::gfx
