#include "game/options/touch_preview.hpp"

#include "game/touch/stage.hpp"

namespace echoes::game {

void drawTouchPreview(gfx::Canvas& canvas, const Context& context, gfx::Rect area) {
  namespace palette = gfx::palette;
  const gfx::Rect screen{0, 0, context.host.screen.width, context.host.screen.height};
  const Stage stage =
      stageWithControls(screen, context.host.metrics.leastTarget, context.settings.values().touch);
  const int height = std::min(area.height, area.width * screen.height / screen.width);
  const auto shrunk = [&](int length) { return length * height / screen.height; };
  const gfx::Pixel corner{area.x + (area.width - shrunk(screen.width)) / 2,
                          area.y + (area.height - height) / 2};
  const auto placed = [&](gfx::Rect box) {
    return gfx::Rect{shrunk(box.x), shrunk(box.y), shrunk(box.right()) - shrunk(box.x) - 1,
                     shrunk(box.bottom()) - shrunk(box.y) - 1}
        .movedBy(corner);
  };
  ui::drawPlaque(canvas, placed(screen).grownBy(2), palette::kIron[2]);
  canvas.fill(placed(stage.picture), palette::kCyan[0]);
  const gfx::Rect picture = placed(stage.picture);
  context.art.sprite("hud_echo")
      .centre(canvas, 1, {picture.x + picture.width / 2, picture.y + picture.height / 2});
  for (const TouchButton& button : stage.buttons) {
    gfx::Colour colour = button.kind == TouchButton::Kind::Arrow ? palette::kGold[2] : palette::kIron[2];
    if (button.kind == TouchButton::Kind::Round)
      colour = button.action == Action::Jump ? palette::kAmber[2] : palette::kCyan[2];
    if (button.looksUp()) continue;
    canvas.fill(placed(button.box).grownBy(-1), gfx::faded(colour, .45F));
    ui::drawRim(canvas, placed(button.box), colour);
  }
}

}  // namespace echoes::game
