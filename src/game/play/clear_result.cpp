#include "game/play/clear_result.hpp"

#include <algorithm>

#include "game/touch/touch_controls.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {
namespace {

constexpr int kBannerFadeSteps = 16;
constexpr int kBannerPadding = 7;
constexpr int kGapBetweenResults = 14;

struct BannerWord {
  std::string text;
  gfx::Colour colour;
  /// Before it, in pixels.
  int gap = 0;
};
using BannerRow = std::vector<BannerWord>;

int widthOfRow(const BannerRow& row) {
  int width = 0;
  for (const BannerWord& word : row) width += word.gap + gfx::textWidth(word.text);
  return width;
}

/// As many results to a row as fit.
std::vector<BannerRow> rowsOfResults(const std::vector<RecordLine>& lines, int width) {
  std::vector<BannerRow> rows;
  for (const RecordLine& line : lines) {
    BannerRow words{{line.label, ui::kQuietColour}, {line.value, line.colour, 4}};
    if (!line.remark.empty())
      words.push_back({line.remark, line.shines ? ui::kGoodColour : ui::kQuietColour, 5});
    if (rows.empty() || widthOfRow(rows.back()) + kGapBetweenResults + widthOfRow(words) > width) {
      rows.push_back(std::move(words));
    } else {
      words.front().gap = kGapBetweenResults;
      rows.back().insert(rows.back().end(), words.begin(), words.end());
    }
  }
  return rows;
}

}  // namespace

std::vector<RecordLine> resultsOf(const ToLevelClear& clear) {
  const auto praise = [](RecordLine& line, Message remark) {
    line.remark = tr(remark);
    line.shines = true;
  };
  RecordLine time{"time", tr("Time"), clockText(clear.run.steps)};
  RecordLine casts = castsLine(clear.run.casts, clear.par);
  if (!clear.bests.first) {
    if (clear.fastest) time.remark = tr("best {time}", {{"time", clockText(clear.fastest->steps)}});
    if (clear.bests.fastest) praise(time, msg("★ new best"));
    if (clear.bests.fewestCasts && !clear.par) praise(casts, msg("★ new best"));
  }
  std::vector<RecordLine> results{time, casts};
  // A first clear is spent thinking, and is not held to the clock.
  if (clear.timeToBeat && (!clear.bests.first || clear.run.steps < *clear.timeToBeat)) {
    RecordLine target{"time-to-beat", tr("To beat"), clockText(*clear.timeToBeat)};
    if (clear.run.steps < *clear.timeToBeat) praise(target, msg("★ beaten"));
    results.insert(results.begin() + 1, std::move(target));
  }
  if (clear.ember) {
    RecordLine& ember =
        results.emplace_back(RecordLine{"ember", tr("Ember"), *clear.ember ? tr("◆ found") : "–"});
    if (*clear.ember) ember.colour = gfx::palette::kFire[2];
    if (!*clear.ember && clear.hasEmber) ember.remark = tr("found before");
    if (clear.bests.ember) praise(ember, msg("★ yours to keep"));
  }
  addAssistLines(results, clear.run.assists);
  return results;
}

ResultBanner::ResultBanner(const ToLevelClear& clear, bool seen)
    : levelName_(clear.levelName), lines_(resultsOf(clear)), age_(seen ? kBannerFadeSteps : 0) {}

void ResultBanner::step(bool playing) {
  constexpr int kStepsOncePlaying = 3 * world::kStepsPerSecond / 2;
  if (left_ == 0) return;
  ++age_;
  --left_;
  if (!playing) return;
  offersRetry_ = false;
  left_ = std::min(left_, kStepsOncePlaying);
}

void ResultBanner::draw(gfx::Canvas& canvas, const Context& context) const {
  if (left_ == 0) return;
  const Stage& stage = context.touch.stage;
  const int mostWidth = stage.room.width - 2 * kBannerPadding - 4;
  std::vector<BannerRow> rows = rowsOfResults(lines_, mostWidth);
  const std::string name = gfx::ellipsised(levelName_, mostWidth / 2);
  rows.insert(rows.begin(), {{tr("{level} is clear", {{"level", name}}), gfx::palette::kGold[3]}});
  const BannerRow retry{{context.tr("{respawn} play it again"), ui::kQuietColour}};
  int width = widthOfRow(retry);
  for (const BannerRow& row : rows) width = std::max(width, widthOfRow(row));
  if (offersRetry_) rows.push_back(retry);

  const int height = static_cast<int>(rows.size()) * gfx::lineHeight() + kBannerPadding;
  // Above the level where there is room, as on an upright phone, and else under the HUD's first line.
  const int top =
      stage.hudTop - stage.room.y >= height + 4 ? stage.hudTop - height - 2 : stage.hud().bottom() + 2;
  const int middle = stage.room.x + stage.room.width / 2;
  const float alpha = gfx::fadeIn(std::min(age_, left_), 0, kBannerFadeSteps);
  ui::drawPlaque(canvas, {middle - width / 2 - kBannerPadding, top, width + 2 * kBannerPadding, height},
                 gfx::palette::kGold[1], alpha);
  int y = top + kBannerPadding - 1;
  for (const BannerRow& row : rows) {
    int x = middle - widthOfRow(row) / 2;
    for (const BannerWord& word : row) {
      context.art.font().draw(canvas, word.text, {x + word.gap, y}, {.colour = word.colour, .alpha = alpha});
      x += word.gap + gfx::textWidth(word.text);
    }
    y += gfx::lineHeight();
  }
}

}  // namespace echoes::game
