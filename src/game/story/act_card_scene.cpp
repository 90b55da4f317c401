#include "game/campaign_order.hpp"
#include "game/pack_order.hpp"
#include "game/scene.hpp"
#include "game/story/cutscene_text.hpp"
#include "gfx/cutscenes/cutscene.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {
namespace {

constexpr std::size_t kStoryLinesAtOnce = 4;
constexpr int kStoryStart = 60;
constexpr int kStepsPerStoryLine = 110;

struct StoryCard {
  /// The small line over its title.
  std::string caption;
  std::string title;
  std::vector<std::string> story;
  base::Theme theme = base::kDefaultTheme;
  sound::Music music = sound::musicOf(theme);
  Request next;
  Request back;
};

std::string lineOfTotals(const Totals& totals) {
  const base::Blanks blanks{{"cleared", totals.cleared},   {"levels", totals.levels},
                            {"casts", totals.casts},       {"par", totals.par},
                            {"found", totals.embersFound}, {"embers", totals.embers}};
  return tr(
      totals.embers > 0
          ? msg("Levels {cleared} / {levels}   ·   Casts {casts} (par {par})   ·   Embers {found} / {embers}")
          : msg("Levels {cleared} / {levels}   ·   Casts {casts} (par {par})"),
      blanks);
}

StoryCard cardOf(const Context& context, const ToPackStory& request) {
  const PlayedPack& pack = *request.pack;
  const storage::Path folder = storage::folderOf(pack.cover);
  const content::PackAct cover = context.translated(pack.cover, folder);
  const std::string& author = cover.author;
  StoryCard card{.caption = author.empty() ? tr("Level pack") : tr("by {author}", {{"author", author}}),
                 .title = cover.title,
                 .story = cover.story,
                 .theme = pack.levels.at(request.level).file.theme.value_or(base::kDefaultTheme),
                 .next = afterPackStory(context, request),
                 .back = whereListed(context, pack)};
  if (request.part == ToPackStory::Part::Act) {
    const int act = pack.actOfLevel.at(request.level);
    card.caption = tr("Act {numeral}", {{"numeral", numeralOf(act + 1)}});
    content::PackAct words = context.translated(pack.acts.at(act), folder);
    card.title = std::move(words.title);
    card.story = std::move(words.story);
  } else if (request.part == ToPackStory::Part::Ending) {
    card.caption = std::exchange(card.title, tr("The End"));
    card.story = cover.ending;
    card.story.push_back(lineOfTotals(totalsOf(context, pack)));
    card.music = sound::Music::Ending;
  }
  return card;
}

/// The name and the story of an act or a pack, a line at a time, before its landmark.
class ActCardScene final : public Scene {
 public:
  ActCardScene(Context& context, StoryCard card)
      : context_(context),
        card_(std::move(card)),
        cutscene_(gfx::Cutscene::actCard(context.art, card_.theme)),
        back_(cornerBack(context, goingTo(card_.back))) {
    context.mixer.setMusic(card_.music);
  }

  void handle(const Input& input) override {
    if (input.pointer() && back_.handle(input)) return;
    if (input.retreats()) {
      context_.mixer.play(Effect::MenuBack);
      go(card_.back);
    }
    if (!input.proceeds() && input.action != Action::Jump) return;
    if (pageAge_ < pageEnd()) {
      pageAge_ = pageEnd();
    } else if (firstLine_ + page().size() < lines_.size()) {
      firstLine_ += page().size();
      pageAge_ = kStoryStart;
    } else {
      context_.mixer.play(Effect::MenuConfirm);
      go(card_.next);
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
    for (const std::string& paragraph : card_.story) {
      for (std::string& line : gfx::wrapText(context_.withPrompts(paragraph), width))
        lines_.push_back(std::move(line));
    }
  }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    cutscene_.draw(canvas, time_);
    drawBanner(canvas, context_, card_.caption, card_.title, gfx::fadeIn(std::max(time_, pageAge_), 10));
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
  StoryCard card_;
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
  const std::size_t level = request.campaignIndex;
  const content::PackAct act =
      context.translated(context.campaign.acts.at(context.campaign.levels.at(level).act));
  return std::make_unique<ActCardScene>(context,
                                        StoryCard{.caption = captionOfAct(context, level),
                                                  .title = act.title,
                                                  .story = act.story,
                                                  .theme = act.theme.value_or(base::kDefaultTheme),
                                                  .next = ToPlay{campaignLevel(context.campaign, level)},
                                                  .back = ToTitle{TitleRow::Continue}});
}

std::unique_ptr<Scene> openScene(Context& context, const ToPackStory& request) {
  return std::make_unique<ActCardScene>(context, cardOf(context, request));
}

}  // namespace echoes::game
