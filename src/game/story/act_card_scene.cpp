#include "game/story/act_card_scene.hpp"

#include "game/campaign_order.hpp"
#include "game/campaign_totals.hpp"
#include "game/story/cutscene_text.hpp"
#include "game/text.hpp"
#include "game/ui/panel.hpp"
#include "gfx/paint/fade.hpp"

namespace echoes::game {
namespace {

constexpr std::size_t kStoryLinesAtOnce = 4;
constexpr int kStoryStart = 60;
constexpr int kStepsPerStoryLine = 110;

}  // namespace

ActCardScene::ActCardScene(Context& context, const ToActCard& request)
    : context_(context),
      level_(request.campaignIndex),
      act_(context.campaign.acts.at(context.campaign.levels.at(level_).act)),
      cutscene_(gfx::Cutscene::actCard(context.art, act_.theme.value_or(base::kDefaultTheme))) {
  context.mixer.setMusic(sound::musicOf(act_.theme.value_or(base::kDefaultTheme)));
  for (const std::string& told : act_.story) {
    for (std::string& line : gfx::wrapText(told, cutscene_.textArea().width))
      lines_.push_back(std::move(line));
  }
}

void ActCardScene::handle(const Input& input) {
  if (input.retreats()) {
    context_.mixer.play(sound::Effect::MenuBack);
    go(ToTitle{TitleRow::Continue});
  }
  if (!input.proceeds() && input.action != platform::Action::Jump) return;
  if (told_ < pageEnd()) {
    told_ = pageEnd();
  } else if (firstLine_ + kStoryLinesAtOnce < lines_.size()) {
    firstLine_ += kStoryLinesAtOnce;
    told_ = kStoryStart;
  } else {
    context_.mixer.play(sound::Effect::MenuConfirm);
    go(ToPlay{campaignLevel(context_.campaign, level_)});
  }
}

void ActCardScene::step(const platform::StepInput& /*input*/) {
  ++time_;
  ++told_;
}

void ActCardScene::draw(gfx::Canvas& canvas, float /*fraction*/) {
  cutscene_.draw(canvas, time_);
  const int act = context_.campaign.levels[level_].act + 1;
  drawBanner(canvas, context_.art, context_.say(text::kAct, {numeralOf(act)}), act_.title,
             gfx::fadeIn(std::max(time_, told_), 10));
  const gfx::Rect area = cutscene_.textArea();
  int row = 0;
  for (const std::string& line : page()) {
    const float alpha = gfx::fadeIn(told_, kStoryStart + row * kStepsPerStoryLine);
    drawTold(canvas, context_.art, line, area.y + 3 + row++ * 13, alpha);
  }
  drawCornerPrompt(canvas, context_, text::kGoOn, gfx::fadeIn(told_, pageEnd(), 10));
}

std::span<const std::string> ActCardScene::page() const {
  return std::span(lines_).subspan(firstLine_, std::min(kStoryLinesAtOnce, lines_.size() - firstLine_));
}

int ActCardScene::pageEnd() const {
  return kStoryStart + (static_cast<int>(page().size()) - 1) * kStepsPerStoryLine + 30;
}

}  // namespace echoes::game
