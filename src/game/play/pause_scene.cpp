#include "game/campaign_order.hpp"
#include "game/dialog_scene.hpp"
#include "game/files/keeping.hpp"

namespace echoes::game {
namespace {

class PauseScene final : public DialogScene {
 public:
  PauseScene(Context& context, ToPause request)
      : DialogScene(context), context_(context), level_(std::move(request)) {}

  void handle(const Input& input) override {
    const bool leavesSubpage = page_ != Page::Main && input.retreats();
    if (input.action == Action::Respawn && !input.menu) {
      go(Back{PlayChoice::Respawn});
    } else if (input.action == Action::Pause && !leavesSubpage && !input.proceeds()) {
      context_.mixer.play(Effect::MenuBack);
      go(Back{PlayChoice::Resume});
    } else {
      DialogScene::handle(input);
    }
  }

  void step(const platform::StepInput& input) override {
    context_.mixer.setPaused(true);
    DialogScene::step(input);
  }

 private:
  enum class Page : std::uint8_t { Main, Hints, Ember, Restart, Skip };
  /// What the two rows that end a list of hints do.
  struct HintRows {
    PlayChoice next;
    std::string nextTip;
    PlayChoice show;
    std::string showTip;
  };

  [[nodiscard]] ui::Dialog openPage() override {
    if (page_ == Page::Hints) return hintsPage();
    if (page_ == Page::Ember) return emberPage();
    if (page_ == Page::Skip) return skipPage();
    return page_ == Page::Restart ? restartPage() : mainPage();
  }

  [[nodiscard]] ui::Dialog mainPage() {
    const std::string saved = tr(wordsOnLeaving());
    ui::Dialog page{
        .title = context_.translate(level_.source, level_.levelName),
        .width = 220,
        .rows = {ui::row(
                     "resume", tr("Resume"), reply(PlayChoice::Resume),
                     context_.controls.touching()
                         ? saved
                         : context_.tr("{rewind} rewind   {fast_forward} hurry   {look} look   {hint} hint")),
                 ui::row("retry", tr("Retry room"), reply(PlayChoice::Respawn),
                         context_.tr("From the last waystone, as {respawn} does.")),
                 ui::row("restart", tr("Restart level"),
                         level_.hasWaystone ? turnTo(Page::Restart) : reply(PlayChoice::Restart),
                         tr("From the start, with a fresh clock.")),
                 ui::row("hints", tr("Hints"), turnTo(Page::Hints),
                         tr("A nudge, the way through, or a skip.")),
                 ui::row("options", tr("Options"), goingTo(ToOptions{}),
                         tr("Controls, sound, picture and assists.")),
                 ui::row("levels", tr("Levels"), goingTo(whereListed(context_, level_.levelKey)), saved),
                 ui::row("to-title", tr("Title screen"), goingTo(ToTitle{}), saved)},
        .back = reply(PlayChoice::Resume)};
    if (level_.unkept) page.rows.insert(page.rows.end() - 2, keepRow(context_, *level_.unkept));
    return page;
  }

  [[nodiscard]] Message wordsOnLeaving() const {
    if (context_.progress.failing()) return msg("Your progress is not saved yet. The game keeps trying.");
    if (!context_.progress.saved()) return msg("Saving…");
    return level_.hasWaystone ? msg("Your last waystone is saved.") : msg("This try ends if you leave.");
  }

  [[nodiscard]] ui::Dialog hintsPage() {
    ui::Dialog page{.title = tr("Hints"), .width = 380, .back = turnTo(Page::Main, "hints")};
    addHints(page, {PlayChoice::Hint, context_.tr("{hint} does this too, while you play."),
                    PlayChoice::ShowMe, tr("Watch this room played, and then have it back.")});
    if (level_.emberHints.count > 0 || level_.emberHints.canShow) {
      page.rows.push_back(
          ui::row("ember", tr("The ember"), turnTo(Page::Ember), tr("It has hints of its own.")));
    }
    if (level_.canSkip) {
      page.rows.push_back(ui::row("skip", tr("Skip this level"), turnTo(Page::Skip),
                                  tr("It stays open, for whenever you like.")));
    }
    page.rows.push_back(ui::row("back", tr("Back"), page.back));
    return page;
  }

