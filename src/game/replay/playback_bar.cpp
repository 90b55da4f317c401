#include "game/replay/playback_bar.hpp"

#include "game/text.hpp"
#include "game/ui/panel.hpp"
#include "gfx/actors/figures.hpp"

namespace echoes::game::transport {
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
  if (event.kind == world::EventKind::Death) fill({0, 4, 1, 3}, kWarningColour);
  if (event.kind == world::EventKind::Ember) fill({-1, 4, 3, 3}, gfx::palette::kFire[2]);
}

void drawTimeline(gfx::Canvas& canvas, const ReplayCursor& cursor, float alpha) {
  const gfx::Rect track{kTimeline.x, kTimeline.y + 9, kTimeline.width, 2};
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

}  // namespace

void draw(gfx::Canvas& canvas, const Context& context, const ReplayCursor& cursor, Look look) {
  canvas.fill({0, gfx::kScreen.height - 1, shareOf(gfx::kScreen.width, cursor, cursor.position()), 1},
              gfx::faded(gfx::palette::kAmber[2], 1 - look.alpha));
  if (look.alpha <= 0) return;
  const auto write = [&](std::string_view words, gfx::Rect area, gfx::Colour colour) {
    context.art.font().draw(canvas, words, {area.x + area.width / 2, area.y + 6},
                            {.colour = colour, .align = gfx::Align::Centre, .alpha = look.alpha});
  };
  drawPlaque(canvas, kBar, gfx::palette::kBronze[1], look.alpha);
  for (const int x : {kPause.x, kPause.right(), kSpeed.x}) {
    canvas.fill({x, kBar.y, 1, kBar.height}, gfx::faded(gfx::palette::kBronze[1], look.alpha));
  }
  write("←", kLeave, kQuietColour);
  if (look.playing) {
    for (const int x : {7, 12})
      canvas.fill({kPause.x + x, kBar.y + 6, 2, 7}, gfx::faded(kChosenColour, look.alpha));
  } else {
    write("▶", kPause, kChosenColour);
  }
  drawTimeline(canvas, cursor, look.alpha);
  // From its left, so that it does not shake as its digits change.
  context.art.font().draw(
      canvas, context.say(text::kOutOf, {clockText(cursor.position()), clockText(cursor.length())}),
      {kTimeline.right() + 9, kBar.y + 6}, {.alpha = look.alpha});
  write(std::to_string(look.speed) + "%", kSpeed, look.speed == 100 ? kQuietColour : kChosenColour);
}

world::Steps stepAt(const ReplayCursor& cursor, int x) {
  const int along = std::clamp(x - kTimeline.x, 0, kTimeline.width);
  return static_cast<world::Steps>(std::int64_t{cursor.length()} * along / kTimeline.width);
}

}  // namespace echoes::game::transport
