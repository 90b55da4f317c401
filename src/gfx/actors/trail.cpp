#include "gfx/actors/trail.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/paint/shapes.hpp"
#include "gfx/timeline/time_marks.hpp"

namespace echoes::gfx {
namespace {

constexpr world::Units kTrailStride = world::pixels(9);
/// Less is only a turn or a landing.
constexpr world::Steps kShortestWait = 10;

const TimeMark* markOnTrail(const PathStep& step) {
  const auto marks = timeMarks();
  const auto found =
      std::ranges::find_if(marks, [&](const TimeMark& mark) { return mark.onTrail && mark.holds(step); });
  return found == marks.end() ? nullptr : &*found;
}

/// A gleam runs along the trail, the way that an echo would go.
Colour gleamingAt(int index, int time, Colour colour) {
  constexpr int kApart = 60;
  constexpr int kTail = 16;
  return mix(colour, palette::kWhite, std::max(0.F, .8F - toFloat(floorMod(time - index, kApart)) / kTail));
}

void drawStride(const WorldCanvas& canvas, const PathStep& step, int stride, const TrailStyle& style) {
  const Vec2 way = vecOf(step.pose.feet()) - vecOf(step.before.feet());
  // It keeps to its right, so that there and back are two lanes.
  const Vec2 aside = Vec2{-way.y, way.x} * (4 / lengthOf(way.x, way.y));
  const Pixel at = heartOf(step.pose) + aside.rounded() - Pixel{0, 2};
  const Style tinted{.tint = style.colour};
  const TimeMark* mark = style.mark == TrailMark::Faint ? nullptr : markOnTrail(step);
  if (style.mark != TrailMark::Faint && (stride % 2 == 0) == style.mark.has_value()) {
    const int heading = roundToInt(std::atan2(way.y, way.x) / kTau * kTrailHeadings);
    canvas.centre("trail_arrow", heading, at, mark == nullptr ? tinted : Style{.tint = mark->sign.ramp[2]});
  } else if (style.mark && mark != nullptr) {
    drawTimeSign(canvas.target, canvas.art, *mark, at - canvas.view.corner());
  } else if (style.mark) {
    canvas.centre("trail", static_cast<int>(step.pose.bearsWeight() ? *style.mark : TrailMark::Faint), at,
                  tinted);
  }
}

/// Its area goes with its length.
void drawWait(const WorldCanvas& canvas, const PathStep& step, world::Steps length, Colour colour) {
  const float share = toFloat(length - kShortestWait) / toFloat(world::kRecordingSteps - kShortestWait);
  const TimeMark* mark = markOnTrail(step);
  canvas.centre("trail_wait", roundToInt(std::sqrt(share) * (kWaitSizes - 1)), heartOf(step.pose),
                {.tint = mark == nullptr ? colour : mark->sign.ramp[2]});
}

void drawCutThread(const WorldCanvas& canvas, Pixel from, Pixel to) {
  const Vec2 way = vecOf(to - from);
  const int dots = floorToInt(lengthOf(way.x, way.y) / 5);
  for (int dot = 0; dot <= dots; ++dot) {
    const Pixel at = between(vecOf(from), vecOf(to), toFloat(dot) / toFloat(std::max(dots, 1))).rounded();
    if (!canvas.view.grownBy(8).contains(at)) continue;
    const bool end = dot == 0 || dot == dots;
    canvas.centre("trail", static_cast<int>(end ? TrailMark::Changed : TrailMark::Faint), at);
  }
}

}  // namespace

std::optional<int> strideAt(world::Pose before, world::Pose pose) {
  if (pose.cut()) return std::nullopt;
  const world::Point from = before.feet();
  const world::Point to = pose.feet();
  const auto stridesTo = [&](world::Point at) {
    return floorDiv(std::clamp(to.x - from.x, -1, 1) * at.x + std::clamp(to.y - from.y, -1, 1) * at.y,
                    kTrailStride);
  };
  return stridesTo(from) == stridesTo(to) ? std::nullopt : std::optional(stridesTo(to));
}

bool showsTiming(const world::Level& level, const world::World& world) {
  return world.casts > 0 || !world::kindOfCastAt(level, world.player.feet).plain() ||
         std::ranges::any_of(timeMarks(),
                             [&](const TimeMark& mark) { return mark.needs && level.has(*mark.needs); });
}

void drawTrail(const WorldCanvas& canvas, const world::Level& level, const world::World& world,
               std::span<const world::Pose> poses, const TrailStyle& style) {
  const int count = static_cast<int>(poses.size());
  world::Steps waited = 0;
  for (int index = 1; index <= count; ++index) {
    const world::Pose before = poses[index - 1];
    if (index < count && poses[index].feet() == before.feet()) {
      ++waited;
      continue;
    }
    if (style.showsWaits && waited >= kShortestWait)
      drawWait(canvas, {level, world, before, before}, waited, style.colour);
    waited = 0;
    if (index == count) break;
    const world::Pose pose = poses[index];
    if (pose.cut() && style.mark != TrailMark::Faint) drawCutThread(canvas, heartOf(before), heartOf(pose));
    if (const std::optional<int> stride = strideAt(before, pose)) {
      const bool gleams = style.mark != TrailMark::Faint;
      drawStride(
          canvas, {level, world, before, pose}, *stride,
          {style.mark, gleams ? gleamingAt(index - count, canvas.time * 2, style.colour) : style.colour});
    }
  }
}

}  // namespace echoes::gfx
