#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "gfx/decor/level_decor.hpp"
#include "gfx/effects/emitter.hpp"
#include "gfx/theme_colours.hpp"

namespace echoes::gfx {

/// The sign that the spirit is at.
struct SignReading {
  /// Its prompts are not yet filled in.
  std::string_view text;
  /// Where it stands, in the map's pixels.
  Pixel foot;
  /// 0..1.
  float alpha = 1;
};

/// A level's decoration and keepers, as they are seen to move.
class DecorView {
 public:
  /// Where it is drawn.
  struct Setting {
    const WorldCanvas& canvas;
    const world::TileGrid& grid;
    Theme theme;
    /// Only what can be read or can answer is drawn.
    bool plain = false;
  };

  DecorView() = default;
  /// It paints the sprites that it needs, which in play would hold up a frame.
  DecorView(const Art& art, LevelDecor decor);

  /// Which pieces are answering an echo, and whether the secret is found. It holds until set again.
  void answer(std::vector<bool> stirred, bool found);
  /// One step passes, with the spirit's feet here.
  void advance(Pixel spirit, bool flashes);
  /// The spirit is here at once, and nothing is left moving.
  void cutTo(Pixel spirit);

  // In the order of a frame.
  void drawBehindStone(const Setting& setting) const;
  void drawOnStone(const Setting& setting) const;
  void addLights(std::vector<Light>& lights) const;
  void drawInTheLight(const Setting& setting) const;

  [[nodiscard]] std::optional<SignReading> reading() const;

 private:
  void drawPieces(const Setting& setting, bool onStone) const;
  /// How far the secret has turned into its found look, 0..1.
  [[nodiscard]] float bloom() const;
  [[nodiscard]] std::optional<std::size_t> signNear(Pixel spirit) const;

  LevelDecor decor_;
  /// For each piece: whether it is answering, and how strongly that shows, 0..1.
  std::vector<bool> stirred_;
  std::vector<float> stirs_;
  int sinceFound_ = 0;
  /// The piece that is being read, and the steps by which its words have come up.
  std::size_t sign_ = 0;
  int readFor_ = 0;
  Emitter emitter_;
};

}  // namespace echoes::gfx
