#include "gfx/view/world_view.hpp"

#include <algorithm>
#include <utility>

#include "gfx/paint/shapes.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

/// In pixels. No run, fall or rewind takes the spirit so far in a step.
constexpr float kLongestStride = 96;
/// The clock of flames and weather starts again after a day, before a float loses its steps.
constexpr int kAmbientPeriod = 24 * 60 * 60 * world::kStepsPerSecond;

/// A sprite is painted when it is first asked for, which in play would hold up a frame.
void paintTileSlots(const Art& art, const world::Level& level) {
  for (const world::TileInfo& info : world::kTileRegistry) {
    if (level.cellsOf(info.tile).empty()) continue;
    for (const Slot& slot : lookOf(info.tile).slots) static_cast<void>(art.sprite(slot.name));
  }
}

bool isFarFrom(world::Point from, world::Point to) {
  const Vec2 way = vecOf(to) - vecOf(from);
  return lengthOf(way.x, way.y) > kLongestStride;
}

/// A respawn starts a new recording.
bool isRespawn(const world::World& before, const world::World& after) {
  return after.recorder.size() < before.recorder.size() || (before.over() && !after.over());
}

}  // namespace

WorldView::WorldView(const Art& art, const world::Level& level, Theme theme, const world::World& world,
                     Rect screen)
    : level_(&level),
      screen_(screen),
      renderer_(art, level.grid(), theme),
      guides_(level),
      effects_(level),
      animator_(world),
      camera_(rectOf(level.grid()), screen_, vecOf(world.player.feet)) {
  paintTileSlots(art, level);
  cutTo(world);
}

void WorldView::cutTo(const world::World& world) {
  snapTo(world);
  effects_.clear();
  decor().cutTo(pixelOf(world.player.feet));
  for (const world::Letter letter : world::kAllLetters)
    doors_[static_cast<std::size_t>(letter)] = DoorMotion(world.openDoors.has(letter));
}

void WorldView::setFramings(std::vector<Framing> framings) {
  framings_ = std::move(framings);
  snapTo(world_);
}

void WorldView::setDecor(LevelDecor levelDecor) {
  renderer_.setDecor(std::move(levelDecor));
  decor().cutTo(pixelOf(world_.player.feet));
}

void WorldView::advance(const world::World& world, const world::Events& events) {
  const bool respawned = !options_.rewinding && isRespawn(world_, world);
  const bool leapt = isFarFrom(world_.player.feet, world.player.feet);
  // After a leap within the view, a cut would only lose the player their bearings.
  const bool inView = visible().contains(pixelOf(world::centreOfBody(world.player.feet)));
  if (respawned || (leapt && !inView)) {
    snapTo(world);
  } else if (leapt) {
    animator_ = ActorAnimator(world);
  }
  if (world.checkpoint.cell != world_.checkpoint.cell) camera_.setFraming(framingIn(world));
  if (respawned) {
    animator_.reappear();
    effects_.markRespawn(vecOf(world.player.feet));
  }
  if (events.has(world::EventKind::Clear)) animator_.setGoal(goalNear(*level_, world.player.feet));
  world_ = world;
  time_ = floorMod(time_ + (options_.rewinding ? -2 : 1), kAmbientPeriod);
  wash_ = std::clamp(wash_ + (options_.rewinding ? .08F : -.08F), 0.F, 1.F);
  bestRunBefore_ = std::exchange(bestRun_, options_.bestRun);
  animator_.advance(world, events);
  decor().advance(pixelOf(world.player.feet), options_.flashes);
  camera_.follow(animator_.spiritFeet(1), world.player.state != world::State::Air, options_.lookAround);
  for (const world::Letter letter : world::kAllLetters)
    doors_[static_cast<std::size_t>(letter)].advance(world.openDoors.has(letter));
  if (options_.rewinding) {
    effects_.runBackward();
  } else {
    effects_.advance(world, events, options_.flashes);
  }
}

void WorldView::draw(Canvas& target, float fraction) const {
  const Rect view = camera_.view(fraction).movedBy(options_.shake ? effects_.shake() : Pixel{});
  const WorldCanvas canvas{target, renderer_.art(), view, time_};
  const int baked = renderer_.stone().bakes();
  drawOn(canvas, view, fraction, true);
  if (renderer_.stone().bakes() == baked) renderer_.bakeAhead(canvas);
}

void WorldView::drawWhole(Canvas& target, int top) const {
  const Rect map = rectOf(level_->grid());
  drawOn({target, renderer_.art(), target.bounds().movedBy({0, top}).clippedTo(map), time_}, map, 1, false);
}

void WorldView::snapTo(const world::World& world) {
  world_ = world;
  animator_ = ActorAnimator(world);
  camera_ = Camera(rectOf(level_->grid()), screen_, vecOf(world.player.feet), framingIn(world));
}

std::optional<Framing> WorldView::framingIn(const world::World& world) const {
  const auto found = std::ranges::find(framings_, world.checkpoint.cell, &Framing::start);
  return found == framings_.end() ? std::nullopt : std::optional(*found);
}

void WorldView::drawOn(const WorldCanvas& canvas, Rect picture, float fraction, bool vignette) const {
  FrameState frame{.tiles = animator_.tileState(*level_, world_, fraction),
                   .vignette = vignette,
                   .highContrast = options_.highContrast,
                   .picture = picture};
  std::ranges::transform(doors_, frame.tiles.doors.begin(),
                         [this](const DoorMotion& door) { return door.look(options_.flashes); });
  animator_.addLights(fraction, frame.lights);
  effects_.particles().addLights(frame.lights);
  renderer_.draw(canvas, std::move(frame));
  drawRewindWash(canvas, animator_.spiritFeet(fraction).rounded() - Pixel{0, 8}, wash_);
  if (options_.guides) guides_.draw(canvas, picture, world_);
  if (bestRun_) {
    const world::Point from = bestRunBefore_ && !isFarFrom(bestRunBefore_->feet(), bestRun_->feet())
                                  ? bestRunBefore_->feet()
                                  : bestRun_->feet();
    drawBestRun(canvas, between(vecOf(from), vecOf(bestRun_->feet()), fraction).rounded());
  }
  effects_.particles().draw(canvas, options_.rewinding ? 1 - fraction : fraction);
  animator_.draw(canvas, world_, fraction, options_.crowned);
}

}  // namespace echoes::gfx
