#include <fmt/core.h>

#include "game/campaign_order.hpp"
#include "game/scene.hpp"
#include "game/story/cutscene_text.hpp"
#include "game/story/ending_scripts.hpp"
#include "gfx/cutscenes/ending_animation.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {
namespace {

constexpr int kSkipOfferSteps = 3 * world::kStepsPerSecond;

/// An ending is told, and the journey is summed up. The credits follow, and then the map.
class EndingScene final : public Scene {
 public:
  EndingScene(Context& context, ToEnding::Kind kind)
      : context_(context), script_(scriptOfEnding(context, kind)), time_(script_.start) {
    context.mixer.setMusic(sound::Music::Ending);
    const bool lantern = kind == ToEnding::Kind::Lantern;
    context.progress.teach(lantern ? kLanternLit : kLastEndingSeen);
    if (lantern && hasEveryEmber(context)) context.progress.teach(kEmberEndingSeen);
  }

  void handle(const Input& input) override {
    if (input.pointer() && skip_.handle(input)) return;
    if (!input.proceeds() && !input.retreats()) return;
    if (time_ >= script_.totalsStart) {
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
  void resume(const Reply& /*reply*/) override { go(ToMap{}); }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    script_.draw(canvas, time_);
    if (time_ >= script_.totalsStart) {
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
    return offeredSkip_ && time_ < std::min(script_.totalsStart, *offeredSkip_ + kSkipOfferSteps);
  }

  void skip() {
    time_ = script_.totalsStart;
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
    for (const auto [time, effect] : script_.sounds) {
      if (time == time_) context_.mixer.play(effect);
    }
    context_.mixer.setEchoes(time_ < script_.echoesLeave ? world::kMaxEchoes : 0);
  }

  [[nodiscard]] gfx::Rect textArea(const gfx::Canvas& canvas) const {
    return gfx::cutsceneTextArea(gfx::ending::kWords, canvas.bounds(), context_.host.screen);
  }

  void drawStory(gfx::Canvas& canvas) const {
    const std::vector<EndingScript::Line>& story = script_.story;
    for (std::size_t line = 0; line < story.size(); ++line) {
      const int end = line + 1 < story.size() ? story[line + 1].start : script_.totalsStart;
      const float alpha = gfx::fadeInAndOut(time_, story[line].start, end, 25);
      if (alpha > 0) drawStoryLine(canvas, context_, tr(story[line].words), textArea(canvas).y + 34, alpha);
    }
  }

  void drawTotals(gfx::Canvas& canvas) const {
    const Totals& totals = script_.totals;
    const std::string time = clockText(context_.progress.now().playSteps);
    const std::array<std::array<std::string, 2>, 4> columns{{
        {tr("Time"), time.substr(0, time.rfind('.'))},
        {tr("Levels"), fmt::format("{} / {}", totals.cleared, totals.levels)},
        {tr("Casts (par {par})", {{"par", totals.par}}), std::to_string(totals.casts)},
        {tr("Embers"), fmt::format("{} / {}", totals.embersFound, totals.embers)},
    }};
    constexpr int kLineHeight = 36;
    gfx::Rect area = textArea(canvas);
    const gfx::Font& font = context_.art.font();
    const int perLine = context_.host.screen.height > context_.host.screen.width ? 2 : 4;
    int column = 0;
    for (const auto& [label, value] : columns) {
      const float alpha = gfx::fadeIn(time_, script_.totalsStart + column * 20);
      if (column == perLine) area.y += kLineHeight;
      const int x = area.x + area.width * (2 * (column++ % perLine) + 1) / (2 * perLine);
      font.draw(canvas, label, {x, area.y + 8}, {.align = gfx::Align::Centre, .alpha = alpha});
      font.draw(canvas, value, {x, area.y + 20},
                {.colour = ui::kChosenColour,
                 .align = gfx::Align::Centre,
                 .size = gfx::TextSize::Heading,
                 .alpha = alpha});
    }
    const float alpha = gfx::fadeIn(time_, script_.totalsStart + 90);
    ui::drawRule(canvas, {canvas.bounds().width / 2, area.y + 43}, area.width, alpha);
    drawStoryLine(canvas, context_, tr(script_.lastWords), area.y + 52, alpha);
    drawCornerPrompt(canvas, context_, msg("{confirm} ▶"), alpha);
  }

  Context& context_;
  EndingScript script_;
  ui::Form skip_{context_.host, [this](ui::Layout& layout) { layOutSkip(layout); }, ui::FormStyle::Tools};
  int time_;
  /// One press offers to skip, so that a stray one costs nobody the ending. This is when it came.
  std::optional<int> offeredSkip_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToEnding& request) {
  return std::make_unique<EndingScene>(context, request.kind);
}

}  // namespace echoes::game
