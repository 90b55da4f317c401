#include "gfx/effects/event_effects.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gfx/actors/figures.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "gfx/tiles/tile_moments.hpp"

namespace echoes::gfx {
namespace {

using ParticleKind = Particle::Kind;

}  // namespace

void EventEffects::markCast(const world::Event& event, const world::World& world) {
  const Ramp& ramp = rampOfEcho(event.echo);
  const Vec2 heart = vecOf(event.at) + kFeetToHeart;
  emitter_.spray({.from = heart, .drag = .88F, .life = 28, .size = 2, .ramp = &ramp},
                 {.count = 26, .speed = 2.8F, .even = true});
  emitter_.ring(heart, ramp, 16);
  emitter_.ring(vecOf(world.player.feet) + kFeetToHeart, ramp, -14);
  emitter_.glow(heart, ramp, 56);
  // A glint runs along the path from the spirit's end of it, to lead the eye to the other.
  const world::EchoPath& path = world.echoes[event.value].path;
  const bool startsHere = world::squaredDistance(event.at, world.player.feet) <
                          world::squaredDistance(path.last().feet(), world.player.feet);
  for (int index = path.length - 1; index > 0; index -= 10) {
    if (path.poses[index].feet() == path.poses[index - 1].feet()) continue;
    emitter_.particles().add({.kind = ParticleKind::Glint,
                              .from = vecOf(path.poses[index].feet()) + kFeetToHeart,
                              .life = 14,
                              .size = 3,
                              .ramp = &ramp,
                              .age = (startsHere ? -index : index - path.length) / 16});
  }
}

void EventEffects::markFade(const world::Event& event) {
  Particle mote{
      .from = vecOf(event.at) + kFeetToHeart, .drag = .97F, .life = 40, .ramp = &rampOfEcho(event.echo)};
  if (!event.on) {
    emitter_.spray(mote,
                   {.count = 16, .speed = .8F, .heading = Spray::kUpward, .spread = .12F, .scatter = {6, 6}});
    return;
  }
  // The player is in it now, and it bursts off them like a shell.
  mote.drag = .9F;
  mote.size = 2;
  emitter_.spray(mote, {.count = 20, .speed = 2.2F, .even = true});
}

void EventEffects::markDoor(const world::Event& event) {
  const Pixel nearest = pixelOf(event.at);
  int left = 8;
  forEachTileIn(
      level_->grid(), Rect{nearest.x, nearest.y, 1, 1}.grownBy(3 * kTile),
      [&](world::Cell cell, world::Tile tile) {
        if (tile != world::doorOf(event.letter()) || left-- <= 0) return;
        const Particle mote{
            .from = vecOf(cell.centre()), .drag = .96F, .life = 34, .ramp = &palette::of(event.letter())};
        const Particle dust{.kind = ParticleKind::Dust,
                            .from = mote.from,
                            .gravity = .02F,
                            .life = 22,
                            .size = 2,
                            .ramp = &palette::kIron};
        emitter_.spray(event.on ? mote : dust, {.count = 6,
                                                .speed = .8F,
                                                .heading = Spray::kUpward,
                                                .spread = event.on ? .25F : 1,
                                                .scatter = {8, 8}});
      });
  if (event.on) emitter_.glow(vecOf(event.at), palette::of(event.letter()), 44);
}

void EventEffects::markDeath(Vec2 heart) {
  emitter_.spray({.from = heart, .drag = .9F, .gravity = .03F, .life = 40, .size = 2},
                 {.count = 30, .speed = 3.6F});
  emitter_.spray({.kind = ParticleKind::Dust,
                  .from = heart,
                  .drag = .97F,
                  .gravity = .16F,
                  .life = 34,
                  .size = 3,
                  .ramp = &palette::kBronze},
                 {.count = 6, .speed = 2.8F, .heading = Spray::kUpward, .spread = .35F});
  emitter_.spray({.kind = ParticleKind::Dust,
                  .from = heart,
                  .drag = .98F,
                  .life = 44,
                  .size = 4,
                  .ramp = &palette::kIron},
                 {.count = 5, .speed = .7F, .heading = Spray::kUpward, .spread = .12F, .scatter = {3, 4}});
  emitter_.ring(heart, palette::kFire, 30);
  emitter_.glow(heart, palette::kFire, 64);
  shaking_ = 12;
}

void EventEffects::markCrumble(world::Cell cell) {
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Vec2 toss{(quarter % 2 == 0 ? -.4F : .4F) * emitter_.nextRandom(),
                    quarter < 2 ? -.5F * emitter_.nextRandom() : .5F * emitter_.nextRandom()};
    emitter_.particles().add({.kind = ParticleKind::Shard,
                              .from = vecOf(cell.corner()),
                              .speed = toss,
                              .drag = .98F,
                              .gravity = .13F,
                              .life = 32,
                              .size = crumbleVariant(cell) * 4 + quarter});
  }
  emitter_.spray({.kind = ParticleKind::Dust,
                  .from = vecOf(cell.centre()),
                  .gravity = .02F,
                  .life = 30,
                  .size = 3,
                  .ramp = &palette::kOchre},
                 {.count = 6, .speed = .8F, .scatter = {7, 6}});
}

