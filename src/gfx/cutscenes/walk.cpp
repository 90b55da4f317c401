#include "gfx/cutscenes/walk.hpp"

#include <algorithm>

namespace echoes::gfx {

Figure figureOnWalk(std::span<const WalkKeyframe> walk, int time) {
  Figure figure{.feet = walk.front().feet, .stance = floorMod(time, 230) < 7 ? Stance::Blink : Stance::Stand};
  for (std::size_t leg = 1; leg < walk.size() && walk[leg - 1].time <= time; ++leg) {
    const WalkKeyframe& from = walk[leg - 1];
    const WalkKeyframe& to = walk[leg];
    const int run = to.feet.x - from.feet.x;
    if (run != 0) figure.facing = run < 0 ? world::Facing::Left : world::Facing::Right;
    figure.feet = to.feet;
    if (to.hop > 0 && time >= to.time && time < to.time + 5) figure.stance = Stance::Squash;
    if (time >= to.time || (to.feet == from.feet && to.hop == 0)) continue;

    const float along = toFloat(time - from.time) / toFloat(to.time - from.time);
    const float height = toFloat(to.hop) * 4 * along * (1 - along);
    figure.feet = (between(vecOf(from.feet), vecOf(to.feet), along) - Vec2{0, height}).rounded();
    figure.lean = std::clamp(toFloat(-run) / toFloat(to.time - from.time) * 2.5F, -4.F, 4.F);
    figure.stance = time / 6 % 2 == 0 ? Stance::StepA : Stance::StepB;
    if (to.hop > 0) figure.stance = along < .5F ? Stance::Rise : Stance::Fall;
  }
  return figure;
}

Figure mirroredOnScreen(Figure figure) {
  figure.feet.x = kScreen.width - figure.feet.x;
  figure.facing = figure.facing == world::Facing::Left ? world::Facing::Right : world::Facing::Left;
  figure.lean = -figure.lean;
  return figure;
}

}  // namespace echoes::gfx
