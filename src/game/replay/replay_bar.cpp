#include "game/replay/replay_bar.hpp"

#include "gfx/tiles/tile_looks.hpp"

namespace echoes::game {
namespace {

/// Each kind has a place or a shape of its own, as well as a colour.
void drawMark(gfx::Canvas& canvas, const world::Event& event, gfx::Pixel at, float alpha) {
  const auto fill = [&](gfx::Rect area, gfx::Colour colour) {
    canvas.fill(area.movedBy(at), gfx::faded(colour, alpha));
  };
  if (event.kind == world::EventKind::Cast) fill({-1, -6, 3, 4}, gfx::rampOfEcho(event.echo)[3]);
  if (event.kind == world::EventKind::Waystone) fill({0, -5, 1, 12}, gfx::palette::kMint[3]);
  if (event.kind == world::EventKind::Death) fill({0, 4, 1, 3}, ui::kWarningColour);
  if (event.kind == world::EventKind::Ember) fill({-1, 4, 3, 3}, gfx::palette::kFire[2]);
}

void drawTimeline(gfx::Canvas& canvas, const ReplayCursor& cursor, gfx::Rect track, float alpha) {
  const int played = widthUpTo(track.width, cursor, cursor.position());
  canvas.fill(track, gfx::faded(gfx::palette::kIron[1], alpha));
  canvas.fill({track.x, track.y, played, track.height}, gfx::faded(gfx::palette::kAmber[2], alpha));
  for (const ReplayCursor::Mark& mark : cursor.marks()) {
    drawMark(canvas, mark.event, {track.x + widthUpTo(track.width, cursor, mark.step), track.y}, alpha);
  }
  const gfx::Rect knob{track.x + played - 1, track.y - 3, 3, 8};
  canvas.fill(knob.grownBy(1), gfx::faded(gfx::palette::kInk, alpha));
  canvas.fill(knob, gfx::faded(gfx::palette::kAmber[4], alpha));
}

gfx::Rect trackIn(gfx::Rect box) { return {box.x + 8, box.y + box.height / 2, box.width - 16, 2}; }

void drawPauseSign(gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState state) {
  for (const int x : {-3, 2}) {
    canvas.fill({box.x + box.width / 2 + x, box.y + (box.height - 7) / 2, 2, 7},
                gfx::faded(ui::kChosenColour, state.alpha));
  }
}

ui::Widget barButton(std::string name, std::string label, gfx::Colour colour, std::function<void()> press) {
  return {.kind = ui::Kind::Custom,
          .name = std::move(name),
          .label = std::move(label),
          .colour = colour,
          .cue = ui::Cue::None,
          .press = std::move(press)};
}

void addBarDivider(ui::Layout& layout, gfx::Rect line) {
  layout.add({.kind = ui::Kind::Meter, .box = line, .colour = gfx::palette::kBronze[1]});
}

/// With the time at its right.
void addTimeline(ui::Layout& layout, const ReplayCursor& cursor, const ReplayBar& bar, gfx::Rect area) {
  const auto timeAt = [&](world::Steps step) { return clockText(step) + " / " + clockText(cursor.length()); };
  const int timeWidth = std::max(91, gfx::textWidth(timeAt(cursor.length())) + 6);
  ui::Widget& scrubber =
      layout.add({.name = "timeline", .box = {area.x, area.y, area.width - timeWidth - 1, area.height}});
  scrubber.drag = [&cursor, cutTo = bar.cutTo,
                   track = trackIn({.width = scrubber.box.width})](gfx::Pixel at) {
    const std::int64_t along = std::clamp(at.x - track.x, 0, track.width);
    cutTo(static_cast<world::Steps>(cursor.length() * along / track.width));
  };
  scrubber.paint = [&cursor](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState state) {
    drawTimeline(canvas, cursor, trackIn(box), state.alpha);
  };
  // From its left, so that it does not shake as its digits change. Text is drawn 2 px below the top of its
  // box.
  layout.add(
      {.name = "time",
       .label = timeAt(cursor.position()),
       .box = {area.right() - timeWidth, area.y + (area.height - 7) / 2 - 2, timeWidth, gfx::lineHeight()}});
}

}  // namespace

int widthUpTo(int width, const ReplayCursor& cursor, world::Steps step) {
  return static_cast<int>(std::int64_t{width} * step / std::max(1, cursor.length()));
}

gfx::Rect replayBarIn(gfx::Rect screen, const ui::Metrics& metrics) {
  const bool upright = screen.height > screen.width;
  const int height = std::max(19, metrics.leastTarget) * (upright ? 2 : 1);
  const int beneath = metrics.finger ? 3 + (upright ? screen.height / 10 : 0) : 25;
  return {screen.x + 8, screen.bottom() - beneath - height, screen.width - 16, height};
}

void layOutReplayBar(ui::Layout& layout, const ReplayCursor& cursor, const ReplayBar& bar) {
  const gfx::Rect whole = replayBarIn(layout.screen, layout.metrics);
  const int height = layout.target(19);
  layout.add({.box = whole, .paint = [](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState state) {
                ui::drawPlaque(canvas, box, gfx::palette::kBronze[1], state.alpha);
              }});

  ui::Widgets buttons{barButton("leave", "←", ui::kQuietColour, bar.leave),
                      barButton("pause", bar.playing ? "" : "▶", ui::kChosenColour, bar.togglePause)};
  if (bar.playing) buttons.back().paint = drawPauseSign;
  if (layout.metrics.finger) {
    buttons.insert(buttons.begin() + 1,
                   barButton("earlier", "◀◀", ui::kTextColour, [stride = bar.stride] { stride(-1); }));
    buttons.push_back(barButton("later", "▶▶", ui::kTextColour, [stride = bar.stride] { stride(1); }));
  }
  const int width =
      layout.upright() ? whole.width / (static_cast<int>(buttons.size()) + 1) : layout.target(20);
  gfx::Rect box{whole.x, whole.bottom() - height, width, height};
  for (ui::Widget& button : buttons) {
    button.box = box;
    layout.add(std::move(button));
    box.x += width;
    addBarDivider(layout, {box.x, box.y, 1, height});
  }

  ui::Widget speed = barButton("speed", std::to_string(bar.speed) + "%",
                               bar.speed == 100 ? ui::kQuietColour : ui::kChosenColour, bar.changeSpeed);
  const int speedLeft = layout.upright() ? box.x : whole.right() - layout.target(36);
  speed.box = {speedLeft, box.y, whole.right() - speedLeft, height};
  layout.add(std::move(speed));
  addBarDivider(layout, layout.upright() ? gfx::Rect{whole.x, box.y, whole.width, 1}
                                         : gfx::Rect{speedLeft, box.y, 1, height});
  addTimeline(layout, cursor, bar,
              layout.upright() ? gfx::Rect{whole.x, whole.y, whole.width, height}
                               : gfx::Rect{box.x, box.y, speedLeft - box.x, height});
}

}  // namespace echoes::game
