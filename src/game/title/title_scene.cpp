#include "game/title/title_scene.hpp"

#include <cmath>

#include "game/campaign_order.hpp"
#include "game/campaign_totals.hpp"
#include "game/text.hpp"
#include "game/ui/pointing.hpp"
#include "gfx/hud/hud.hpp"
#include "gfx/paint/fade.hpp"
#include "storage/own_levels.hpp"

namespace echoes::game {
namespace {

constexpr int kTitleFadeSteps = 10;

gfx::Cutscene titleCutscene(const Context& context) {
  return gfx::Cutscene::title(context.art,
                              tallyOf(context.campaign, context.profile.progress()).everyEmber());
}

}  // namespace

TitleScene::TitleScene(Context& context, const ToTitle& request)
    : context_(context),
      cutscene_(titleCutscene(context)),
      menu_(context, request.row.value_or(TitleRow::Continue)),
      greeting_(!request.row) {
  context.mixer.setMusic(sound::Music::Title);
}

void TitleScene::handle(const Input& input) {
  if (pastes(input)) {
    go(ToShareCode{context_.machine.clipboard()});
  } else if (greeting_) {
    const bool starts =
        input.action == platform::Action::Jump || pressesButton(input, platform::PadButton::Start);
    if (!input.proceeds() && !starts) return;
    context_.mixer.play(sound::Effect::MenuConfirm);
    greeting_ = false;
    shown_ = 0;
  } else if (const std::optional<TitleRow> row = menu_.handle(input)) {
    context_.mixer.play(sound::Effect::MenuConfirm);
    go(requestOf(*row));
  }
}

void TitleScene::step(const platform::StepInput& /*input*/) {
  ++time_;
  shown_ = std::min(shown_ + 1, kTitleFadeSteps);
}

void TitleScene::idle() {
  ++time_;
  shown_ = std::max(shown_ - 2, 0);
}

void TitleScene::resume(const Reply& /*reply*/) { context_.mixer.setMusic(sound::Music::Title); }

void TitleScene::draw(gfx::Canvas& canvas, float /*fraction*/) {
  cutscene_.draw(canvas, time_);
  const float alpha = gfx::fadeIn(shown_, 0, kTitleFadeSteps);
  if (greeting_) {
    const float breath = std::min(1.F, .9F + .35F * std::cos(gfx::toFloat(time_) / 24));
    gfx::drawCaption(canvas, context_.art, context_.say(text::kPressJump), alpha * breath);
  } else if (shown_ > 0) {
    menu_.draw(canvas, time_, alpha);
  }
}

Request TitleScene::requestOf(TitleRow row) const {
  switch (row) {
    case TitleRow::Continue: return continueJourney(context_);
    case TitleRow::Levels: return ToLevelSelect{};
    case TitleRow::Replays: return ToLevelSelect{.purpose = SelectPurpose::Watch};
    case TitleRow::Options: return ToOptions{};
    case TitleRow::Editor:
      if (storage::listOwnLevels(context_.profile.files(), context_.profile.home()).levels.empty())
        return ToEditor{};
      return ToLevelSelect{.purpose = SelectPurpose::Edit};
    case TitleRow::ShareCode: return ToShareCode{};
    case TitleRow::Credits: return ToCredits{};
    case TitleRow::Quit: break;
  }
  return Quit{};
}

}  // namespace echoes::game
