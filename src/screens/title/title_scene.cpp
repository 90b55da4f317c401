#include "screens/title/title_scene.hpp"

#include <cmath>

#include "gfx/hud/hud.hpp"
#include "platform/window/page.hpp"
#include "screens/journey.hpp"
#include "screens/keeping/own_levels.hpp"
#include "screens/tally.hpp"
#include "screens/text.hpp"
#include "screens/ui/fade.hpp"
#include "screens/ui/panel.hpp"
#include "screens/ui/pointing.hpp"

namespace echoes::screens {
namespace {

constexpr int kTitleFadeSteps = 10;
constexpr int kTitleRows = static_cast<int>(TitleRow::Quit) + (platform::page::kInBrowser ? 0 : 1);
constexpr gfx::Rect kTitleMenu{186, 244 - kTitleRows* kMenuRowHeight, 108, kTitleRows* kMenuRowHeight};

gfx::Tableau titleTableau(const Context& context) {
  return gfx::Tableau::title(context.art, tallyOf(context.campaign, context.keeper.progress()).everyEmber());
}

}  // namespace

TitleScene::TitleScene(Context& context, const ToTitle& request)
    : context_(context),
      tableau_(titleTableau(context)),
      menu_(
          context, [this] { return items(); }, [this] { greeting_ = true; }),
      greeting_(!request.row) {
  context.mixer.setMusic(sound::Piece::Title);
  menu_.place(kTitleMenu);
  menu_.choose(static_cast<int>(request.row.value_or(TitleRow::Continue)));
}

void TitleScene::handle(const Input& input) {
  if (pastes(input)) {
    go(ToShareCode{context_.machine.clipboard()});
  } else if (!greeting_) {
    menu_.handle(input);
  } else if (input.proceeds() || input.action == platform::Action::Jump ||
             pressesButton(input, platform::PadButton::Start)) {
    context_.mixer.play(sound::Effect::MenuConfirm);
    greeting_ = false;
    shown_ = 0;
    menu_.choose(0);
  }
}

void TitleScene::step(const platform::StepInput& /*input*/) {
  ++time_;
  shown_ = std::min(shown_ + 1, kTitleFadeSteps);
  menu_.step();
}

void TitleScene::idle() {
  ++time_;
  shown_ = std::max(shown_ - 2, 0);
}

void TitleScene::resume(const Reply& /*reply*/) { context_.mixer.setMusic(sound::Piece::Title); }

void TitleScene::draw(gfx::Canvas& canvas, float /*fraction*/) {
  tableau_.draw(canvas, time_);
  const float alpha = fadeIn(shown_, 0, kTitleFadeSteps);
  if (greeting_) {
    const float breath = std::min(1.F, .9F + .35F * std::cos(gfx::toFloat(time_) / 24));
    gfx::drawCaption(canvas, context_.art, context_.say(text::kPressJump), alpha * breath);
  } else if (shown_ > 0) {
    drawMenu(canvas, alpha);
  }
}

void TitleScene::drawMenu(gfx::Canvas& canvas, float alpha) {
  drawPanel(canvas, kTitleMenu.grownBy(5), alpha);
  menu_.draw(canvas, alpha);
  drawFooter(canvas, context_.art, menu_.items()[menu_.chosen()].about, alpha);
}

/// In the order of `TitleRow`.
MenuItems TitleScene::items() {
  const auto item = [this](std::string_view label, Request request, std::string_view about) {
    return MenuItem{context_.say(label), Button{[this, to = std::move(request)] { go(to); }},
                    context_.say(about)};
  };
  MenuItems items{
      continueItem(),
      item(text::kLevels, ToLevelSelect{}, text::kAboutLevels),
      item(text::kReplays, ToLevelSelect{.errand = Errand::Watch}, text::kAboutReplays),
      item(text::kOptions, ToOptions{}, text::kAboutOptions),
      {context_.say(text::kLevelEditor), Button{[this] { openEditor(); }}, context_.say(text::kAboutEditor)},
      item(text::kShareCode, ToShareCode{}, text::kAboutShareCode),
      item(text::kCredits, ToCredits{}, text::kAboutCredits),
  };
  if (!platform::page::kInBrowser) items.push_back(item(text::kQuit, Quit{}, text::kAboutQuit));
  return items;
}

MenuItem TitleScene::continueItem() {
  const profile::Progress& progress = context_.keeper.progress();
  MenuItem item{context_.say(text::kContinue), Button{[this] { go(continueJourney(context_)); }},
                context_.say(text::kAllCleared)};
  if (const std::optional<std::size_t> index = progress.continueAt(orderOf(context_.campaign))) {
    const content::PackLevel& level = context_.campaign.levels[*index];
    item.about = context_.say(text::kContinueAt, {numeralOf(level.act + 1), level.file.value().name});
    if (*index == 0 && progress.current.empty()) item.label = context_.say(text::kBegin);
  }
  return item;
}

void TitleScene::openEditor() {
  if (listOwnLevels(context_.keeper.files(), context_.keeper.home()).levels.empty()) {
    go(ToEditor{});
  } else {
    go(ToLevelSelect{.errand = Errand::Edit});
  }
}

}  // namespace echoes::screens
