#include "game/play/level_clear_scene.hpp"

#include "game/text.hpp"
#include "game/ui/panel.hpp"
#include "gfx/paint/noise.hpp"

namespace echoes::game {
namespace {

constexpr int kResultHeight = 13;
constexpr int kStepsBetweenResults = 7;
/// A jump meant for the level must not choose from the menu.
constexpr int kDeafSteps = 10;

}  // namespace

LevelClearScene::LevelClearScene(Context& context, ToLevelClear request)
    : context_(context),
      clear_(std::move(request)),
      results_(results()),
      dialog_(context,
              {.title = context.say(text::kLevelClear),
               .message = gfx::ellipsised(clear_.levelName, 220),
               .width = 250,
               .insertHeight = static_cast<int>(results_.size()) * kResultHeight + 14},
              [this] { return items(); }) {}

void LevelClearScene::handle(const Input& input) {
  if (input.action == platform::Action::Respawn && !input.menu) {
    go(Back{PlayChoice::Restart});
  } else if (input.action == platform::Action::Pause && !input.proceeds()) {
    go(Back{PlayChoice::Pause});
  } else if (age_ >= kDeafSteps) {
    dialog_.handle(input);
  }
}

void LevelClearScene::step(const platform::StepInput& /*input*/) {
  ++age_;
  dialog_.step();
}

void LevelClearScene::draw(gfx::Canvas& canvas, float /*fraction*/) {
  dialog_.draw(canvas);
  const gfx::Rect area = dialog_.insert();
  const gfx::Font& font = context_.art.font();
  int row = 0;
  for (const Result& result : results_) {
    const float alpha = gfx::smoothstep(gfx::toFloat(age_ - (row + 1) * kStepsBetweenResults) / 8);
    const int y = area.y + 3 + row++ * kResultHeight;
    font.draw(canvas, result.label, {area.x + 62, y},
              {.colour = kQuietColour, .align = gfx::Align::Right, .alpha = alpha});
    font.draw(canvas, result.value, {area.x + 72, y}, {.colour = result.colour, .alpha = alpha});
    font.draw(canvas, result.remark, {area.x + 128, y},
              {.colour = result.shines ? kGoodColour : kQuietColour, .alpha = alpha});
  }
  drawRule(canvas, {area.x + area.width / 2, area.bottom() - 7}, area.width, dialog_.alpha());
}

std::vector<LevelClearScene::Result> LevelClearScene::results() const {
  Result time{context_.say(text::kTime), clockText(clear_.run.steps)};
  const std::optional<content::Record> fastest = context_.profile.progress().of(clear_.levelKey).fastest;
  if (clear_.bests.fastest && !clear_.bests.first) {
    time.remark = context_.say(text::kNewBest);
    time.shines = true;
  } else if (fastest && !clear_.bests.first) {
    time.remark = context_.say(text::kBestIs, {clockText(fastest->steps)});
  }
  std::vector<Result> results{time, castsResult()};

  if (clear_.ember) {
    const bool earlier = !*clear_.ember && context_.profile.progress().of(clear_.levelKey).ember;
    Result ember{context_.say(text::kEmber),
                 context_.say(*clear_.ember ? text::kEmberFound : text::kEmberLeft)};
    if (earlier) ember.remark = context_.say(text::kEmberFoundBefore);
    if (clear_.bests.ember) ember.remark = context_.say(text::kEmberNew);
    if (*clear_.ember) ember.colour = gfx::palette::kFire[2];
    ember.shines = clear_.bests.ember;
    results.push_back(ember);
  }
  const content::Assists assists = clear_.run.assists;
  std::string label = context_.say(text::kAssistsUsed);
  if (assists.speed < content::Assists::kFullSpeed) {
    results.push_back({std::exchange(label, {}), context_.say(text::kUsedSpeed, {assists.speed})});
  }
  if (assists.harmlessSpikes) results.push_back({label, context_.say(text::kUsedHarmlessSpikes)});
  return results;
}

LevelClearScene::Result LevelClearScene::castsResult() const {
  const int casts = clear_.run.casts;
  Result result{context_.say(text::kCasts), std::to_string(casts)};
  if (clear_.par) {
    std::string_view remark = text::kOverPar;
    if (casts <= *clear_.par) remark = casts < *clear_.par ? text::kUnderPar : text::kOnPar;
    result.remark = context_.say(remark, {*clear_.par});
    result.shines = casts <= *clear_.par;
  } else if (clear_.bests.fewestCasts && !clear_.bests.first) {
    result.remark = context_.say(text::kNewBest);
    result.shines = true;
  }
  return result;
}

MenuItems LevelClearScene::items() {
  MenuItems items;
  const auto add = [&](std::string_view label, Request request) {
    items.push_back({context_.say(label), Button{[this, request = std::move(request)] { go(request); }}});
  };
  if (clear_.leadsOn) add(text::kOnward, Back{PlayChoice::Next});
  add(text::kPlayAgain, Back{PlayChoice::Restart});
  if (clear_.replay) {
    add(text::kRaceBest, Back{PlayChoice::Race});
    add(text::kWatchBest, *clear_.replay);
  }
  add(text::kLevels, ToLevelSelect{clear_.levelKey});
  return items;
}

}  // namespace echoes::game
