#include "game/select/level_cards.hpp"

#include <fmt/core.h>

#include <array>

namespace echoes::game {
namespace {

/// Bars about the emblem's middle.
constexpr auto kPadlockBars = std::to_array<gfx::Rect>({{-3, -7, 6, 1},
                                                        {-4, -6, 2, 5},
                                                        {2, -6, 2, 5},
                                                        {-6, -1, 12, 2},
                                                        {-6, 1, 5, 4},
                                                        {1, 1, 5, 4},
                                                        {-6, 5, 12, 2}});
constexpr auto kPlusBars = std::to_array<gfx::Rect>({{-1, -7, 2, 14}, {-7, -1, 14, 2}});
constexpr auto kStackBars = std::to_array<gfx::Rect>({{-4, -8, 8, 1}, {-6, -5, 12, 1}, {-8, -2, 16, 9}});
constexpr auto kAlarmBars = std::to_array<gfx::Rect>({{-2, -8, 4, 6}, {-1, -2, 2, 4}, {-1, 4, 2, 3}});

void drawBars(gfx::Canvas& canvas, std::span<const gfx::Rect> bars, gfx::Pixel middle, int scale,
              gfx::Colour colour) {
  const auto placed = [&](gfx::Rect bar) {
    return gfx::Rect{bar.x * scale, bar.y * scale, bar.width * scale, bar.height * scale}.movedBy(middle);
  };
  for (const gfx::Rect bar : bars) canvas.fill(placed(bar).grownBy(1), gfx::palette::kInk);
  for (const gfx::Rect bar : bars) canvas.fill(placed(bar), colour);
}

void drawBadges(gfx::Canvas& canvas, const gfx::Art& art, const Listing& listing, gfx::Rect picture) {
  const storage::Standing& progress = listing.progress;
  if (listing.kind != Listing::Kind::Level || !progress.passed()) return;
  const gfx::Rect band{picture.x, picture.bottom() - 12, picture.width, 12};
  canvas.fill(band, gfx::faded(gfx::palette::kInk, .72F));
  const gfx::Pixel left = band.corner() + gfx::Pixel{3, 3};
  art.font().draw(canvas, progress.cleared ? "✓" : "▶▶", left,
                  {.colour = progress.cleared ? ui::kGoodColour : ui::kQuietColour});
  if (listing.onPar()) art.font().draw(canvas, "★", left + gfx::Pixel{11, 0}, {.colour = ui::kChosenColour});
  if (listing.hasEmber) drawEmberMark(canvas, art, {band.right() - 7, band.y + 6}, progress.ember);
}

std::vector<RecordLine> linesOfTotals(const Totals& totals) {
  const auto outOf = [](int part, int whole) { return fmt::format("{} / {}", part, whole); };
  std::vector<RecordLine> lines{{"total.cleared", tr("Levels"), outOf(totals.cleared, totals.levels)},
                                {"total.on-par", tr("On par"), outOf(totals.onPar, totals.levels)}};
  if (totals.embers > 0)
    lines.push_back({"total.embers", tr("Embers"), outOf(totals.embersFound, totals.embers)});
  return lines;
}

}  // namespace

std::string standingOfLevel(const storage::Standing& progress) {
  if (progress.resume) return tr("under way");
  if (progress.cleared) return tr("✓ cleared");
  return progress.skipped ? tr("▶▶ skipped") : "";
}

std::vector<RecordLine> recordLinesOf(const gfx::Art& art, const Listing& listing) {
  const storage::Standing& progress = listing.progress;
  const content::Record fastest = progress.fastest.value_or(content::Record{});
  const content::Record fewest = progress.fewestCasts.value_or(content::Record{});
  std::vector<RecordLine> lines{
      {"time", tr("Time"), progress.fastest ? clockText(fastest.steps) : "–"},
      castsLine(progress.fewestCasts ? std::optional(fewest.casts) : std::nullopt, listing.par)};
  // Translators: the best time that was set before the level's map was changed.
  if (progress.earlierBest)
    lines.front().remark = tr("earlier map {time}", {{"time", clockText(progress.earlierBest->steps)}});
  if (listing.timeToBeat && progress.fastest && !progress.earlierBest)
    compareWithTimeToBeat(lines.front(), fastest.steps, *listing.timeToBeat);
  if (listing.hasEmber) {
    lines.push_back(
        {"ember", tr("Ember"), "", progress.ember ? tr("found") : tr("still out there"), progress.ember});
    lines.back().mark = [&art, found = progress.ember](gfx::Canvas& canvas, gfx::Rect box,
                                                       ui::WidgetState state) {
      drawEmberMark(canvas, art, box.corner() + gfx::Pixel{3, 5}, found, state.time / 12);
    };
  }
  addAssistLines(lines, fastest.assists.with(fewest.assists));
  return lines;
}

void drawCard(gfx::Canvas& canvas, const gfx::Art& art, const Listing& listing, const gfx::Texture* still,
              gfx::Theme theme, gfx::Rect box, ui::WidgetState state) {
  const bool chosen = state.focused;
  const gfx::Rect picture = kCardPicture.movedBy({box.x, box.y - (chosen ? 2 : 0)});
  const int middle = picture.x + picture.width / 2;
  canvas.fill(picture.grownBy(chosen ? 3 : 2), gfx::palette::kInk);
  canvas.fill(picture, art.coloursOf(theme).haze[3]);
  if (still) canvas.draw(*still, picture.corner());
  drawEmblem(canvas, art, listing, picture, 1);
  drawBadges(canvas, art, listing, picture);
  canvas.outline(picture.grownBy(1), chosen ? ui::kChosenColour : gfx::palette::kBronze[1]);
  if (chosen) {
    canvas.outline(picture.grownBy(2), gfx::palette::kAmber[1]);
    ui::drawCursorFlame(canvas, {middle, picture.y}, state.time);
  }
  const gfx::Colour resting = listing.kind == Listing::Kind::Locked ? ui::kQuietColour : ui::kTextColour;
  art.font().draw(canvas, gfx::ellipsised(listing.name, box.width - 2),
                  {middle, box.y + kCardPicture.bottom() + 5},
                  {.colour = chosen ? ui::kChosenColour : resting, .align = gfx::Align::Centre});
}

void layOutDetails(ui::Layout& layout, const gfx::Art& art, const Listing& listing, gfx::Rect panel) {
  layout.panel(panel, listing.name);
  const int top = panel.y + ui::kPanelTitleHeight + 1;
  const gfx::Rect window{panel.x + ui::kPanelPadding - 2, top, panel.width - 2 * ui::kPanelPadding + 4,
                         panel.bottom() - 4 - top};
  layout.scroll("details." + listing.name, window, [&] {
    ui::Column column(layout, {window.x + 2, top, window.width - 4, 0}, 0);
    const std::string standing = standingOfLevel(listing.progress);
    if (!listing.caption.empty() || !standing.empty()) {
      const int standingWidth = gfx::textWidth(standing) + 6;
      column.sideBySide({{.name = "byline",
                          .label = gfx::ellipsised(listing.caption, column.width() - standingWidth),
                          .box = {.height = 19},
                          .colour = gfx::palette::kBronze[3]},
                         {.name = "standing",
                          .label = standing,
                          .box = {.width = standingWidth},
                          .colour = listing.progress.cleared ? ui::kGoodColour : ui::kTextColour,
                          .align = gfx::Align::Right}});
    }
    if (listing.kind == Listing::Kind::Level) {
      layOutRecords(column, recordLinesOf(art, listing), RecordTableStyle::Justified);
    } else {
      if (listing.kind == Listing::Kind::Pack)
        layOutRecords(column, linesOfTotals(listing.totals), RecordTableStyle::Justified);
      column.add({.name = "remark",
                  .label = listing.remark,
                  .colour = listing.kind == Listing::Kind::Broken ? ui::kWarningColour : ui::kTextColour});
    }
  });
}

void drawEmblem(gfx::Canvas& canvas, const gfx::Art& art, const Listing& listing, gfx::Rect area, int scale) {
  using enum Listing::Kind;
  if (listing.kind == Level || listing.kind == Replay || listing.kind == Recovered) return;
  canvas.fill(area,
              gfx::faded(gfx::palette::kInk, listing.kind == Locked || listing.kind == Broken ? .68F : .35F));
  const gfx::Pixel middle{area.x + area.width / 2, area.y + area.height / 2};
  if (listing.kind == Locked) drawBars(canvas, kPadlockBars, middle, scale, ui::kQuietColour);
  if (listing.kind == NewLevel || listing.kind == NewPack)
    drawBars(canvas, kPlusBars, middle, scale, ui::kChosenColour);
  if (listing.kind == Pack) drawBars(canvas, kStackBars, middle, scale, ui::kChosenColour);
  if (listing.kind == Broken) drawBars(canvas, kAlarmBars, middle, scale, ui::kWarningColour);
  if (listing.kind == Nothing) art.sprite("echo").centre(canvas, 0, middle);

  if (listing.kind == Ending) art.sprite("great_flame").centre(canvas, 0, middle);
}

void drawEmberMark(gfx::Canvas& canvas, const gfx::Art& art, gfx::Pixel middle, bool found, int frame) {
  if (found) {
    art.sprite("ember").centre(canvas, frame, middle);
  } else {
    art.silhouette("ember").centre(canvas, 1, middle, {.tint = gfx::palette::kIron[1]});
  }
}

}  // namespace echoes::game
