#include "gfx/timeline/plate_countdowns.hpp"

#include <algorithm>
#include <string>
#include <tuple>

#include "base/fixed_vector.hpp"
#include "base/translation.hpp"
#include "gfx/tiles/echo_looks.hpp"
#include "gfx/timeline/timeline.hpp"

namespace echoes::gfx {
namespace {

/// Hopping on a plate presses it many times. The timeline has the rest.
constexpr std::size_t kMostCountdowns = 4;
constexpr int kTagHeight = 13;
/// Clear of a figure that stands on the plate.
constexpr int kTagLift = 30;

std::string countdownText(world::Steps steps) { return tr("in {time}", {{"time", secondsText(steps)}}); }

/// A body presses a plate as soon as its edge is over it.
world::Point floorOfPlate(const world::Level& level, world::Letter letter, world::Point feet) {
  const world::Cell left = world::cellOfFeet({feet.x - world::kBodyHalfWidth, feet.y});
  const bool onLeft = level.grid().at(left) == world::plateOf(letter);
  return world::Cell{left.column + (onLeft ? 0 : 1), left.row}.floor();
}

}  // namespace

std::vector<ComingPress> comingPresses(const world::Level& level, const world::World& world) {
  std::vector<ComingPress> presses;
  for (const world::Echo& echo : world.echoes) {
    for (const TimeMark& mark : timeMarks()) {
      if (!echo.replaying() || !mark.plate) continue;
      forEachStretch(mark, level, world, echo.path, [&, letter = *mark.plate](Ages ages) {
        if (ages.from <= echo.age) return;
        presses.push_back({ages.from - echo.age, &mark, echo.path.kind,
                           floorOfPlate(level, letter, echo.path.at(ages.from).feet())});
      });
    }
  }
  std::ranges::sort(presses, {}, [](const ComingPress& press) {
    return std::tuple(press.in, press.mark, press.kind.bits(), press.floor.x);
  });
  return presses;
}

void drawPlateCountdowns(const WorldCanvas& canvas, const world::Level& level, const world::World& world) {
  base::FixedVector<Rect, kMostCountdowns> tags;
  for (const ComingPress& press : comingPresses(level, world)) {
    if (tags.size() == kMostCountdowns) break;
    const int width = 17 + textWidth(countdownText(0));
    const Pixel floor = pixelOf(press.floor) - canvas.view.corner();
    Rect tag{floor.x - width / 2, floor.y - kTagLift - kTagHeight, width, kTagHeight};
    const auto overlaps = [&](Rect other) { return !other.clippedTo(tag).empty(); };
    const Colour rim = rampOfEcho(press.kind)[2];
    if (std::ranges::none_of(tags, overlaps)) {
      for (int row = 0; row < 3; ++row)
        canvas.target.fill({floor.x - 2 + row, tag.bottom() + row, 5 - 2 * row, 1}, rim);
    }
    while (std::ranges::any_of(tags, overlaps)) tag.y -= kTagHeight + 1;
    tags.add(tag);

    const Ramp& ramp = press.mark->sign.ramp;
    canvas.target.fill(tag, rim);
    canvas.target.fill(tag.grownBy(-1), palette::kInk);
    canvas.target.fill({tag.x + 1, tag.y + 1, kTagHeight - 2, kTagHeight - 2}, ramp[1]);
    drawTimeSign(canvas.target, canvas.art, *press.mark,
                 tag.corner() + Pixel{kTagHeight / 2, kTagHeight / 2});
    canvas.art.font().draw(canvas.target, countdownText(press.in), {tag.right() - 3, tag.y + 3},
                           {.colour = ramp[4], .align = Align::Right, .outlined = false});
  }
}

}  // namespace echoes::gfx
