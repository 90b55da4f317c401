#include "game/story/credits_scene.hpp"

#include "game/story/cutscene_text.hpp"
#include "game/text.hpp"
#include "game/ui/panel.hpp"
#include "gfx/paint/fade.hpp"

namespace echoes::game {
namespace {

constexpr int kCreditPageSteps = 6 * world::kStepsPerSecond;
constexpr int kCreditFadeSteps = 20;
static_assert(text::kCreditPages.size() == base::kThemes.size());

}  // namespace

CreditsScene::CreditsScene(Context& context, const ToCredits& /*request*/)
    : context_(context), cutscene_(gfx::Cutscene::actCard(context.art, base::kThemes.front())) {}

void CreditsScene::handle(const Input& input) {
  if (input.retreats() || (input.proceeds() && onLastPage())) {
    context_.mixer.play(sound::Effect::MenuBack);
    go(Back{});
  } else if (input.proceeds()) {
    turnPage();
  }
}

void CreditsScene::step(const platform::StepInput& /*input*/) {
  if (++time_ == kCreditPageSteps && !onLastPage()) turnPage();
}

void CreditsScene::turnPage() {
  cutscene_ = gfx::Cutscene::actCard(context_.art, base::kThemes.at(++page_));
  time_ = 0;
}

bool CreditsScene::onLastPage() const { return page_ + 1 == text::kCreditPages.size(); }

void CreditsScene::draw(gfx::Canvas& canvas, float /*fraction*/) {
  const text::CreditPage& page = text::kCreditPages.at(page_);
  cutscene_.draw(canvas, time_);
  drawBanner(canvas, context_.art, context_.say(page.small), context_.say(page.large), 1);
  drawTold(canvas, context_.art, context_.say(page.lines), cutscene_.textArea().y + 12,
           gfx::fadeIn(time_, 30));
  const float seen = onLastPage() ? gfx::fadeIn(time_, 0, kCreditFadeSteps)
                                  : gfx::fadeInAndOut(time_, 0, kCreditPageSteps, kCreditFadeSteps);
  if (seen < 1) canvas.fill(gfx::kScreen, gfx::faded(gfx::palette::kInk, 1 - seen));
  drawCornerPrompt(canvas, context_, text::kGoOn, 1);
}

}  // namespace echoes::game
