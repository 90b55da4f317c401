#include "game/story/ending_scene.hpp"

#include "game/story/cutscene_text.hpp"
#include "game/text.hpp"
#include "game/ui/panel.hpp"
#include "gfx/cutscenes/ending.hpp"
#include "gfx/paint/fade.hpp"

namespace echoes::game {
namespace {

namespace ending = gfx::ending;

constexpr int kSkipOfferSteps = 3 * world::kStepsPerSecond;
constexpr int kTotalsStart = ending::kEnd + 60;
/// When each line of the story begins, and when the last is over.
constexpr std::array kEndingCues{30,
                                 ending::kArrival + 30,
                                 ending::kFirstLift - 40,
                                 ending::kKindling - 80,
                                 ending::kParting,
                                 ending::kFarewell,
                                 kTotalsStart};
static_assert(kEndingCues.size() == text::kEndingStory.size() + 1);

}  // namespace

EndingScene::EndingScene(Context& context, const ToEnding& /*request*/)
    : context_(context),
      tally_(tallyOf(context.campaign, context.profile.progress())),
      cutscene_(gfx::Cutscene::ending(context.art, tally_.everyEmber())) {
  context.mixer.setMusic(sound::Music::Ending);
  if (tally_.everyEmber()) context.profile.progress().teach(kEmberEndingSeen);
}

void EndingScene::handle(const Input& input) {
  if (!input.proceeds() && !input.retreats()) return;
  if (time_ >= kTotalsStart) {
    context_.mixer.play(sound::Effect::MenuConfirm);
    go(ToCredits{});
  } else if (offeredSkip_ && time_ < *offeredSkip_ + kSkipOfferSteps) {
    time_ = kTotalsStart;
    offeredSkip_.reset();
  } else {
    offeredSkip_ = time_;
  }
}

void EndingScene::step(const platform::StepInput& /*input*/) {
  ++time_;
  playSounds();
}

void EndingScene::playSounds() {
  sound::Mixer& mixer = context_.mixer;
  for (int bearer = 0; bearer < ending::kBearers; ++bearer) {
    if (time_ == ending::kFirstLift + bearer * ending::kStepsBetweenLifts) mixer.play(sound::Effect::Cast);
  }
  if (time_ == ending::kKindling) mixer.play(sound::Effect::Clear);
  if (time_ == ending::kParting) mixer.play(tally_.everyEmber() ? sound::Effect::Ember : sound::Effect::Fade);
  const bool echoesStay = tally_.everyEmber() || time_ < ending::kFarewell;
  mixer.setEchoes(time_ >= ending::kFirstLift && echoesStay ? world::kMaxEchoes : 0);
}

void EndingScene::resume(const Reply& /*reply*/) { go(ToTitle{}); }

void EndingScene::draw(gfx::Canvas& canvas, float /*fraction*/) {
  cutscene_.draw(canvas, time_);
  if (time_ >= kTotalsStart) {
    drawTotals(canvas);
    return;
  }
  drawStory(canvas);
  if (!offeredSkip_) return;
  drawCornerPrompt(canvas, context_, text::kSkipStory,
                   gfx::fadeInAndOut(time_, *offeredSkip_, *offeredSkip_ + kSkipOfferSteps, 10));
}

void EndingScene::drawStory(gfx::Canvas& canvas) const {
  const auto& story = tally_.everyEmber() ? text::kEmberEndingStory : text::kEndingStory;
  for (std::size_t line = 0; line < story.size(); ++line) {
    const float alpha = gfx::fadeInAndOut(time_, kEndingCues.at(line), kEndingCues.at(line + 1), 25);
    if (alpha > 0)
      drawTold(canvas, context_.art, context_.say(story.at(line)), cutscene_.textArea().y + 34, alpha);
  }
}

void EndingScene::drawTotals(gfx::Canvas& canvas) const {
  const std::int64_t steps = context_.profile.progress().playSteps;
  const std::string time = clockText(steps);
  const std::array<std::array<std::string, 2>, 4> totals{{
      {context_.say(text::kTime), time.substr(0, time.rfind('.'))},
      {context_.say(text::kLevels), context_.say(text::kOutOf, {tally_.cleared, tally_.levels})},
      {context_.say(text::kCastsAgainstPar, {tally_.par}), std::to_string(tally_.casts)},
      {context_.say(text::kEmbers), context_.say(text::kOutOf, {tally_.embersFound, tally_.embers})},
  }};
  const gfx::Rect area = cutscene_.textArea();
  const gfx::Font& font = context_.art.font();
  int column = 0;
  for (const auto& [label, value] : totals) {
    const float alpha = gfx::fadeIn(time_, kTotalsStart + column * 20);
    const int x = area.x + area.width * (2 * column++ + 1) / (2 * static_cast<int>(totals.size()));
    font.draw(canvas, label, {x, area.y + 8}, {.align = gfx::Align::Centre, .alpha = alpha});
    font.draw(canvas, value, {x, area.y + 20},
              {.colour = kChosenColour,
               .align = gfx::Align::Centre,
               .size = gfx::TextSize::Heading,
               .alpha = alpha});
  }
  const float alpha = gfx::fadeIn(time_, kTotalsStart + 90);
  drawRule(canvas, {gfx::kScreen.width / 2, area.y + 43}, area.width, alpha);
  drawTold(canvas, context_.art, context_.say(tally_.everyEmber() ? text::kCrownWon : text::kEmbersRemain),
           area.y + 52, alpha);
  drawCornerPrompt(canvas, context_, text::kGoOn, alpha);
}

}  // namespace echoes::game
