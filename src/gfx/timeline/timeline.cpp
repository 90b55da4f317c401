#include "gfx/timeline/timeline.hpp"

#include <array>
#include <cstdlib>
#include <utility>

#include "base/fixed_vector.hpp"
#include "base/translation.hpp"
#include "gfx/actors/figures.hpp"
#include "gfx/actors/trail.hpp"
#include "gfx/timeline/time_marks.hpp"

namespace echoes::gfx {
namespace {

/// A hold is so much narrower above and below.
constexpr int kHoldInset = 2;
constexpr int kSignPitch = 8;

/// The part of a stretch that is replayed, and the part that is held. Either may be empty.
std::array<Rect, 2> areasOf(const Timeline& line, Ages ages) {
  const int left = line.xOf(ages.from);
  const int right = line.xOf(ages.to);
  const int hold = std::clamp(line.xOf(line.path.length), left, right);
  return {Rect{left, line.now.y, hold - left, Timeline::kHeight},
          Rect{hold, line.now.y + kHoldInset, right - hold, Timeline::kHeight - 2 * kHoldInset}};
}

void fillLane(Canvas& canvas, Rect area, const TimeMark& mark, float alpha) {
  const Ramp& ramp = mark.sign.ramp;
  switch (mark.lane) {
    case TimeMark::Lane::Whole:
      canvas.fill(area, faded(ramp[2], alpha));
      canvas.fill({area.x, area.y, area.width, 1}, faded(ramp[3], alpha));
      break;
    case TimeMark::Lane::Top: canvas.fill({area.x, area.y, area.width, 2}, faded(ramp[3], alpha)); break;
    case TimeMark::Lane::Foot:
      canvas.fill({area.x, area.bottom() - 2, area.width, 2}, faded(ramp[3], alpha));
      break;
  }
}

struct PlacedSign {
  const TimeMark* mark = nullptr;
  int left = 0;
};
/// More than can be told apart on one bar.
using PlacedSigns = base::FixedVector<PlacedSign, 48>;

/// Of the plates, or of all the other marks, from left to right. That of a stretch under way waits at `now`.
PlacedSigns signsOf(const Timeline& line, bool plates) {
  PlacedSigns signs;
  for (const TimeMark& mark : timeMarks()) {
    if (mark.plate.has_value() != plates) continue;
    forEachStretch(mark, line.level, line.world, line.path, [&](Ages ages) {
      const int left = std::max(line.xOf(ages.from), line.now.x);
      if (ages.to > line.age && left < line.now.x + line.ahead) signs.add({&mark, left});
    });
  }
  std::ranges::sort(signs, {}, [](PlacedSign sign) { return std::pair(sign.left, sign.mark); });
  return signs;
}

}  // namespace

void Timeline::drawBar(Canvas& canvas, const Ramp& ramp) const {
  const std::array<Rect, 2> areas = areasOf(*this, {0, path.lifetime()});
  for (const Rect area : areas) {
    if (!area.empty()) canvas.fill(area.grownBy(1), faded(ramp[2], alpha));
  }
  for (const Rect area : areas) canvas.fill(area, faded(mix(ramp[0], palette::kInk, .45F), alpha));
}

void Timeline::drawStrides(Canvas& canvas, const Ramp& ramp) const {
  for (world::Steps at = std::max(age, 1); at < path.length; ++at) {
    if (strideAt(path.at(at - 1), path.at(at)))
      canvas.fill({xOf(at), now.y + kHeight / 2, 1, 1}, faded(ramp[3], alpha));
  }
}

void Timeline::drawMarks(Canvas& canvas) const {
  for (const TimeMark& mark : timeMarks()) {
    forEachStretch(mark, level, world, path, [&](Ages ages) {
      for (const Rect area : areasOf(*this, ages)) fillLane(canvas, area, mark, alpha);
    });
  }
}

void Timeline::drawSigns(Canvas& canvas, const Art& art) const {
  const int middle = now.y + kHeight / 2;
  const PlacedSigns plates = signsOf(*this, true);
  int free = now.x - kSignPitch;
  for (const auto& [mark, left] : signsOf(*this, false)) {
    const bool hidden = std::ranges::any_of(
        plates, [at = left](PlacedSign plate) { return std::abs(plate.left + 2 - at) < kSignPitch - 1; });
    if (hidden || left < free) continue;
    drawTimeSign(canvas, art, *mark, {left + 2, middle}, alpha);
    free = left + kSignPitch - 2;
  }
  // No plate is left out: a crowd of them spreads to the right, in its order.
  free = now.x;
  for (const auto& [mark, left] : plates) {
    const int x = std::max(left, free);
    if (x >= now.x + ahead) break;
    canvas.fill({x, now.y, kHeight, kHeight}, faded(mark->sign.ramp[1], alpha));
    drawTimeSign(canvas, art, *mark, {x + kHeight / 2, middle}, alpha);
    free = x + kSignPitch;
  }
  if (path.veiled && path.length > age) {
    art.sprite("trail").centre(canvas, static_cast<int>(TrailMark::Stop),
                               {std::max(xOf(path.length), free) + 4, middle + 1}, {.alpha = alpha});
  }
}

std::string secondsText(world::Steps steps) {
  const int tenths = (steps * 10 + world::kStepsPerSecond - 1) / world::kStepsPerSecond;
  return tr("{seconds}.{tenths}s", {{"seconds", tenths / 10}, {"tenths", tenths % 10}});
}

}  // namespace echoes::gfx
