#include "screens/title/title_scene.hpp"

#include "screens/journey.hpp"
#include "screens/text.hpp"
#include "screens/ui/panel.hpp"

namespace echoes::screens {

TitleScene::TitleScene(Context& context, const ToTitle& /*request*/) : context_(context) {
  context.mixer.setMusic(sound::Piece::Title);
}

void TitleScene::handle(const Input& input) {
  if (input.proceeds()) go(continueJourney(context_));
}

void TitleScene::draw(gfx::Canvas& canvas, float /*fraction*/) {
  canvas.clear(gfx::palette::kInk);
  drawFooter(canvas, context_.art, context_.say(text::kPressJump));
}

}  // namespace echoes::screens
