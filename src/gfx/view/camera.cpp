#include "gfx/view/camera.hpp"

#include <algorithm>
#include <cmath>

namespace echoes::gfx {
namespace {

/// The share of the way to its target that the camera goes in a step.
constexpr float kCameraEase = .1F;
/// In pixels a step: an ease alone would creep through its last pixels one by one.
constexpr float kSlowestPan = .25F;
/// A map that is longer than the screen by less than this does not scroll.
constexpr int kLeastScroll = 8;
/// More is seen above the spirit than below.
constexpr float kEyeHeight = 16;
/// How many times as fast as the spirit the camera goes, to catch up with one who leaves a room's frame.
constexpr float kCatchUp = 2;
/// The spirit's eye is kept this far inside the screen.
constexpr float kLeastMargin = 32;

}  // namespace

Camera::Axis::Axis(int mapLength, int screenLength, float start)
    : most(toFloat(mapLength - screenLength)),
      anchor(start),
      feetBefore(start),
      feet(start),
      half(toFloat(screenLength) / 2) {
  if (most < kLeastScroll) least = most = std::floor(most / 2);
}

void Camera::Axis::cutToRest() {
  before = now = rest();
  shownBefore = shown = roundToInt(now);
}

float Camera::Axis::target() const {
  float edge = anchor - half;
  if (frame) {
    edge = std::clamp(edge, frame->edge - kCatchUp * std::max(0.F, frame->stillFrom - anchor),
                      frame->edge + kCatchUp * std::max(0.F, anchor - frame->stillTo));
    edge = std::clamp(edge, anchor - 2 * half + kLeastMargin, anchor - kLeastMargin);
  }
  return std::clamp(edge, least, most);
}

float Camera::Axis::rest() const { return std::round(target()); }

void Camera::Axis::follow(float next, float slackBefore, float slackAfter, int look) {
  feetBefore = feet;
  feet = next;
  anchor = std::clamp(anchor, feet - slackAfter, feet + slackBefore);
  before = now;
  // While the spirit drags the anchor, a rounded target would make the camera's speed uneven.
  const float centred = feet == feetBefore ? rest() : target();
  const float gap = std::clamp(centred + toFloat(look), least, most) - now;
  now += std::copysign(std::min(std::abs(gap), std::max(std::abs(gap) * kCameraEase, kSlowestPan)), gap);
  // Rewinding can outrun any ease. It must not lose the spirit, unless the player is looking elsewhere.
  const float reach = half - kLeastMargin;
  if (look == 0 && std::abs(feetBefore - before - half) <= reach) {
    now = std::clamp(std::clamp(now, feet - half - reach, feet - half + reach), least, most);
  }
  settle();
}

void Camera::Axis::settle() {
  shownBefore = shown;
  const bool together = (now - before) * (feet - feetBefore) > 0;
  const int wanted = together ? roundToInt(feet) - roundToInt(feet - now) : roundToInt(now);
  if (now > before) {
    shown = std::max(shown, wanted);
  } else if (now < before) {
    shown = std::min(shown, wanted);
  } else if (std::abs(wanted - shown) > 1 || now == least || now == most) {
    shown = wanted;
  }
  shown = std::clamp(shown, roundToInt(least), roundToInt(most));
}

int Camera::Axis::shownAt(float fraction) const {
  const int place = roundToInt(feet) - shown;
  if (place == roundToInt(feetBefore) - shownBefore)
    return roundToInt(std::lerp(feetBefore, feet, fraction)) - place;
  return roundToInt(std::lerp(toFloat(shownBefore), toFloat(shown), fraction));
}

Camera::Camera(Rect map, Rect screen, Vec2 feet, const std::optional<Framing>& framing)
    : screen_(screen),
      across_(map.width, screen.width, feet.x),
      down_(map.height, screen.height, feet.y - kEyeHeight) {
  setFraming(framing);
  across_.cutToRest();
  down_.cutToRest();
}

void Camera::setFraming(const std::optional<Framing>& framing) {
  across_.frame = down_.frame = std::nullopt;
  if (!framing) return;
  across_.frame = {framing->corner.x, framing->stillFrom.x, framing->stillTo.x};
  down_.frame = {framing->corner.y, framing->stillFrom.y - kEyeHeight, framing->stillTo.y - kEyeHeight};
}

void Camera::follow(Vec2 feet, bool grounded, Pixel look) {
  across_.follow(feet.x, 20, 20, look.x);
  down_.follow(feet.y - kEyeHeight, grounded ? 16 : 62, 16, look.y);
}

Rect Camera::view(float fraction) const {
  return screen_.movedBy({across_.shownAt(fraction), down_.shownAt(fraction)});
}

Rect Camera::lookRange() const {
  return {roundToInt(across_.least - across_.rest()), roundToInt(down_.least - down_.rest()),
          roundToInt(across_.most - across_.least), roundToInt(down_.most - down_.least)};
}

}  // namespace echoes::gfx
