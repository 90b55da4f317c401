#include "game/replay/playback_bar.hpp"

#include "game/context.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "ui/panel.hpp"

namespace echoes::game {
namespace {

int shareOf(int width, const ReplayCursor& cursor, world::Steps step) {
  return static_cast<int>(std::int64_t{width} * step / std::max(1, cursor.length()));
}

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
  const int played = shareOf(track.width, cursor, cursor.position());
  canvas.fill(track, gfx::faded(gfx::palette::kIron[1], alpha));
  canvas.fill({track.x, track.y, played, track.height}, gfx::faded(gfx::palette::kAmber[2], alpha));
  for (const ReplayCursor::Mark& mark : cursor.marks()) {
    drawMark(canvas, mark.event, {track.x + shareOf(track.width, cursor, mark.step), track.y}, alpha);
  }
  const gfx::Rect knob{track.x + played - 1, track.y - 3, 3, 8};
  canvas.fill(knob.grownBy(1), gfx::faded(gfx::palette::kInk, alpha));
  canvas.fill(knob, gfx::faded(gfx::palette::kAmber[4], alpha));
}

gfx::Rect trackIn(gfx::Rect box) { return {box.x + 8, box.y + box.height / 2, box.width - 14, 2}; }

void drawPauseSign(gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState state) {
  for (const int x : {-3, 2}) {
    canvas.fill({box.x + box.width / 2 + x, box.y + (box.height - 7) / 2, 2, 7},
                gfx::faded(ui::kChosenColour, state.alpha));
  }
}

}  // namespace

void layOutPlaybackBar(ui::Layout& layout, const PlaybackBar& bar, int bottom) {
  const ReplayCursor& cursor = bar.cursor;
  const auto timeAt = [&](world::Steps step) { return clockText(step) + " / " + clockText(cursor.length()); };
  const int height = layout.target(19);
  const gfx::Rect whole{8, bottom - height, layout.screen.width - 16, height};
  const gfx::Rect leave{whole.x, whole.y, layout.target(20), height};
  const gfx::Rect pause = leave.movedBy({leave.width, 0});
  const gfx::Rect speed{whole.right() - 36, whole.y, 36, height};
  const int timeWidth = std::max(91, gfx::textWidth(timeAt(cursor.length())) + 6);
  const gfx::Rect timeline{pause.right(), whole.y, speed.x - timeWidth - 3 - pause.right(), height};
  const auto add = [&](ui::Widget widget) -> ui::Widget& {
    widget.kind = ui::Kind::Custom;
    widget.cue = ui::Cue::None;
    return layout.add(std::move(widget));
  };

  add({.box = whole, .paint = [=](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState state) {
         ui::drawPlaque(canvas, box, gfx::palette::kBronze[1], state.alpha);
         for (const int x : {pause.x, pause.right(), speed.x}) {
           canvas.fill({x, box.y, 1, box.height}, gfx::faded(gfx::palette::kBronze[1], state.alpha));
         }
       }});
  add({.name = "leave", .label = "←", .box = leave, .colour = ui::kQuietColour, .press = bar.leave});
  ui::Widget& toggle = add({.name = "pause",
                            .label = bar.playing ? "" : "▶",
                            .box = pause,
                            .colour = ui::kChosenColour,
                            .press = bar.togglePause});
  if (bar.playing) toggle.paint = drawPauseSign;
  add({.name = "timeline",
       .box = timeline,
       .drag =
           [seek = bar.seek, length = cursor.length(),
            track = trackIn({0, 0, timeline.width, height})](gfx::Pixel at) {
             seek(static_cast<world::Steps>(std::int64_t{length} *
                                            std::clamp(at.x - track.x, 0, track.width) / track.width));
           },
       .paint = [&cursor](
                    gfx::Canvas& canvas, gfx::Rect box,
                    ui::WidgetState state) { drawTimeline(canvas, cursor, trackIn(box), state.alpha); }});
  // From its left, so that it does not shake as its digits change.
  layout.add({.name = "time",
              .label = timeAt(cursor.position()),
              .box = {timeline.right() + 3, whole.y + (height - 7) / 2, timeWidth, gfx::lineHeight()}});
  add({.name = "speed",
       .label = std::to_string(bar.speed) + "%",
       .box = speed,
       .colour = bar.speed == 100 ? ui::kQuietColour : ui::kChosenColour,
       .press = bar.nextSpeed});
}

void drawProgressLine(gfx::Canvas& canvas, const ReplayCursor& cursor, float alpha) {
  const gfx::Rect screen = canvas.bounds();
  canvas.fill({0, screen.height - 1, shareOf(screen.width, cursor, cursor.position()), 1},
              gfx::faded(gfx::palette::kAmber[2], alpha));
}

}  // namespace echoes::game
