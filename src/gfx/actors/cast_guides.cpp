#include "gfx/actors/cast_guides.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/actors/figures.hpp"
#include "gfx/actors/trail.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "gfx/timeline/plate_countdowns.hpp"

namespace echoes::gfx {
namespace {

float distanceOf(Pixel from, Pixel to) { return lengthOf(toFloat(to.x - from.x), toFloat(to.y - from.y)); }

/// A preview thins out as it nears what it would hide.
float clearOf(world::Pose preview, world::Pose other) {
  return std::clamp((distanceOf(heartOf(preview), heartOf(other)) - 5) / 10, 0.F, 1.F);
}

float clearOfFigures(world::Pose preview, const world::World& world) {
  float alpha = clearOf(preview, world.player.pose());
  for (const world::Echo& echo : world.echoes) {
    if (echo.alive()) alpha *= clearOf(preview, echo.pose);
  }
  return alpha;
}

void drawVeilStop(const WorldCanvas& canvas, const world::EchoPath& path) {
  const Vec2 way = vecOf(path.last().feet()) - vecOf(path.poses[std::max(path.length - 3, 0)].feet());
  const bool sideways = std::abs(way.x) > std::abs(way.y);
  const Vec2 ahead = sideways ? Vec2{std::copysign(9.F, way.x), 0} : Vec2{0, std::copysign(10.F, way.y)};
  canvas.centre("trail", static_cast<int>(TrailMark::Stop), heartOf(path.last()) + ahead.rounded());
}

/// Where a path ends. That of a changed echo has the echo's crest.
void drawPathEnd(const WorldCanvas& canvas, const world::EchoPath& path, float alpha) {
  drawPreview(canvas, path.last(), path.kind, alpha);
  if (const int look = echoLookOf(path.kind); look > 0) {
    canvas.stand(echoLooks()[look].name + "_shard", 0, heartOf(path.last()) - Pixel{0, 5}, {.alpha = alpha});
  }
  if (path.veiled) drawVeilStop(canvas, path);
}

void drawCastPreview(const WorldCanvas& canvas, const world::Level& level, const world::World& world) {
  world::EchoPath path;
  world::traceEchoPath(level, world.recorder, world.player.feet, path);
  world::Recorder::Poses recorded;
  world.recorder.copyTo(recorded);
  const auto walked = std::span<const world::Pose>(recorded).first(world.recorder.size());

  // Only the part that an echo would follow is bright.
  const bool plain = path.kind.plain();
  drawTrail(canvas, level, world, walked.subspan(plain ? path.length : 0),
            {TrailMark::Faint, palette::kAmber[2], false});
  // What an echo will do outshines what one might.
  const int shade = std::ranges::any_of(world.echoes, &world::Echo::replaying) ? 2 : 3;
  drawTrail(canvas, level, world, path.all(),
            {plain ? TrailMark::Step : TrailMark::Changed,
             (plain ? palette::kAmber : rampOfEcho(path.kind))[shade], showsTiming(level, world)});

  const world::Pose first = path.poses.front();
  drawPreview(canvas, first, path.kind, clearOfFigures(first, world));
  drawPathEnd(canvas, path, clearOfFigures(path.last(), world) * clearOf(path.last(), first));
}

void drawWayAhead(const WorldCanvas& canvas, const world::Level& level, const world::World& world,
                  const world::Echo& echo) {
  drawTrail(canvas, level, world, echo.path.all().subspan(echo.age),
            {std::nullopt, rampOfEcho(echo.path.kind)[3]});
  drawPathEnd(canvas, echo.path, clearOfFigures(echo.path.last(), world));
}

/// An arrowhead at the edge of the screen, toward something beyond it.
void pointOffScreen(const WorldCanvas& canvas, Rect screen, Pixel at, Colour colour) {
  if (screen.grownBy(4).contains(at)) return;
  const Rect inside = screen.grownBy(-3);
  const Pixel tip{std::clamp(at.x, inside.x, inside.right() - 1),
                  std::clamp(at.y, inside.y, inside.bottom() - 1)};
  const Pixel way{std::clamp(at.x - tip.x, -1, 1), std::clamp(at.y - tip.y, -1, 1)};
  for (const int rim : {1, 0}) {
    for (int back = 0; back < 4; ++back) {
      const Rect row = way.x != 0 ? Rect{tip.x - way.x * back, tip.y - back, 1, 2 * back + 1}
                                  : Rect{tip.x - back, tip.y - way.y * back, 2 * back + 1, 1};
      canvas.fill(row.grownBy(rim), rim > 0 ? palette::kInk : colour);
    }
  }
}

}  // namespace

void Guides::draw(const WorldCanvas& canvas, Rect picture, const world::World& world) const {
  if (world.over()) return;
  wires_.draw(canvas, world);
  drawCastPreview(canvas, *level_, world);
  for (const world::Echo& echo : world.echoes) {
    if (echo.alive()) pointOffScreen(canvas, picture, heartOf(echo.pose), rampOfEcho(echo.path.kind)[3]);
    if (echo.replaying()) drawWayAhead(canvas, *level_, world, echo);
  }
  drawPlateCountdowns(canvas, *level_, world);
}

}  // namespace echoes::gfx
