#include "game/select/emblems.hpp"

#include <array>

#include "game/ui/panel.hpp"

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
constexpr auto kAlarmBars = std::to_array<gfx::Rect>({{-2, -8, 4, 6}, {-1, -2, 2, 4}, {-1, 4, 2, 3}});

void drawBars(gfx::Canvas& canvas, std::span<const gfx::Rect> bars, gfx::Pixel middle, int scale,
              gfx::Colour colour) {
  const auto placed = [&](gfx::Rect bar) {
    return gfx::Rect{bar.x * scale, bar.y * scale, bar.width * scale, bar.height * scale}.movedBy(middle);
  };
  for (const gfx::Rect bar : bars) canvas.fill(placed(bar).grownBy(1), gfx::palette::kInk);
  for (const gfx::Rect bar : bars) canvas.fill(placed(bar), colour);
}

}  // namespace

void drawEmblem(gfx::Canvas& canvas, const gfx::Art& art, const Listing& listing, gfx::Rect area, int scale) {
  using enum Listing::Kind;
  if (listing.kind == Level || listing.kind == Replay) return;
  canvas.fill(area,
              gfx::faded(gfx::palette::kInk, listing.kind == Locked || listing.kind == Broken ? .68F : .35F));
  const gfx::Pixel middle{area.x + area.width / 2, area.y + area.height / 2};
  if (listing.kind == Locked) drawBars(canvas, kPadlockBars, middle, scale, kQuietColour);
  if (listing.kind == NewLevel) drawBars(canvas, kPlusBars, middle, scale, kChosenColour);
  if (listing.kind == Broken) drawBars(canvas, kAlarmBars, middle, scale, kWarningColour);
  if (listing.kind == Nothing) art.sprite("echo").centre(canvas, 0, middle);
  if (listing.kind == Ending && scale > 1) art.sprite("great_lantern").centre(canvas, 1, middle);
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
