#include "game/select/details.hpp"

#include "game/select/emblems.hpp"
#include "game/text.hpp"
#include "game/ui/panel.hpp"

namespace echoes::game {
namespace {

/// Rows of a label, a value and a remark, from the top of an area down.
struct RecordTable {
  static constexpr int kValueColumn = 42;

  gfx::Canvas& canvas;
  const Context& context;
  gfx::Rect area;
  int y = area.y;

  void row(std::string_view label, std::string_view value, std::string_view remark = {},
           bool shines = false) {
    const gfx::Font& font = context.art.font();
    font.draw(canvas, context.say(label), {area.x, y}, {.colour = kQuietColour});
    font.draw(canvas, value, {area.x + kValueColumn, y});
    font.draw(canvas, remark, {area.right(), y},
              {.colour = shines ? kGoodColour : kQuietColour, .align = gfx::Align::Right});
    y += 13;
  }
};

std::string_view standingOfLevel(const content::LevelProgress& progress) {
  if (progress.resume) return text::kUnderWay;
  if (progress.cleared) return text::kCleared;
  return progress.skipped ? text::kSkipped : std::string_view();
}

void addCastsRow(RecordTable& table, const Listing& listing) {
  const std::optional<content::Record>& best = listing.progress.fewestCasts;
  const std::optional<int> par = listing.level.file.par;
  std::string_view remark = text::kOverPar;
  if (listing.onPar()) remark = best.value().casts < par ? text::kUnderPar : text::kOnPar;
  table.row(text::kCasts, best ? std::to_string(best->casts) : table.context.say(text::kNoRecord),
            par ? table.context.say(remark, {*par}) : "", listing.onPar());
}

void drawRecords(RecordTable table, const Listing& listing, int time) {
  const Context& context = table.context;
  const content::LevelProgress& progress = listing.progress;
  table.row(text::kTime,
            progress.fastest ? clockText(progress.fastest->steps) : context.say(text::kNoRecord));
  addCastsRow(table, listing);
  if (listing.hasEmber) {
    drawEmberMark(table.canvas, context.art, {table.area.x + RecordTable::kValueColumn + 3, table.y + 3},
                  progress.ember, time / 12);
    table.row(text::kEmber, "", context.say(progress.ember ? text::kEmberKept : text::kEmberWaits),
              progress.ember);
  }
  const content::Assists assists =
      progress.fastest.value_or(content::Record{})
          .assists.with(progress.fewestCasts.value_or(content::Record{}).assists);
  std::string_view label = text::kAssistsUsed;
  if (assists.speed < content::Assists::kFullSpeed) {
    table.row(std::exchange(label, {}), context.say(text::kUsedSpeed, {assists.speed}));
  }
  if (assists.harmlessSpikes) table.row(label, context.say(text::kUsedHarmlessSpikes));
}

}  // namespace

void drawDetails(gfx::Canvas& canvas, const Context& context, const Listing& listing, gfx::Rect panel,
                 int time) {
  drawPanel(canvas, panel);
  drawPanelTitle(canvas, context.art, panel, listing.name);
  const gfx::Font& font = context.art.font();
  const gfx::Rect inner = panel.grownBy(-kPanelPadding);
  const std::string standing = context.say(standingOfLevel(listing.progress));
  const int top = panel.y + kPanelTitleHeight + 3;
  font.draw(canvas, gfx::ellipsised(listing.caption, inner.width - gfx::textWidth(standing) - 6),
            {inner.x, top}, {.colour = gfx::palette::kBronze[3]});
  font.draw(canvas, standing, {inner.right(), top},
            {.colour = listing.progress.cleared ? kGoodColour : kTextColour, .align = gfx::Align::Right});

  const int below = top + (listing.caption.empty() ? 0 : 19);
  const gfx::Rect body{inner.x, below, inner.width, panel.bottom() - below};
  if (listing.kind == Listing::Kind::Level) {
    drawRecords({canvas, context, body}, listing, time);
  } else {
    font.draw(canvas, firstLinesOf(listing.remark, body.width, body.height / gfx::lineHeight()),
              body.corner(),
              {.colour = listing.kind == Listing::Kind::Broken ? kWarningColour : kTextColour});
  }
}

std::string firstLinesOf(std::string_view words, int width, int most) {
  const std::vector<std::string> lines = gfx::wrapText(words, width);
  std::string kept;
  for (int index = 0; index < std::min(most, static_cast<int>(lines.size())); ++index) {
    const bool cut = index + 1 == most && std::ssize(lines) > most;
    kept += (index > 0 ? "\n" : "") + (cut ? gfx::ellipsised(lines[index] + " …", width) : lines[index]);
  }
  return kept;
}

}  // namespace echoes::game
