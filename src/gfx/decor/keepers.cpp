#include "gfx/decor/keepers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "gfx/paint/fade_timing.hpp"
#include "gfx/paint/sprite_text.hpp"

namespace echoes::gfx {
namespace {

constexpr int kKeeperFrames = static_cast<int>(KeeperFrame::Sit) + 1;
constexpr int kKeeperSlowness = 2;
/// Between the end of one fade and the start of the next.
constexpr int kKeeperRestSteps = 70;

/// Pale as parchment and faceless, with a drooping cowl and a hem that thins to nothing: all that an echo is
/// not.
Image paintKeeper(int frame) {
  const std::string hood =
      "....34443..... ..334444443... .33344431133.. .32344310003.. .2.343310003.. ...33431003... "
      "....333213.... ";
  const std::string arm = "...2333332.... ..344433332... ..3443443333.. ..3433233.2... ..343222.2l2.. ";
  const std::array<std::string, kKeeperFrames> frames{
      hood + arm + "..343232.2l2.. ..343232..2... .33432322..... .33323222..... .3.3.2.2......",
      hood + arm + ".3343232.2l2.. .3432332..2... 334323322..... 33323.2222.... 3.3.....2.2...",
      hood + arm +
          "..343232.2l2.. .3343232..2... .3432332...... 33323222...... .3..32.2...... ..............",
      hood +
          "...2333332.33. ..3444333333.. ..34434433.2.. ..3433222.2l2. ..343232..2l2. ..343232...2.. "
          "..34322....... ..3432........ ..332......... ..3.2.........",
      hood +
          "3..2333332.... 33344433332... .33443443333.. .33433233.2... ..343222.2l2.. ..343232.2l2.. "
          "..3432322.2... ...32322...... ....3.2....... ..............",
      hood + "...2333332.... ..344433332... ..3443443332.. .34433233433.. .34322224332.. 3343232232222."};
  const Ramp bone{0x24242c, 0x54584e, 0x94987e, 0xc4c4a0, 0xe8e4c0};
  const Image body =
      spriteFromText(frames.at(frame), bone, {{'l', rgb(0xfffdf0)}}).outlined(faded(bone[0], .45F));
  constexpr int kHeight = 24;
  const Image placed = standingIn(kTile + 4, kHeight, body, -1).cropped({-1, 0, kTile + 4, kHeight});
  return Image::painted(placed.width(), kHeight, [&](int x, int y) {
    return faded(placed.at(x, y), std::min(.45F + toFloat(kHeight - y) * .07F, 1.F));
  });
}

KeeperFrame frameOfKeeper(const KeeperPose& now, const KeeperPose& next, int step) {
  const world::Point from = now.pose.feet();
  const world::Point to = next.pose.feet();
  if (now.pose.state() == world::State::Air) return to.y < from.y ? KeeperFrame::Rise : KeeperFrame::Fall;
  if (now.seated) return KeeperFrame::Sit;
  if (to.x == from.x || now.pose.depth() > 0) return KeeperFrame::Stand;
  return step / 6 % 2 == 0 ? KeeperFrame::StepA : KeeperFrame::StepB;
}

/// `time` is in steps of the view, from the track's first pose.
void drawKeeperOnTrack(const WorldCanvas& canvas, const KeeperTrack& track, int time, float alpha) {
  const int last = static_cast<int>(track.poses.size()) - 1;
  const int step = floorDiv(time, kKeeperSlowness);
  const KeeperPose& now = track.poses[std::clamp(step, 0, last)];
  const KeeperPose& next = track.poses[std::clamp(step + 1, 0, last)];
  const float share = next.pose.cut() ? 0 : toFloat(floorMod(time, kKeeperSlowness)) / kKeeperSlowness;
  const Pixel feet = between(vecOf(now.pose.feet()), vecOf(next.pose.feet()), share).rounded();
  drawKeeper(canvas, {feet, now.pose.facing(), frameOfKeeper(now, next, step), alpha});
}

int viewStepsOf(const KeeperTrack& track) { return static_cast<int>(track.poses.size()) * kKeeperSlowness; }

}  // namespace

Slot keeperSlot() {
  return {std::string(kKeeperSlot),
          kTile + 4,
          24,
          kKeeperFrames,
          "a keeper's old echo, facing right: standing; two steps; rising; falling; sitting",
          paintKeeper};
}

void drawKeeper(const WorldCanvas& canvas, const KeeperFigure& keeper) {
  if (keeper.alpha <= 0 || !canvas.view.grownBy(2 * kTile).contains(keeper.feet)) return;
  const float breath = .66F + .06F * std::sin(toFloat(canvas.time) / 37);
  canvas.stand(kKeeperSlot, static_cast<int>(keeper.frame), keeper.feet,
               {.alpha = keeper.alpha * breath, .flip = keeper.facing == world::Facing::Left});
}

void drawKeepers(const WorldCanvas& canvas, const KeeperScene& scene, int time) {
  const int length = viewStepsOf(scene.tracks.front());
  const int period = length + 2 * kKeeperFadeSteps + kKeeperRestSteps;
  const int now = floorMod(time + kKeeperFadeSteps, period) - kKeeperFadeSteps;
  const float ofScene = fadeInAndOut(now, -kKeeperFadeSteps, length + kKeeperFadeSteps, kKeeperFadeSteps);
  for (const KeeperTrack& track : scene.tracks) {
    const int age = now - track.begins * kKeeperSlowness;
    const float own =
        fadeInAndOut(age, -kKeeperFadeSteps, viewStepsOf(track) + kKeeperFadeSteps, kKeeperFadeSteps);
    drawKeeperOnTrack(canvas, track, age, std::min(own, ofScene));
  }
}

}  // namespace echoes::gfx
