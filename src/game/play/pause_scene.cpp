#include "game/play/pause_scene.hpp"

#include "game/text.hpp"

namespace echoes::game {
namespace {

constexpr int kRestartRow = 2;
constexpr int kHelpRow = 3;
/// The latest ones, which say the most.
constexpr std::size_t kMostHintLines = 9;
constexpr int kHelpWidth = 380;

}  // namespace

PauseScene::PauseScene(Context& context, ToPause request) : context_(context), level_(std::move(request)) {
  openMain(0);
}

void PauseScene::handle(const Input& input) {
  if (input.action == platform::Action::Respawn && !input.menu) {
    go(Back{PlayChoice::Respawn});
  } else if (input.action == platform::Action::Pause && !(onSubpage_ && input.retreats()) &&
             !input.proceeds()) {
    context_.mixer.play(sound::Effect::MenuBack);
    go(Back{PlayChoice::Resume});
  } else {
    dialog_->handle(input);
  }
}

void PauseScene::step(const platform::StepInput& /*input*/) {
  context_.mixer.setPaused(true);
  dialog_->step();
}

void PauseScene::draw(gfx::Canvas& canvas, float /*fraction*/) { dialog_->draw(canvas); }

void PauseScene::openMain(int chosen) {
  dialog_.emplace(
      context_, Dialog::Look{.title = level_.levelName, .width = 220, .fadesIn = !onSubpage_},
      [this] { return mainItems(); }, [this] { go(Back{PlayChoice::Resume}); });
  dialog_->menu().choose(chosen);
  onSubpage_ = false;
}

void PauseScene::openHelp() {
  std::vector<std::string> lines;
  for (const std::string& hint : level_.hints) {
    for (std::string& line : gfx::wrapText("◆ " + context_.say(hint), kHelpWidth - 20))
      lines.push_back(std::move(line));
  }
  if (lines.size() > kMostHintLines) lines.erase(lines.begin(), lines.end() - kMostHintLines);
  std::string message;
  for (const std::string& line : lines) message += (message.empty() ? "" : "\n") + line;
  dialog_.emplace(
      context_,
      Dialog::Look{
          .title = context_.say(text::kHints), .message = message, .width = kHelpWidth, .fadesIn = false},
      [this] { return helpItems(); }, [this] { openMain(kHelpRow); });
  onSubpage_ = true;
}

void PauseScene::askToRestart() {
  if (!context_.profile.progress().of(level_.levelKey).resume) {
    go(Back{PlayChoice::Restart});
    return;
  }
  const auto back = [this] { openMain(kRestartRow); };
  const auto items = [this, back] {
    return MenuItems{{context_.say(text::kBack), Button{back}},
                     {context_.say(text::kRestartAnyway), reply(PlayChoice::Restart)}};
  };
  dialog_.emplace(context_,
                  Dialog::Look{.title = context_.say(text::kRestartLevel),
                               .message = context_.say(text::kRestartLeavesWaystone),
                               .width = 240,
                               .fadesIn = false},
                  items, back);
  onSubpage_ = true;
}

MenuItems PauseScene::mainItems() {
  const auto item = [this](std::string_view label, Button button, std::string_view about) {
    return MenuItem{context_.say(label), std::move(button), context_.say(about)};
  };
  return {
      item(text::kResume, reply(PlayChoice::Resume), text::kAboutResume),
      item(text::kRetryRoom, reply(PlayChoice::Respawn), text::kAboutRetryRoom),
      item(text::kRestartLevel, {[this] { askToRestart(); }}, text::kAboutRestartLevel),
      item(text::kHints, {[this] { openHelp(); }}, text::kAboutHints),
      item(text::kOptions, {[this] { go(ToOptions{}); }}, text::kAboutOptions),
      item(text::kLevels, {[this] { go(ToLevelSelect{level_.levelKey}); }}, text::kAboutLeaving),
      item(text::kToTitle, {[this] { go(ToTitle{}); }}, text::kAboutLeaving),
  };
}

MenuItems PauseScene::helpItems() {
  MenuItems items;
  const int seen = static_cast<int>(level_.hints.size());
  if (seen < level_.hintCount) {
    items.push_back({context_.say(text::kNextHint, {seen + 1, level_.hintCount}), reply(PlayChoice::Hint),
                     context_.say(text::kAboutNextHint)});
  } else if (level_.canShow) {
    items.push_back(
        {context_.say(text::kShowMe), reply(PlayChoice::ShowMe), context_.say(text::kAboutShowMe)});
  }
  if (level_.canSkip) {
    items.push_back(
        {context_.say(text::kSkipLevel), reply(PlayChoice::Skip), context_.say(text::kAboutSkipLevel)});
  }
  items.push_back({context_.say(text::kBack), Button{[this] { openMain(kHelpRow); }}});
  return items;
}

Button PauseScene::reply(PlayChoice choice) {
  return {[this, choice] { go(Back{choice}); }};
}

}  // namespace echoes::game
