#include "game/title/title_menu.hpp"

#include "game/campaign_order.hpp"
#include "game/campaign_totals.hpp"
#include "game/text.hpp"
#include "game/ui/menu_item.hpp"
#include "game/ui/panel.hpp"
#include "game/ui/pointing.hpp"
#include "platform/window/page.hpp"

namespace echoes::game {
namespace {

using TitleLine = std::array<TitleRow, 2>;
constexpr std::array kTitleLines{
    TitleLine{TitleRow::Continue, TitleRow::Continue}, TitleLine{TitleRow::Levels, TitleRow::Editor},
    TitleLine{TitleRow::Replays, TitleRow::ShareCode}, TitleLine{TitleRow::Options, TitleRow::Credits},
    TitleLine{TitleRow::Quit, TitleRow::Quit}};
/// A page cannot quit.
constexpr int kTitleLineCount = static_cast<int>(kTitleLines.size()) - (platform::page::kInBrowser ? 1 : 0);
constexpr gfx::Rect kTitleMenu{168, 178, 144, kTitleLineCount* kMenuRowHeight};

int lineOfRow(TitleRow row) {
  const auto holds = [row](const TitleLine& line) { return line[0] == row || line[1] == row; };
  return static_cast<int>(std::ranges::find_if(kTitleLines, holds) - kTitleLines.begin());
}

gfx::Rect areaOfRow(TitleRow row) {
  const int line = lineOfRow(row);
  const auto [left, right] = kTitleLines.at(line);
  const int width = left == right ? kTitleMenu.width : kTitleMenu.width / 2;
  return {kTitleMenu.x + (row == left ? 0 : width), kTitleMenu.y + line * kMenuRowHeight, width,
          kMenuRowHeight};
}

}  // namespace

std::optional<TitleRow> TitleMenu::handle(const Input& input) {
  using enum platform::MenuAction;
  if (input.menu == Confirm) return chosen_;
  if (const std::optional<gfx::Pixel> at = pointerOf(input); at && kTitleMenu.contains(*at)) {
    moveTo(kTitleLines.at((at->y - kTitleMenu.y) / kMenuRowHeight)
               .at((at->x - kTitleMenu.x) * 2 / kTitleMenu.width));
    return input.clicks() ? std::optional(chosen_) : std::nullopt;
  }
  int line = lineOfRow(chosen_);
  if (kTitleLines.at(line)[0] != kTitleLines.at(line)[1]) {
    column_ = kTitleLines.at(line)[0] == chosen_ ? 0 : 1;
  } else if (input.menu == Left || input.menu == Right) {
    line = std::clamp(line, 1, static_cast<int>(kTitleLines.size()) - 2);
  }
  if (input.menu == Left || input.menu == Right) column_ = input.menu == Left ? 0 : 1;
  if (input.menu == Up || input.menu == Down) line += input.menu == Up ? -1 : 1;
  moveTo(kTitleLines.at(gfx::floorMod(line + scrollOf(input), kTitleLineCount)).at(column_));
  return std::nullopt;
}

void TitleMenu::moveTo(TitleRow row) {
  if (std::exchange(chosen_, row) != row) context_->mixer.play(sound::Effect::MenuMove);
}

void TitleMenu::draw(gfx::Canvas& canvas, int time, float alpha) const {
  drawPanel(canvas, kTitleMenu.grownBy(4), .9F * alpha);
  drawGlow(canvas, areaOfRow(chosen_), alpha);
  for (int index = 0; index <= static_cast<int>(TitleRow::Quit); ++index) {
    const auto row = static_cast<TitleRow>(index);
    if (lineOfRow(row) >= kTitleLineCount) continue;
    // A row leaves room for a control, which these have no need of.
    const gfx::Rect area = areaOfRow(row);
    drawMenuRow(canvas, context_->art, {wordsOf(row).first},
                {area.x - 10, area.y, area.width + 20, area.height},
                {.centred = true, .chosen = row == chosen_, .time = time, .alpha = alpha});
  }
  drawFooter(canvas, context_->art, wordsOf(chosen_).second, alpha);
}

std::pair<std::string, std::string> TitleMenu::wordsOf(TitleRow row) const {
  const text::Option words = text::kTitleRows.at(static_cast<std::size_t>(row));
  const content::Progress& progress = context_->profile.progress();
  const std::optional<std::size_t> next =
      row == TitleRow::Continue ? progress.continueAt(orderOf(context_->campaign)) : std::nullopt;
  if (!next) return {context_->say(words.label), context_->say(words.about)};
  const content::PackLevel& level = context_->campaign.levels[*next];
  return {context_->say(*next == 0 && progress.current.empty() ? text::kBegin : words.label),
          context_->say(text::kContinueAt, {numeralOf(level.act + 1), level.file.value().name})};
}

}  // namespace echoes::game
