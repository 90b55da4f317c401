#include "gfx/view/world_view.hpp"

#include <algorithm>
#include <utility>

#include "gfx/actors/actor_animator.hpp"
#include "gfx/actors/guides.hpp"
#include "gfx/effects/door_motion.hpp"
#include "gfx/effects/event_effects.hpp"
#include "gfx/effects/rewind_wash.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/view/camera.hpp"
#include "gfx/view/level_renderer.hpp"

namespace echoes::gfx {
namespace {

/// In pixels. No run, fall or rewind takes the spirit so far in a step.
constexpr float kLongestStride = 96;
/// The clock of flames and weather starts again after a day, before a float loses its steps.
constexpr int kAmbientPeriod = 24 * 60 * 60 * world::kStepsPerSecond;

bool isFarFrom(world::Point from, world::Point to) {
  const Vec2 way = vecOf(to) - vecOf(from);
  return lengthOf(way.x, way.y) > kLongestStride;
}

/// A respawn starts a new recording.
bool isRespawn(const world::World& before, const world::World& after) {
  return after.recorder.size() < before.recorder.size() || (before.over() && !after.over());
}

}  // namespace

class WorldView::Stage {
 public:
  Stage(const Art& art, const world::Level& level, Theme theme, const world::World& world)
      : level_(level),
        setting_(art, level.grid(), theme),
        guides_(level),
        effects_(level),
        animator_(world),
        camera_(rectOf(level.grid()), vecOf(world.player.feet)) {
    cutTo(world);
  }

  void setOptions(const ViewOptions& options) { options_ = options; }
  [[nodiscard]] const Camera& camera() const { return camera_; }

  void cutTo(const world::World& world) {
    snapTo(world);
    effects_.clear();
    for (const world::Letter letter : world::kAllLetters)
      doorsOf(letter) = DoorMotion(world.openDoors.has(letter));
  }

  void advance(const world::World& world, const world::Events& events) {
    const bool respawned = !options_.rewinding && isRespawn(world_, world);
    if (respawned || isFarFrom(world_.player.feet, world.player.feet)) snapTo(world);
    if (respawned) {
      animator_.rekindle();
      effects_.markRespawn(vecOf(world.player.feet));
    }
    if (events.has(world::EventKind::Clear)) animator_.setGoal(goalNear(level_, world.player.feet));
    world_ = world;
    time_ = floorMod(time_ + (options_.rewinding ? -2 : 1), kAmbientPeriod);
    wash_ = std::clamp(wash_ + (options_.rewinding ? .08F : -.08F), 0.F, 1.F);
    bestRunBefore_ = std::exchange(bestRun_, options_.bestRun);
    animator_.advance(world, events);
    camera_.follow(animator_.spiritFeet(1), world.player.state != world::State::Air, options_.lookAround);
    for (const world::Letter letter : world::kAllLetters)
      doorsOf(letter).advance(world.openDoors.has(letter));
    if (options_.rewinding) {
      effects_.runBackward();
    } else {
      effects_.advance(world, events, options_.flashes);
    }
  }

  void drawScreen(Canvas& canvas, float fraction) {
    const Rect view = camera_.viewAt(fraction).movedBy(options_.shake ? effects_.shake() : Pixel{});
    const WorldCanvas worldCanvas{canvas, setting_.art(), view, time_};
    const int baked = setting_.stone().bakes();
    draw(worldCanvas, fraction, true);
    if (setting_.stone().bakes() == baked) setting_.bakeAhead(worldCanvas);
  }

  void drawWhole(Canvas& canvas) { draw({canvas, setting_.art(), rectOf(level_.grid()), time_}, 1, false); }

 private:
  DoorMotion& doorsOf(world::Letter letter) { return doors_[static_cast<std::size_t>(letter)]; }

  void snapTo(const world::World& world) {
    world_ = world;
    animator_ = ActorAnimator(world);
    camera_ = Camera(rectOf(level_.grid()), vecOf(world.player.feet));
  }

  void draw(const WorldCanvas& worldCanvas, float fraction, bool vignette) {
    FrameState conditions{
        {&world_, {}, world::castTileInReach(level_, world::kCastTiles.front(), world_.player.feet)},
        {},
        vignette,
        options_.highContrast};
    std::ranges::transform(doors_, conditions.pieces.doors.begin(),
                           [this](const DoorMotion& door) { return door.look(options_.flashes); });
    animator_.addLights(fraction, conditions.lights);
    effects_.particles().addLights(conditions.lights);
    setting_.draw(worldCanvas, std::move(conditions));
    drawRewindWash(worldCanvas, animator_.spiritFeet(fraction).rounded() - Pixel{0, 8}, wash_);
    if (options_.guides) guides_.draw(worldCanvas, world_);
    if (bestRun_) {
      const world::Point from = bestRunBefore_ && !isFarFrom(bestRunBefore_->feet(), bestRun_->feet())
                                    ? bestRunBefore_->feet()
                                    : bestRun_->feet();
      drawBestRun(worldCanvas, between(vecOf(from), vecOf(bestRun_->feet()), fraction).rounded());
    }
    effects_.particles().draw(worldCanvas, options_.rewinding ? 1 - fraction : fraction);
    animator_.draw(worldCanvas, world_, fraction, options_.crowned);
  }

  const world::Level& level_;
  LevelRenderer setting_;
  Guides guides_;
  EventEffects effects_;
  ActorAnimator animator_;
  Camera camera_;
  std::array<DoorMotion, world::kAllLetters.size()> doors_;
  world::World world_;
  ViewOptions options_;
  std::optional<world::Pose> bestRunBefore_;
  std::optional<world::Pose> bestRun_;
  int time_ = 0;
  /// How strongly rewinding shows, 0..1.
  float wash_ = 0;
};

WorldView::WorldView(const Art& art, const world::Level& level, Theme theme, const world::World& world)
    : stage_(std::make_unique<Stage>(art, level, theme, world)) {}
WorldView::WorldView(WorldView&& other) noexcept = default;
WorldView& WorldView::operator=(WorldView&& other) noexcept = default;
WorldView::~WorldView() = default;

void WorldView::setOptions(const ViewOptions& options) { stage_->setOptions(options); }
void WorldView::advance(const world::World& world, const world::Events& events) {
  stage_->advance(world, events);
}
void WorldView::cutTo(const world::World& world) { stage_->cutTo(world); }
void WorldView::draw(Canvas& canvas, float fraction) { stage_->drawScreen(canvas, fraction); }
void WorldView::drawWhole(Canvas& canvas) { stage_->drawWhole(canvas); }

Rect WorldView::visible() const { return stage_->camera().view(); }
Rect WorldView::lookRange() const { return stage_->camera().lookRange(); }
Pixel WorldView::onScreen(world::Point point) const { return pixelOf(point) - visible().corner(); }

}  // namespace echoes::gfx