  [[nodiscard]] ui::Dialog emberPage() {
    ui::Dialog page{.title = tr("The ember"), .width = 380, .back = turnTo(Page::Hints, "ember")};
    addHints(page, {PlayChoice::EmberHint, tr("It may give away the room that the ember is in."),
                    PlayChoice::ShowEmber, tr("Watch it taken, and then have your room back.")});
    page.rows.push_back(ui::row("back", tr("Back"), page.back));
    return page;
  }

  [[nodiscard]] const HintsSoFar& hints() const {
    return page_ == Page::Ember ? level_.emberHints : level_.roomHints;
  }

  void addHints(ui::Dialog& page, const HintRows& rows) {
    const std::vector<std::string>& seen = hints().seen;
    const std::size_t first = firstHintOnPage();
    for (const std::string& hint : std::span(seen).first(hintsEnd_).subspan(first)) {
      page.message += (page.message.empty() ? "◆ " : "\n◆ ") +
                      context_.withPrompts(context_.translate(level_.source, hint));
    }
    if (first > 0) page.rows.push_back(ui::row("earlier-hints", tr("Earlier hints"), showHintsUpTo(first)));
    if (hintsEnd_ < seen.size())
      page.rows.push_back(ui::row("latest-hints", tr("Latest hints"), showHintsUpTo(seen.size())));
    if (std::ssize(seen) < hints().count) {
      page.rows.push_back(
          ui::row("next-hint",
                  tr("Hint {number} of {count}", {{"number", seen.size() + 1}, {"count", hints().count}}),
                  reply(rows.next), rows.nextTip));
    } else if (hints().canShow) {
      page.rows.push_back(ui::row("show-me", tr("Show me"), reply(rows.show), rows.showTip));
    }
  }

  /// A page has one hint at least, and then as many as stay quick to lay out and to scroll through.
  [[nodiscard]] std::size_t firstHintOnPage() const {
    constexpr std::size_t kMostBytes = 2000;
    std::size_t first = hintsEnd_;
    for (std::size_t bytes = 0; first > 0; --first) {
      bytes += hints().seen[first - 1].size();
      if (bytes > kMostBytes && first < hintsEnd_) break;
    }
    return first;
  }

  [[nodiscard]] std::function<void()> showHintsUpTo(std::size_t end) {
    return [this, end] {
      hintsEnd_ = end;
      focus();
    };
  }

  [[nodiscard]] ui::Dialog restartPage() {
    const std::function<void()> back = turnTo(Page::Main, "restart");
    return {tr("Restart level"),
            tr("You will give up the waystone that you have lit."),
            240,
            {ui::row("back", tr("Back"), back),
             ui::row("start-over", tr("Start over"), reply(PlayChoice::Restart))},
            back};
  }

  [[nodiscard]] ui::Dialog skipPage() {
    const std::function<void()> back = turnTo(Page::Hints, "skip");
    return {tr("Skip this level?"),
            tr("It stays open, for whenever you like."),
            240,
            {ui::row("back", tr("Back"), back), ui::row("skip-it", tr("Skip it"), reply(PlayChoice::Skip))},
            back};
  }

  [[nodiscard]] std::function<void()> reply(PlayChoice choice) { return goingTo(Back{choice}); }

  [[nodiscard]] std::function<void()> turnTo(Page page, const char* row = "") {
    return [this, page, row] {
      page_ = page;
      hintsEnd_ = hints().seen.size();
      focus(row);
    };
  }

  Context& context_;
  ToPause level_;
  Page page_ = Page::Main;
  /// One past the last hint on the page of hints.
  std::size_t hintsEnd_ = 0;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToPause& request) {
  return std::make_unique<PauseScene>(context, request);
}

}  // namespace echoes::game