void EventEffects::markPrize(Vec2 at, const Ramp& ramp, int radius) {
  emitter_.spray({.kind = ParticleKind::Glint,
                  .from = at,
                  .drag = .92F,
                  .gravity = -.012F,
                  .life = radius + 20,
                  .size = 3,
                  .ramp = &ramp},
                 {.count = radius / 3, .speed = toFloat(radius) / 12});
  emitter_.spray({.from = at, .drag = .96F, .life = radius + 26, .ramp = &ramp},
                 {.count = radius / 2,
                  .speed = toFloat(radius) / 16,
                  .heading = Spray::kUpward,
                  .spread = .1F,
                  .scatter = {toFloat(radius) / 4, 8}});
  emitter_.ring(at, ramp, radius);
  emitter_.ring(at, ramp, radius * 2 / 3, 7);
  emitter_.glow(at, ramp, 2 * radius, radius + 10);
}

void EventEffects::mark(const world::Event& event, const Moment& moment) {
  const Vec2 at = vecOf(event.at);
  Particle dust{.kind = ParticleKind::Dust,
                .from = at - Vec2{0, 1},
                .drag = .86F,
                .gravity = -.012F,
                .life = 20,
                .size = 3,
                .ramp = &palette::kIron};
  switch (event.kind) {
    case world::EventKind::Jump:
      emitter_.spray(dust, {.count = 4, .speed = .9F, .heading = Spray::kUpward, .spread = .55F});
      break;
    case world::EventKind::Land:
      if (event.on) dust.ramp = &palette::kCyan;
      for (const float side : {.52F, .98F}) {
        emitter_.spray(dust, {.count = 1 + event.value / 12,
                              .speed = 1 + toFloat(event.value) / 36,
                              .heading = side,
                              .spread = .05F});
      }
      break;
    case world::EventKind::Death:
      markDeath({at.x, std::min(at.y, toFloat(rectOf(level_->grid()).height)) + kFeetToHeart.y});
      break;
    case world::EventKind::Cast: markCast(event, moment.world); break;
    case world::EventKind::Fade: markFade(event); break;
    case world::EventKind::Plate:
      if (event.on) emitter_.ring(at + Vec2{0, 7}, palette::of(event.letter()), 14);
      break;
    case world::EventKind::Door: markDoor(event); break;
    case world::EventKind::Crack:
      emitter_.spray({.from = at + Vec2{0, 7}, .gravity = .05F, .life = 30, .ramp = &palette::kOchre},
                     {.count = 5, .speed = .3F, .scatter = {7, 1}});
      break;
    case world::EventKind::Crumble: markCrumble(world::cellOfFeet(event.at)); break;
    case world::EventKind::Waystone: markPrize(at - Vec2{0, 18}, palette::kMint, 30); break;
    case world::EventKind::Ember: markPrize(at, palette::kFire, 24); break;
    case world::EventKind::Clear:
      markPrize(goalNear(*level_, event.at) - Vec2{0, 20}, palette::kGold, 60);
      shaking_ = 5;
      break;
    case world::EventKind::Blink: markBlink(moment, event); break;
    case world::EventKind::Shadow: markShadow(moment, event); break;
    case world::EventKind::Mist: markMist(moment, event); break;
    case world::EventKind::Flame: markFlame(moment, event); break;
    case world::EventKind::Rift: markRift(moment, event); break;
  }
}

