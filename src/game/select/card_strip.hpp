#pragma once

#include <map>
#include <optional>

#include "game/select/catalogue.hpp"

namespace echoes::game {

/// A chapter's listings as a row of small pictures, which scrolls if it must.
class CardStrip {
 public:
  static constexpr gfx::Rect kArea{40, 188, 428, 60};

  /// The art must outlive it.
  explicit CardStrip(const gfx::Art& art) : art_(&art) {}

  /// Brings the chosen card into view. The chapter must outlive the strip.
  void show(const Chapter& chapter, int chosen);
  /// Paints one picture that is missing, so that no frame waits for them all.
  void step();
  void draw(gfx::Canvas& canvas) const;

  [[nodiscard]] std::optional<int> cardAt(gfx::Pixel at) const;
  /// The card just out of view, if `at` is on the arrow that points to it.
  [[nodiscard]] std::optional<int> arrowAt(gfx::Pixel at) const;

 private:
  [[nodiscard]] int count() const { return static_cast<int>(chapter_->listings.size()); }
  /// One past the last in view.
  [[nodiscard]] int end() const;
  [[nodiscard]] gfx::Rect pictureOf(int index) const;
  void drawCard(gfx::Canvas& canvas, int index) const;

  const gfx::Art* art_;
  const Chapter* chapter_ = nullptr;
  int chosen_ = 0;
  int first_ = 0;
  int time_ = 0;
  std::map<const Listing*, gfx::Texture> pictures_;
};

}  // namespace echoes::game
