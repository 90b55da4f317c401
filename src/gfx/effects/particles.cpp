#include "gfx/effects/particles.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/paint/shapes.hpp"

namespace echoes::gfx {
namespace {

void drawRing(const WorldCanvas& canvas, Pixel centre, float radius, Colour colour) {
  for (int x = 0; toFloat(x) <= radius * .7072F; ++x) {
    const int y = roundToInt(std::sqrt(radius * radius - toFloat(x * x)));
    for (const Pixel quarter : {Pixel{x, y}, Pixel{y, x}}) {
      canvas.dot(centre + quarter, colour);
      canvas.dot(centre + Pixel{-1 - quarter.x, quarter.y}, colour);
      canvas.dot(centre + Pixel{quarter.x, -1 - quarter.y}, colour);
      canvas.dot(centre + Pixel{-1, -1} - quarter, colour);
    }
  }
}

void drawParticle(const WorldCanvas& canvas, const Particle& particle, float age) {
  const float spent = age / toFloat(particle.life);
  const float alpha = std::min(2.5F * (1 - spent), 1.F);
  const Ramp& ramp = *particle.ramp;
  const Pixel at = particle.placeAt(age).rounded();
  switch (particle.kind) {
    case Particle::Kind::Spark: {
      const int side = spent < .45F ? particle.size : 1;
      canvas.dot(particle.placeAt(std::max(age - 1.2F, 0.F)).rounded(), faded(ramp[2], alpha * .6F));
      canvas.fill({at.x, at.y, side, side}, faded(ramp.nearest(4.4F - spent * 2.6F), alpha));
      break;
    }
    case Particle::Kind::Glint: {
      const int arm = roundToInt(toFloat(particle.size) * (1 - spent));
      canvas.fill({at.x - arm, at.y, 2 * arm + 1, 1}, faded(ramp[3], alpha));
      canvas.fill({at.x, at.y - arm, 1, 2 * arm + 1}, faded(ramp[3], alpha));
      canvas.dot(at, faded(ramp[4], alpha));
      break;
    }
    case Particle::Kind::Dust: {
      const int side = 1 + roundToInt(toFloat(particle.size - 1) * (1 - spent));
      canvas.fill({at.x - side / 2, at.y - side / 2, side, side}, faded(ramp[3], alpha * .7F));
      break;
    }
    case Particle::Kind::Shard: {
      const Rect quarter{particle.size % 2 * 8, particle.size / 2 % 2 * 8, 8, 8};
      const int stage = floorToInt((spent * 2 - 1) * Art::kDissolveStages);
      canvas.drawPart(canvas.art.dissolved("crumble", stage), particle.size / 4, quarter,
                      at + quarter.corner());
      break;
    }
    case Particle::Kind::Ring: {
      const float grown = 1 - (1 - spent) * (1 - spent) * (1 - spent);
      const float radius = toFloat(std::abs(particle.size)) * (particle.size > 0 ? grown : 1 - grown);
      drawRing(canvas, at, radius, faded(ramp.nearest(4 - spent * 2), 1 - spent));
      break;
    }
    case Particle::Kind::Picture:
      canvas.centre(particle.slot, std::min(floorToInt(spent * toFloat(particle.size)), particle.size - 1),
                    at);
      break;
    case Particle::Kind::Glow: break;
  }
}

}  // namespace

Vec2 Particle::placeAt(float time) const {
  return from + speed * ((1 - std::pow(drag, time)) / (1 - drag)) + Vec2{0, gravity * time * time / 2};
}

void Particles::add(const Particle& particle) {
  if (particles_.size() < kCapacity) particles_.push_back(particle);
}

void Particles::advance(int steps) {
  for (Particle& particle : particles_) particle.age += steps;
  std::erase_if(particles_, [steps](const Particle& particle) {
    return particle.age >= particle.life || (steps < 0 && particle.age < 0);
  });
}

void Particles::addLights(std::vector<Light>& lights) const {
  for (const Particle& particle : particles_) {
    if (particle.kind != Particle::Kind::Glow || particle.age < 0) continue;
    const float left = 1 - toFloat(particle.age) / toFloat(particle.life);
    lights.push_back({particle.from.rounded(), particle.size, (*particle.ramp)[3], 1.3F * left * left});
  }
}

void Particles::draw(const WorldCanvas& canvas, float fraction) const {
  for (const Particle& particle : particles_) {
    if (particle.age >= 0) drawParticle(canvas, particle, toFloat(particle.age) + fraction);
  }
}

}  // namespace echoes::gfx