void EventEffects::advance(const world::World& world, const world::Events& events, bool flashes) {
  emitter_.advance(flashes);
  shaking_ = std::max(shaking_ - 1, 0);
  const Moment moment{emitter_, *level_, world, events};
  for (const world::Event& event : events) mark(event, moment);
  // A world that is over, or held still, is shown again and again.
  if (std::exchange(clock_, world.clock) != world.clock) markStepOfTiles(moment);
  if (!world.over() && emitter_.nextRandom() < (world.player.velocity == world::Point{} ? .03F : .16F)) {
    emitter_.spray({.from = vecOf(world.player.feet) - Vec2{0, 18}, .drag = .97F, .life = 30},
                   {.count = 1, .speed = .5F, .heading = Spray::kUpward, .spread = .2F, .scatter = {2, 1}});
  }
}

void EventEffects::runBackward() {
  emitter_.particles().advance(-1);
  shaking_ = 0;
}

void EventEffects::markRespawn(Vec2 feet) {
  emitter_.ring(feet + kFeetToHeart, palette::kAmber, -22);
  emitter_.spray({.from = feet + kFeetToHeart, .life = 20}, {.count = 10, .speed = 1.4F});
}

void EventEffects::clear() {
  emitter_.particles().clear();
  shaking_ = 0;
}

Pixel EventEffects::shake() const {
  constexpr std::array<Pixel, 4> kWays{Pixel{1, 0}, Pixel{0, -1}, Pixel{-1, 0}, Pixel{0, 1}};
  const Pixel way = kWays[shaking_ / 2 % 4];
  const int reach = (shaking_ + 5) / 6;
  return {way.x * reach, way.y * reach};
}

Vec2 goalNear(const world::Level& level, world::Point feet) {
  const auto goals = level.cellsOf(world::Tile::Goal);
  const auto nearest = std::ranges::min_element(goals, {}, [feet](world::Cell goal) {
    return std::abs(goal.floor().x - feet.x) + std::abs(goal.floor().y - feet.y);
  });
  return vecOf(nearest == goals.end() ? feet : nearest->floor());
}

void drawRewindWash(const WorldCanvas& canvas, Pixel heart, float strength) {
  if (strength <= 0) return;
  const Rect view = canvas.view;
  canvas.fill(view, faded(rgb(0x16305c), .34F * strength));
  for (int index = 0; index < 36; ++index) {
    const int length = 16 + hashedBelow(70, index, 1);
    const int x =
        floorMod(hashedBelow(view.width, index, 2) + canvas.time * (2 + index % 4), view.width + length) -
        length;
    canvas.fill({view.x + x, view.y + hashedBelow(view.height, index, 3), length, 1},
                faded(palette::kCyan[3], .16F * strength));
  }
  constexpr int kHours = 12;
  for (int hour = 0; hour < kHours; ++hour) {
    const float angle = toFloat(hour) * kTau / kHours;
    const Vec2 way{std::sin(angle), -std::cos(angle)};
    const float afterglow = 1 - toFloat(floorMod(hour - floorDiv(canvas.time, 4), kHours)) / kHours;
    for (int out = hour % 3 == 0 ? 15 : 17; out < 20; ++out) {
      canvas.dot(heart + (way * toFloat(out)).rounded(),
                 faded(palette::kPaper, strength * (.25F + .75F * afterglow)));
    }
  }
}

}  // namespace echoes::gfx
