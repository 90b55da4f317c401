#include "game/campaign_order.hpp"
#include "game/scene.hpp"
#include "game/story/cutscene_text.hpp"
#include "gfx/cutscenes/cutscene.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {
namespace {

constexpr std::size_t kStoryLinesAtOnce = 4;
constexpr int kStoryStart = 60;
constexpr int kStepsPerStoryLine = 110;

/// An act's name and its story, a line at a time, before its landmark.
class ActCardScene final : public Scene {
 public:
  ActCardScene(Context& context, const ToActCard& request)
      : context_(context),
        level_(request.campaignIndex),
        act_(context.campaign.acts.at(context.campaign.levels.at(level_).act)),
        caption_(captionOfAct(context, level_)),
        cutscene_(gfx::Cutscene::actCard(context.art, act_.theme.value_or(base::kDefaultTheme))),
        back_(cornerBack(context, goingTo(ToTitle{TitleRow::Continue}))) {
    context.mixer.setMusic(sound::musicOf(act_.theme.value_or(base::kDefaultTheme)));
  }

  void handle(const Input& input) override {
    if (input.pointer() && back_.handle(input)) return;
    if (input.retreats()) {
      context_.mixer.play(Effect::MenuBack);
      go(ToTitle{TitleRow::Continue});
    }
    if (!input.proceeds() && input.action != Action::Jump) return;
    if (pageAge_ < pageEnd()) {
      pageAge_ = pageEnd();
    } else if (firstLine_ + page().size() < lines_.size()) {
      firstLine_ += page().size();
      pageAge_ = kStoryStart;
    } else {
      context_.mixer.play(Effect::MenuConfirm);
      go(ToPlay{campaignLevel(context_.campaign, level_)});
    }
  }

  void step(const platform::StepInput& /*input*/) override {
    ++time_;
    ++pageAge_;
  }

  void idle() override { ++time_; }
  [[nodiscard]] const ui::Form* form() const override { return &back_; }

  /// The story is wrapped again, and told from its start, when the screen turns.
  void prepareFrame() override {
    const gfx::Rect screen{0, 0, context_.host.screen.width, context_.host.screen.height};
    const int width = cutscene_.textArea(screen, screen).width;
    if (std::exchange(wrappedTo_, width) == width) return;
    lines_.clear();
    firstLine_ = 0;
    for (const std::string& paragraph : act_.story) {
      for (std::string& line : gfx::wrapText(context_.withPrompts(paragraph), width))
        lines_.push_back(std::move(line));
    }
  }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    cutscene_.draw(canvas, time_);
    drawBanner(canvas, context_, caption_, act_.title, gfx::fadeIn(std::max(time_, pageAge_), 10));
    const gfx::Rect area = cutscene_.textArea(canvas.bounds(), context_.host.screen);
    int row = 0;
    for (const std::string& line : page()) {
      const float alpha = gfx::fadeIn(pageAge_, kStoryStart + row * kStepsPerStoryLine);
      drawStoryLine(canvas, context_, line, area.y + 3 + row++ * 13, alpha);
    }
    drawCornerPrompt(canvas, context_, msg("{confirm} ▶"), gfx::fadeIn(pageAge_, pageEnd(), 10));
    back_.draw(canvas);
  }

 private:
  /// The lines that are on screen together.
  [[nodiscard]] std::span<const std::string> page() const {
    const bool upright = context_.host.screen.height > context_.host.screen.width;
    const std::size_t most = kStoryLinesAtOnce * (upright ? 2 : 1);
    return std::span(lines_).subspan(firstLine_, std::min(most, lines_.size() - firstLine_));
  }

  /// The value of `pageAge_` once the whole page is there.
  [[nodiscard]] int pageEnd() const {
    return kStoryStart + (static_cast<int>(page().size()) - 1) * kStepsPerStoryLine + 30;
  }

  Context& context_;
  std::size_t level_;
  const content::PackAct& act_;
  std::string caption_;
  gfx::Cutscene cutscene_;
  ui::Form back_;
  std::vector<std::string> lines_;
  int wrappedTo_ = 0;
  std::size_t firstLine_ = 0;
  int time_ = 0;
  /// The steps for which this page has been shown. A press moves it on.
  int pageAge_ = 0;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToActCard& request) {
  return std::make_unique<ActCardScene>(context, request);
}

}  // namespace echoes::game
