#include <algorithm>
#include <set>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/audit/checks/puzzle_parts.hpp"
#include "content/level/room_frames.hpp"
#include "world/plates.hpp"

namespace echoes::analysis {
namespace {

/// Notes which patches of a level's parts are used as a run is played.
class PatchUse {
 public:
  PatchUse(const Level& level, const std::vector<TileGroup>& patches)
      : level_(level), patchAt_(level.grid(), -1) {
    for (int index = 0; const TileGroup& patch : patches) {
      for (const world::Cell cell : patch.cells) patchAt_[cell] = index;
      ++index;
    }
  }

  /// An echo that is older than `age` steps belongs to the room before.
  void watch(const world::World& world, const world::Events& events, world::Steps age) {
    touch(world.player.feet);
    for (const world::Echo& echo : world.echoes) {
      if (!echo.alive() || std::max(echo.age, echo.path.length) > age) continue;
      press(echo.pose.feet());
    }
    if (!events.has(world::EventKind::Cast)) return;
    for (const world::CastTile& kind : world::kCastTiles) {
      if (const auto cell = castTileInReach(level_, kind, world.player.feet)) use(*cell);
    }
  }

  [[nodiscard]] std::set<int> take() { return std::exchange(used_, {}); }

 private:
  /// What the player is in, or stands on.
  void touch(world::Point feet) {
    const world::Cell cell = world::cellOfFeet(feet);
    for (const world::Cell each : {cell, world::cellAt(feet)}) {
      const world::TileInfo& tile = world::infoOf(level_.grid().at(each));
      if (!tile.cast && world::platesIn(tile.traits).empty()) use(each);
    }
  }
  /// For an echo. A plate that only the player treads on may just lie on the way to the next room.
  void press(world::Point feet) {
    if (!platesUnder(level_, feet).empty()) use(world::cellOfFeet(feet));
  }
  void use(world::Cell cell) {
    if (level_.grid().contains(cell) && patchAt_[cell] >= 0) used_.insert(patchAt_[cell]);
  }

  const Level& level_;
  CellMap<int> patchAt_;
  std::set<int> used_;
};

Finding judgeView(int room, const content::RoomFrame& frame, const std::vector<TileGroup>& patches,
                  const std::set<int>& used) {
  const auto isInView = [&](world::Cell cell) {
    const world::Point centre = cell.centre();
    return frame.view.overlaps({centre.x, centre.y, centre.x + 1, centre.y + 1});
  };
  Finding finding{Check::View, Verdict::Passed, room,
                  tr("every part that it uses is in view from where it begins")};
  std::vector<std::string> unseen;
  for (const int index : used) {
    const TileGroup& patch = patches[index];
    if (std::ranges::any_of(patch.cells, isInView)) continue;
    finding.cells.push_back(patch.cells.front());
    unseen.push_back(tr("{tile} at {place}", {{"tile", tr(world::infoOf(patch.tile).name)},
                                              {"place", placeOf(patch.cells.front())}}));
  }
  if (unseen.empty()) return finding;
  finding.verdict = Verdict::Failed;
  finding.text = tr("out of view from {place}, where it begins: {parts}",
                    {{"place", placeOf(frame.start)}, {"parts", joined(unseen, kSemicolon)}});
  finding.details.push_back(tr(
      "the view is from {first} to {last}: bring them into it, move it with `room_frames`, or add a waystone",
      {{"first", placeOf(world::cellAt({std::max(frame.view.left, 0), std::max(frame.view.top, 0)}))},
       {"last", placeOf(world::cellAt({frame.view.right - 1, frame.view.bottom - 1}))}}));
  return finding;
}

Question judgeViews(const AuditInput& input) {
  content::LevelFile file = input.file;
  file.solution = input.whole.solution;
  const std::vector<content::RoomFrame> frames = framesOf(file, content::roomsOf(file));
  const std::vector<TileGroup> patches = patchesOf(input.level);
  PatchUse use(input.level, patches);
  ScriptPlayer run(input.level, input.whole, *file.solution);
  Findings findings;
  for (int number = 1; number <= std::ssize(frames); ++number) {
    const auto hasLeft = [&] {
      return number < std::ssize(frames) && run.world().checkpoint.cell == frames[number].start;
    };
    world::Steps age = 0;
    for (world::Events events; !hasLeft() && run.advance(events);) use.watch(run.world(), events, ++age);
    co_yield age;
    const std::set<int> used = use.take();
    if (input.options.room == 0 || input.options.room == number)
      findings.push_back(judgeView(number, frames[number - 1], patches, used));
  }
  co_return findings;
}

}  // namespace

std::vector<Question> checkViews(const AuditInput& input) {
  if (!input.whole.solution) return {};
  return justAsk(judgeViews(input));
}

}  // namespace echoes::analysis
