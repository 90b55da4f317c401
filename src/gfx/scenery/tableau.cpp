#include "gfx/scenery/tableau.hpp"

#include "gfx/paint/palette.hpp"
#include "gfx/scenery/backdrop.hpp"

namespace echoes::gfx {

struct Tableau::Scene {
  Scene(const Art& art, Theme theme, Rect words)
      : backdrop(art, theme, world::TileGrid(30, 17)), text(words) {}

  Backdrop backdrop;
  Rect text;
};

Tableau::Tableau(std::unique_ptr<Scene> scene) : scene_(std::move(scene)) {}
Tableau::Tableau(Tableau&&) noexcept = default;
Tableau& Tableau::operator=(Tableau&&) noexcept = default;
Tableau::~Tableau() = default;

Tableau Tableau::title(const Art& art) {
  return Tableau(std::make_unique<Scene>(art, Theme::Mossgate, Rect{170, 176, 140, 88}));
}
Tableau Tableau::actCard(const Art& art, Theme theme) {
  return Tableau(std::make_unique<Scene>(art, theme, Rect{60, 208, 360, 56}));
}
Tableau Tableau::ending(const Art& art, bool /*everyEmber*/) {
  return Tableau(std::make_unique<Scene>(art, Theme::FirstLight, Rect{60, 200, 360, 64}));
}

void Tableau::draw(Canvas& canvas, int time) const { scene_->backdrop.draw(canvas, kScreen, time); }
Rect Tableau::textArea() const { return scene_->text; }

Image paintIcon(int size) { return {size, size, palette::kAmber[2]}; }

}  // namespace echoes::gfx
