#include "gfx/effects/emitter.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx {
namespace {

/// However fast the keys are mashed, there are fewer than three glows a second.
constexpr int kStepsBetweenGlows = 21;

}  // namespace

void Emitter::advance(bool flashes) {
  particles_.advance(1);
  glowBarred_ = flashes ? std::max(glowBarred_ - 1, 0) : 1;
}

float Emitter::nextRandom() {
  draws_ = (draws_ + 1) & 0xffffff;
  return hashed(draws_, 7);
}

void Emitter::spray(const Particle& like, const Spray& how) {
  for (int index = 0; index < how.count; ++index) {
    const float slice = (toFloat(index) + (how.even ? .5F : nextRandom())) / toFloat(how.count);
    const float angle = (how.heading + (slice - .5F) * how.spread) * kTau;
    Particle particle = like;
    particle.speed =
        Vec2{std::cos(angle), std::sin(angle)} * (how.speed * (how.even ? 1 : .3F + .7F * nextRandom()));
    particle.from =
        like.from + Vec2{how.scatter.x * (2 * nextRandom() - 1), how.scatter.y * (2 * nextRandom() - 1)};
    particle.life = roundToInt(toFloat(like.life) * (.7F + .3F * nextRandom()));
    particles_.add(particle);
  }
}

void Emitter::ring(Vec2 at, const Ramp& ramp, int radius, int delay) {
  particles_.add({.kind = Particle::Kind::Ring,
                  .from = at,
                  .life = 12 + std::abs(radius) / 2,
                  .size = radius,
                  .ramp = &ramp,
                  .age = -delay});
}

void Emitter::glow(Vec2 at, const Ramp& ramp, int radius, int life) {
  if (glowBarred_ > 0) return;
  glowBarred_ = kStepsBetweenGlows;
  particles_.add({.kind = Particle::Kind::Glow, .from = at, .life = life, .size = radius, .ramp = &ramp});
}

void Emitter::streak(Vec2 from, Vec2 to, const Ramp& ramp, float rise) {
  constexpr int kCrossingSteps = 8;
  const int glints = std::clamp(roundToInt(lengthOf(to.x - from.x, to.y - from.y) / 8), 2, 40);
  for (int glint = 0; glint <= glints; ++glint) {
    particles_.add({.kind = Particle::Kind::Glint,
                    .from = archBetween(from, to, rise, toFloat(glint) / toFloat(glints)),
                    .life = 18,
                    .size = 3,
                    .ramp = &ramp,
                    .age = -glint * kCrossingSteps / glints});
  }
}

}  // namespace echoes::gfx
