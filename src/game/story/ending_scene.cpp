#include <fmt/core.h>

#include "game/campaign_order.hpp"
#include "game/scene.hpp"
#include "game/story/cutscene_text.hpp"
#include "gfx/cutscenes/cutscene.hpp"
#include "gfx/cutscenes/ending_animation.hpp"
#include "gfx/paint/fade_timing.hpp"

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

constexpr std::array kEndingStory{
    msg("At the top of the last stair hangs the great lantern, cold and dark."),
    msg("It is too high for one small spark."),
    msg("But everyone you have been has followed you here."),
    msg("And they lift you into the morning."),
    msg("Their work done, the echoes fade."),
    msg("You stay, to keep the light. Far below, the embers are still glowing.")};
constexpr std::array kEmberEndingStory{
    kEndingStory[0],
    kEndingStory[1],
    kEndingStory[2],
    kEndingStory[3],
    msg("One by one, the embers that you carried take their places."),
    msg("They will keep the light now. You are free, and you are not alone.")};
static_assert(kEndingCues.size() == kEndingStory.size() + 1);

/// The great lantern is lit, and the journey is summed up. The credits follow, and then the title.
class EndingScene final : public Scene {
 public:
  explicit EndingScene(Context& context)
      : context_(context),
        totals_(totalsOf(context, Scope::MainRoad)),
        cutscene_(gfx::Cutscene::ending(context.art, totals_.everyEmber())) {
    context.mixer.setMusic(sound::Music::Ending);
    if (hasEveryEmber(context)) context.progress.teach(kEmberEndingSeen);
  }

  void handle(const Input& input) override {
    if (input.pointer() && skip_.handle(input)) return;
    if (!input.proceeds() && !input.retreats()) return;
    if (time_ >= kTotalsStart) {
      context_.mixer.play(Effect::MenuConfirm);
      go(ToCredits{});
    } else if (offersSkip() && !(context_.host.metrics.finger && input.taps())) {
      skip();
    } else {
      offeredSkip_ = time_;
    }
  }

  void step(const platform::StepInput& /*input*/) override {
    ++time_;
    playSounds();
  }

  void idle() override { ++time_; }
  void resume(const Reply& /*reply*/) override { go(ToTitle{}); }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    cutscene_.draw(canvas, time_);
    if (time_ >= kTotalsStart) {
      drawTotals(canvas);
      return;
    }
    drawStory(canvas);
    skip_.draw(canvas);
    if (!offeredSkip_ || context_.host.metrics.finger) return;
    drawCornerPrompt(canvas, context_, msg("{confirm} skip"),
                     gfx::fadeInAndOut(time_, *offeredSkip_, *offeredSkip_ + kSkipOfferSteps, 10));
  }

  [[nodiscard]] const ui::Form* form() const override { return &skip_; }

 private:
  [[nodiscard]] bool offersSkip() const {
    return offeredSkip_ && time_ < std::min(kTotalsStart, *offeredSkip_ + kSkipOfferSteps);
  }

  void skip() {
    time_ = kTotalsStart;
    offeredSkip_.reset();
  }

  /// A finger is offered a button, since a double tap would take up an offer of the whole screen.
  void layOutSkip(ui::Layout& layout) {
    if (!layout.metrics.finger || !offersSkip()) return;
    ui::Widget button{
        .kind = ui::Kind::Button, .name = "skip", .label = tr("Skip ▶"), .press = [this] { skip(); }};
    const int width = layout.target(naturalWidth(button) + 20);
    button.box = {layout.screen.width - 4 - width, 4, width, layout.metrics.buttonHeight};
    layout.add(std::move(button));
  }

  void playSounds() {
    sound::Mixer& mixer = context_.mixer;
    for (int bearer = 0; bearer < ending::kBearers; ++bearer) {
      if (time_ == ending::kFirstLift + bearer * ending::kStepsBetweenLifts) mixer.play(Effect::Cast);
    }
    if (time_ == ending::kKindling) mixer.play(Effect::Clear);
    if (time_ == ending::kParting) mixer.play(totals_.everyEmber() ? Effect::Ember : Effect::Fade);
    const bool echoesStay = totals_.everyEmber() || time_ < ending::kFarewell;
    mixer.setEchoes(time_ >= ending::kFirstLift && echoesStay ? world::kMaxEchoes : 0);
  }

  void drawStory(gfx::Canvas& canvas) const {
    const auto& story = totals_.everyEmber() ? kEmberEndingStory : kEndingStory;
    for (std::size_t line = 0; line < story.size(); ++line) {
      const float alpha = gfx::fadeInAndOut(time_, kEndingCues.at(line), kEndingCues.at(line + 1), 25);
      if (alpha > 0)
        drawStoryLine(canvas, context_, tr(story.at(line)),
                      cutscene_.textArea(canvas.bounds(), context_.host.screen).y + 34, alpha);
    }
  }

  void drawTotals(gfx::Canvas& canvas) const {
    const std::string time = clockText(context_.progress.now().playSteps);
    const std::array<std::array<std::string, 2>, 4> columns{{
        {tr("Time"), time.substr(0, time.rfind('.'))},
        {tr("Levels"), fmt::format("{} / {}", totals_.cleared, totals_.levels)},
        {tr("Casts (par {par})", {{"par", totals_.par}}), std::to_string(totals_.casts)},
        {tr("Embers"), fmt::format("{} / {}", totals_.embersFound, totals_.embers)},
    }};
    constexpr int kLineHeight = 36;
    gfx::Rect area = cutscene_.textArea(canvas.bounds(), context_.host.screen);
    const gfx::Font& font = context_.art.font();
    const int perLine = context_.host.screen.height > context_.host.screen.width ? 2 : 4;
    int column = 0;
    for (const auto& [label, value] : columns) {
      const float alpha = gfx::fadeIn(time_, kTotalsStart + column * 20);
      if (column == perLine) area.y += kLineHeight;
      const int x = area.x + area.width * (2 * (column++ % perLine) + 1) / (2 * perLine);
      font.draw(canvas, label, {x, area.y + 8}, {.align = gfx::Align::Centre, .alpha = alpha});
      font.draw(canvas, value, {x, area.y + 20},
                {.colour = ui::kChosenColour,
                 .align = gfx::Align::Centre,
                 .size = gfx::TextSize::Heading,
                 .alpha = alpha});
    }
    const float alpha = gfx::fadeIn(time_, kTotalsStart + 90);
    ui::drawRule(canvas, {canvas.bounds().width / 2, area.y + 43}, area.width, alpha);
    drawStoryLine(canvas, context_,
                  tr(totals_.everyEmber() ? msg("The crown of embers is yours, wherever you go.")
                                          : msg("Bring every ember, and the story ends another way.")),
                  area.y + 52, alpha);
    drawCornerPrompt(canvas, context_, msg("{confirm} ▶"), alpha);
  }

  Context& context_;
  CampaignTotals totals_;
  gfx::Cutscene cutscene_;
  ui::Form skip_{context_.host, [this](ui::Layout& layout) { layOutSkip(layout); }, ui::FormStyle::Tools};
  int time_ = 0;
  /// One press offers to skip, so that a stray one costs nobody the ending. This is when it came.
  std::optional<int> offeredSkip_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToEnding& /*request*/) {
  return std::make_unique<EndingScene>(context);
}

}  // namespace echoes::game
