#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "gfx/canvas.hpp"
#include "gfx/recolouring.hpp"
#include "gfx/sprite_slot.hpp"
#include "gfx/text/font.hpp"

namespace echoes::gfx {

/// The frames of a slot, ready to draw.
class Sprite {
 public:
  Sprite(Image sheet, int frameWidth) : sheet_(std::move(sheet)), width_(frameWidth) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return sheet_.height(); }
  [[nodiscard]] const Texture& sheet() const { return sheet_; }
  /// Where a frame is on the sheet. Any number will do: the frames repeat.
  [[nodiscard]] Rect part(int frame) const {
    return {floorMod(frame, sheet_.width() / width_) * width_, 0, width_, height()};
  }

  void draw(Canvas& canvas, int frame, Pixel corner, const Style& style = {}) const {
    canvas.draw(sheet_, part(frame), corner, style);
  }
  /// With the middle of its bottom edge at `foot`.
  void stand(Canvas& canvas, int frame, Pixel foot, const Style& style = {}) const {
    draw(canvas, frame, foot - Pixel{width_ / 2, height()}, style);
  }
  void centre(Canvas& canvas, int frame, Pixel middle, const Style& style = {}) const {
    draw(canvas, frame, middle - Pixel{width_ / 2, height() / 2}, style);
  }

 private:
  Texture sheet_;
  int width_;
};

/// Sheets that replace built-in looks, by the names of their slots.
using SpriteOverrides = std::map<std::string, Image, std::less<>>;

/// The font and every slot's look, each painted when first asked for. A program needs only one.
class Art {
 public:
  explicit Art(std::vector<Slot> slots = allSlots());

  [[nodiscard]] const Font& font() const { return font_; }
  [[nodiscard]] std::span<const Slot> slots() const { return slots_; }
  /// Null if there is none of that name.
  [[nodiscard]] const Slot* findSlot(std::string_view name) const;

  /// The override, or else the built-in look. Good until `setOverrides`, `setTints` or `trim`. An unknown
  /// name throws.
  [[nodiscard]] const Sprite& sprite(std::string_view name) const;
  /// The same with some of its pixels gone: none at stage 0, and all at `kDissolveStages`.
  [[nodiscard]] const Sprite& dissolved(std::string_view name, int stage) const;
  static constexpr int kDissolveStages = 6;
  /// The same in plain white, to be tinted.
  [[nodiscard]] const Sprite& silhouette(std::string_view name) const;
  /// Call between frames. Past `kMostKeptPixels` it forgets the sheets that have gone unused for longest, but
  /// none that was asked for since the last call.
  void trim();
  /// Enough for the map and two themes, with all their landmarks.
  static constexpr std::size_t kMostKeptPixels = 5'000'000;
  [[nodiscard]] std::size_t keptPixels() const { return keptPixels_; }

  /// Null while the slot has its built-in look.
  [[nodiscard]] const Image* overrideOf(std::string_view name) const;

  /// Replaces all earlier ones. Throws `std::invalid_argument` if one does not fit a slot.
  void setOverrides(SpriteOverrides overrides);
  /// Recolours the built-in scenery of every theme.
  void setTints(const base::Tints& tints);
  [[nodiscard]] const base::Tints& tints() const { return tints_; }
  [[nodiscard]] ThemeColours coloursOf(Theme theme) const { return tinted(kThemeColours[theme], tints_); }
  /// Changes with the overrides and the tints, so that whatever was baked from them can be baked again.
  [[nodiscard]] int revision() const { return revision_; }

 private:
  struct Kept {
    Sprite sprite;
    /// The count of trims when it was last asked for.
    std::uint64_t used = 0;
  };
  using Repainter = std::function<Colour(Colour colour, int x, int y)>;
  [[nodiscard]] const Sprite& use(Kept& kept) const;
  [[nodiscard]] const Sprite& keep(std::string name, Image sheet, int frameWidth) const;
  void forgetSprites();
  [[nodiscard]] const Sprite& derived(std::string_view name, char mark, const Repainter& repaint) const;

  std::vector<Slot> slots_;
  SpriteOverrides overrides_;
  base::Tints tints_;
  mutable std::map<std::string, Kept, std::less<>> sprites_;
  mutable std::size_t keptPixels_ = 0;
  std::uint64_t trims_ = 0;
  Font font_;
  int revision_ = 0;
};

}  // namespace echoes::gfx
