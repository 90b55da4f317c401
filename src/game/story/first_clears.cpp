#include "game/story/first_clears.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "content/script/script_cursor.hpp"
#include "game/campaign_order.hpp"
#include "gfx/view/coordinates.hpp"

namespace echoes::game {
namespace {

/// What an echo cast at the goal would do, with the ground about it.
void keepEndOfRun(const world::Level& level, const world::World& cleared, FirstClear& clear) {
  constexpr int kGroundReach = 3 * gfx::kTile;
  constexpr int kLedgeThickness = 5;
  const world::Point end = cleared.recorder[cleared.recorder.size() - 1].feet();
  for (int index = 0; index < cleared.recorder.size(); ++index) {
    const world::Pose pose = cleared.recorder[index];
    const world::State state = pose.state() == world::State::Air ? pose.state() : world::State::Ground;
    // Here every echo bears weight, however faint it once was.
    clear.path.push_back(world::Pose({pose.feet().x - end.x, pose.feet().y - end.y}, pose.facing(), state, 0)
                             .withCut(pose.cut()));
    const gfx::Pixel feet = gfx::pixelOf(pose.feet());
    const gfx::Rect near = gfx::Rect{feet.x, feet.y, 0, 0}.grownBy(kGroundReach);
    gfx::forEachTileIn(level.grid(), near, [&](world::Cell cell, world::Tile tile) {
      const world::Traits traits = infoOf(tile).traits;
      if (!traits.hasAny({world::Trait::Solid, world::Trait::Crumble, world::Trait::Ledge})) return;
      gfx::Rect block = gfx::rectOf(cell).movedBy(gfx::Pixel{} - gfx::pixelOf(end));
      if (traits.has(world::Trait::Ledge)) block.height = kLedgeThickness;
      if (std::ranges::find(clear.ground, block) == clear.ground.end()) clear.ground.push_back(block);
    });
  }
}

}  // namespace

struct FirstClears::Playback {
  Playback(const world::TileGrid& grid, content::Run played, bool isOwn)
      : level(grid), run(std::move(played)), own(isOwn) {}

  world::Level level;
  content::Run run;
  bool own;
  content::ScriptCursor cursor{run.script, content::kMaxRunSteps};
  world::World world = run.firstWorld();
};

FirstClears::FirstClears(const Context& context) : context_(&context) {
  for (const content::LevelIndex index : context.roads.main().levels) {
    const content::LevelFile& file = context.campaign.levels[index].file.value();
    clears_.push_back({context.nameOf(file), file.theme.value_or(base::kDefaultTheme)});
  }
}

FirstClears::~FirstClears() = default;

void FirstClears::begin(bool ownReplay) {
  const ChosenLevel level = campaignLevel(context_->campaign, context_->roads.main().levels[next_]);
  std::optional<storage::KeptReplay> kept;
  if (ownReplay) {
    kept = recordsOf(*context_, level).replay(storage::StoredReplay::First);
    // A clear of a map that has since been redrawn is still the player's own.
    if (!kept)
      kept = context_->progress.findReplay(level.file.id, content::kUnknownMap, storage::StoredReplay::First);
  }
  if (kept) {
    playback_ = std::make_unique<Playback>(kept->replay.grid, std::move(kept->replay.run), true);
    return;
  }
  const content::Run solution{.start = {world::Level(level.file.grid).start()},
                              .script = level.file.solution.value_or(content::Script{})};
  playback_ = std::make_unique<Playback>(level.file.grid, solution, false);
}

void FirstClears::work() {
  if (done()) return;
  if (!playback_) {
    begin(true);
    return;
  }
  auto& [level, run, own, cursor, world] = *playback_;
  world::Events unheard;
  for (world::Steps steps = 0;; ++steps) {
    if (steps == kStepsAtOnce) return;
    world.settings = run.settingsAfter(cursor.steps());
    if (!cursor.advance(level, world, unheard)) break;
  }
  if (world.player.state == world::State::Cleared) {
    keepEndOfRun(level, world, clears_[next_]);
  } else if (own) {
    begin(false);
    return;
  }
  playback_.reset();
  ++next_;
}

}  // namespace echoes::game
