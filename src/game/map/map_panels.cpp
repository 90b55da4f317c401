#include "game/map/map_panels.hpp"

#include <fmt/core.h>

#include "game/select/level_cards.hpp"

namespace echoes::game {
namespace {

constexpr int kMapMargin = 4;
constexpr int kMapCardPadding = 6;
constexpr int kTallyHeight = 10;

struct Tally {
  std::string name;
  ui::Widget mark;
  int done = 0;
  int all = 0;
};

std::vector<Tally> talliesOf(const gfx::Art& art, const MapHeader& header) {
  const Totals& totals = header.totals;
  const auto sprite = [&art](std::string_view slot) {
    return ui::Widget{.paint = [&art, slot](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
      art.sprite(slot).centre(canvas, 1, box.corner() + gfx::Pixel{4, 5});
    }};
  };
  std::vector<Tally> tallies{
      {"total.cleared", {.label = "✓", .colour = ui::kGoodColour}, totals.cleared, totals.levels},
      {"total.on-par", {.label = "★", .colour = ui::kChosenColour}, totals.onPar, totals.levels},
      {"total.embers", sprite("ember"), totals.embersFound, totals.embers}};
  if (header.secretsFound > 0)
    tallies.push_back({"total.secrets", sprite("map_secret"), header.secretsFound, header.secrets});
  return tallies;
}

void layOutTallies(ui::Layout& layout, std::vector<Tally> tallies, gfx::Pixel at) {
  for (Tally& tally : tallies) {
    const std::string label = fmt::format("{}/{}", tally.done, tally.all);
    tally.mark.box = {at.x, at.y, 11, kTallyHeight};
    layout.add(std::move(tally.mark));
    at.x = layout
               .add({.name = std::move(tally.name),
                     .label = label,
                     .box = {at.x + 11, at.y, gfx::textWidth(label) + 7, kTallyHeight}})
               .box.right();
  }
}

/// Its name, act and standing.
void layOutStopNames(ui::Layout& layout, const MapCard& card, gfx::Rect area) {
  const Listing& listing = card.listing;
  layout.scroll("names", area, [&] {
    // What a small name does not need parts the lines, whose letters are then tall.
    const bool large = ui::hasRoomAsHeading(listing.name, 18);
    ui::Column column(layout, area, large ? 1 : 4);
    column.add({.kind = ui::Kind::Headline,
                .name = "title",
                .label = listing.name,
                .box = {.height = large ? 18 : 12},
                .colour = ui::kChosenColour});
    const std::string byline =
        listing.caption.empty() ? card.place
                                : tr("{act}  ·  {level}", {{"act", card.place}, {"level", listing.caption}});
    column.add({.name = "byline", .label = byline, .colour = gfx::palette::kBronze[3]});
    column.add(
        {.name = "standing",
         .label = listing.progress.passed() || listing.progress.resume || listing.kind != Listing::Kind::Level
                      ? standingOfLevel(listing.progress)
                      : tr("▼ open"),
         .colour = listing.progress.cleared ? ui::kGoodColour : ui::kTextColour});
  });
}

void layOutStopRecords(ui::Layout& layout, const gfx::Art& art, const Listing& listing, gfx::Rect area) {
  layout.scroll("records." + listing.name, area, [&] {
    ui::Column column(layout, area, 0);
    if (listing.kind == Listing::Kind::Level) {
      layOutRecords(column, recordLinesOf(art, listing), RecordTableStyle::Justified);
    } else {
      column.add({.name = "remark", .label = listing.remark});
    }
  });
}

}  // namespace

int layOutMapHeader(ui::Layout& layout, const gfx::Art& art, const MapHeader& header) {
  const int side = layout.metrics.finger ? layout.target(0) : 17;
  const int foot = 2 * kMapMargin + side + (layout.upright() ? kTallyHeight + 3 : 0);
  layout.add({.box = {0, 0, layout.screen.width, foot},
              .paint = [](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
                canvas.fill({0, 0, canvas.bounds().width, box.bottom()},
                            gfx::faded(gfx::palette::kInk, .72F));
              }});
  const auto add = [&](ui::Widget button, int x, int width) {
    button.box = {x, kMapMargin, width, side};
    button.pointerOnly = true;
    layout.add(std::move(button));
  };
  add(ui::backButton(layout, "leave", header.leave), kMapMargin, layout.target(22));
  int right = layout.screen.width;
  for (ui::Widget button :
       {ui::Widget{.kind = ui::Kind::Button,
                   .name = "own-levels",
                   .label = tr("Your levels"),
                   .press = header.openOwnLevels},
        ui::Widget{
            .kind = ui::Kind::Button, .name = "places", .label = tr("Go to…"), .press = header.openPlaces}}) {
    const int width = layout.target(naturalWidth(button) + 6);
    right -= width + kMapMargin;
    add(std::move(button), right, width);
  }
  layOutTallies(layout, talliesOf(art, header),
                layout.upright() ? gfx::Pixel{2 * kMapMargin, foot - kTallyHeight - 2}
                                 : gfx::Pixel{layout.target(22) + 3 * kMapMargin, (foot - kTallyHeight) / 2});
  return foot;
}

int layOutMapCard(ui::Layout& layout, const gfx::Art& art, const MapCard& card, int foot) {
  constexpr int kWidest = 520;
  constexpr int kRecordsWidth = 172;
  const bool stacked = layout.upright();
  const int height = (stacked ? 2 : 1) * (kMapStill.height + kMapCardPadding) + kMapCardPadding;
  const int width = std::min(layout.screen.width - 2 * kMapMargin, kWidest);
  const gfx::Rect panel{(layout.screen.width - width) / 2, foot - height, width, height};
  layout.panel(panel);
  const gfx::Rect inside = panel.grownBy(-kMapCardPadding);
  layout.add({.name = "picture",
              .box = kMapStill.movedBy(inside.corner()),
              .pointerOnly = true,
              .cue = ui::Cue::None,
              .press = card.open,
              .paint = [&art, &listing = card.listing, still = card.still](gfx::Canvas& canvas, gfx::Rect box,
                                                                           ui::WidgetState /*state*/) {
                canvas.fill(box, ui::kWellColour);
                if (still) canvas.draw(*still, box.corner());
                drawEmblem(canvas, art, listing, box, 1);
                canvas.outline(box.grownBy(1), gfx::palette::kBronze[1]);
              }});
  int right = inside.right();
  const int lowerTop = inside.bottom() - kMapStill.height;
  if (layout.metrics.finger) {
    const int side = layout.target(0);
    layout.add({.kind = ui::Kind::Button,
                .name = "open",
                .label = "▶",
                .box = {right - side, lowerTop, side, kMapStill.height},
                .enabled = card.listing.kind != Listing::Kind::Locked,
                .pointerOnly = true,
                .cue = ui::Cue::None,
                .press = card.open});
    right -= side + kMapCardPadding;
  }
  const int left = inside.x + kMapStill.width + 8;
  const int recordsLeft = stacked ? inside.x : right - kRecordsWidth;
  layOutStopNames(layout, card,
                  {left, inside.y, (stacked ? inside.right() : recordsLeft - 6) - left, kMapStill.height});
  layOutStopRecords(layout, art, card.listing,
                    {recordsLeft, lowerTop + 3, right - 3 - recordsLeft, kMapStill.height - 3});
  return panel.y;
}

}  // namespace echoes::game
