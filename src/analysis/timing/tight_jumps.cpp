#include "analysis/timing/tight_jumps.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "analysis/timing/timing_window.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

using world::Key;
using world::Player;
using world::State;

/// Farther than any jump goes.
constexpr world::Steps kLongestRunUp = 70;
constexpr world::Steps kLongestJump = 120;
/// For how long `jump` may be held: a low roof calls for a short hop.
constexpr std::array kJumpHolds{kLongestJump, 12, 8, 5, 3, 1};

struct TakeOff {
  int index = 0;
  /// Its player is about to jump.
  world::World world;
  /// Where they last stood on a tile.
  Player lastOnTile;
};

/// The level as it stands at a take-off, but that no echo bears weight.
class JumpTrial {
 public:
  JumpTrial(const Level& level, const Room& room, const TakeOff& takeOff, const Player& landing)
      : level_(level),
        room_{room.start, room.endWaystone},
        takeOff_(takeOff),
        landing_(landing),
        heading_(landing.feet.x > takeOff.world.player.feet.x ? 1 : -1),
        fair_(fairWidthIn(room)),
        scene_(takeOff.world) {
    const auto faint = [](world::Pose pose) {
      return world::Pose(pose.feet(), pose.facing(), pose.state(), world::kFaintDepth, pose.marks());
    };
    for (world::Echo& echo : scene_.echoes) {
      echo.pose = faint(echo.pose);
      std::ranges::transform(echo.path.poses, echo.path.poses.begin(), faint);
    }
    scene_.previousKeys = {};
  }

  Job<std::optional<TightJump>> tightJump() {
    const Player back = walk(floorAtTakeOff(), -heading_).back();
    std::vector<Player> runUp = runOffTheEdge(back);
    if (runUp.empty()) co_return std::nullopt;
    const Player edge = walk(runUp.front(), heading_, 2 * kLongestRunUp).back();
    farSide_ = landing_.state == State::Ground ? walk(landing_, -heading_).back().feet : landing_.feet;
    if (along(farSide_) <= along(edge.feet) || crosses(edge, 0)) co_return std::nullopt;

    // A second run, half a step ahead of the first, makes the measure good to a pixel.
    Player ahead = back;
    ahead.feet.x += heading_ * world::kRunSpeed / 2;
    for (const Player& player : runOffTheEdge(ahead)) runUp.push_back(player);
    std::ranges::sort(runUp, {}, [this](const Player& player) {
      return std::pair(-along(player.feet), player.velocity.x);
    });
    const int width = co_await widestWindow(runUp);
    if (width == 0 || width >= fair_) co_return std::nullopt;
    const auto cellInFrom = [](world::Point feet, int way) {
      return world::cellOfFeet({feet.x + way * world::kBodyHalfWidth, feet.y});
    };
    co_return TightJump{takeOff_.index, cellInFrom(edge.feet, -heading_), cellInFrom(farSide_, heading_),
                        width};
  }

 private:
  [[nodiscard]] world::Units along(world::Point feet) const { return heading_ * feet.x; }
  [[nodiscard]] static Key keyFor(int heading) { return heading > 0 ? Key::Right : Key::Left; }

  [[nodiscard]] world::World sceneWith(const Player& player) const {
    world::World world = scene_;
    world.player = player;
    return world;
  }

  void step(world::World& world, world::Keys keys) {
    world::step(level_, world, keys, events_);
    ++spent_;
  }

  /// One step, for which no time passes in the rest of the scene.
  [[nodiscard]] Player moved(const Player& player, world::Keys keys) {
    world::World world = sceneWith(player);
    step(world, keys);
    return world.player;
  }

  [[nodiscard]] static Player atRest(const Player& player, State state) {
    return {.feet = player.feet, .state = state, .inRift = player.inRift, .flame = player.flame};
  }

  [[nodiscard]] Player floorAtTakeOff() {
    constexpr world::Steps kLongestDrop = 20;
    Player player = atRest(takeOff_.world.player, State::Air);
    const bool fromAnEcho = takeOff_.world.player.depth > 0;
    for (world::Steps step = 0; fromAnEcho && step < kLongestDrop && player.state == State::Air; ++step)
      player = moved(player, {});
    return player.state == State::Ground ? player : takeOff_.lastOnTile;
  }

  /// From rest, for as long as it stays on its floor and gets anywhere.
  [[nodiscard]] std::vector<Player> walk(const Player& from, int heading, world::Steps most = kLongestRunUp) {
    std::vector<Player> walked{atRest(from, State::Ground)};
    while (std::ssize(walked) <= most) {
      const Player next = moved(walked.back(), {keyFor(heading)});
      if (next.state != State::Ground || next.feet.y != from.feet.y || next.feet == walked.back().feet) break;
      walked.push_back(next);
    }
    return walked;
  }

  /// Each step on which a jump still works. None, if the floor ends at a wall or not at all.
  [[nodiscard]] std::vector<Player> runOffTheEdge(const Player& from) {
    std::vector<Player> run = walk(from, heading_, 2 * kLongestRunUp);
    Player next = moved(run.back(), {keyFor(heading_)});
    if (next.state == State::Ground || next.state == State::Cleared) return {};
    for (; next.state == State::Air && next.coyote > 0; next = moved(next, {keyFor(heading_)}))
      run.push_back(next);
    return run;
  }

  [[nodiscard]] bool crosses(const Player& from, world::Steps jumpHeld) {
    world::World world = sceneWith(from);
    const bool endsInFlight = landing_.state != State::Ground;
    for (world::Steps steps = 0; steps < kLongestJump && !world.over(); ++steps) {
      world::Keys keys;
      if (steps < jumpHeld) keys.add(Key::Jump);
      if (endsInFlight || along(world.player.feet) < along(farSide_) + world::kRunSpeed)
        keys.add(keyFor(heading_));
      step(world, keys);
      if (room_.isWonIn(world)) return true;
      if (world.player.state != State::Ground) continue;
      return world.player.feet.y == farSide_.y &&
             along(world.player.feet) >= along(farSide_) - world::kRunSpeed;
    }
    return false;
  }

  /// Given the take-offs from the last to the first. It stops at a fair width, which one that reaches back to
  /// the start of the floor counts as: nobody can jump too soon there.
  Job<int> widestWindow(const std::vector<Player>& takeOffs) {
    int widest = 0;
    std::optional<world::Units> latest;
    for (const Player& player : takeOffs) {
      co_yield std::exchange(spent_, 0);
      if (along(takeOffs.front().feet) - along(player.feet) > kLongestRunUp * world::kRunSpeed)
        co_return widest;
      if (!std::ranges::any_of(kJumpHolds, [&](world::Steps held) { return crosses(player, held); })) {
        latest.reset();
        continue;
      }
      if (!latest) latest = along(player.feet);
      widest =
          std::max(widest, (*latest - along(player.feet) + world::kRunSpeed / 2) / world::kUnitsPerPixel);
      if (widest >= fair_) co_return widest;
    }
    co_return latest ? fair_ : widest;
  }

  const Level& level_;
  Room room_;
  const TakeOff& takeOff_;
  Player landing_;
  int heading_;
  int fair_;
  world::World scene_;
  /// The nearest place on the floor that the script lands on.
  world::Point farSide_;
  world::Events events_;
  Effort spent_ = 0;
};

}  // namespace

Job<std::vector<TightJump>> tightJumpsOf(const Level& level, const Room& room, const Script& script) {
  std::vector<TightJump> jumps;
  ScriptPlayer run(level, room, script);
  const Player& player = run.world().player;
  Player before = player;
  Player lastOnTile = player;
  std::optional<TakeOff> takeOff;
  for (world::Events events; run.advance(events); before = player) {
    if (events.has(world::EventKind::Jump)) {
      takeOff = {run.cursor().line(), run.world(), lastOnTile};
      takeOff->world.player = before;
    }
    if (!run.won() && (player.state != State::Ground || player.riding())) continue;
    if (takeOff) {
      JumpTrial trial(level, room, *takeOff, player);
      const std::optional<TightJump> jump = co_await trial.tightJump();
      if (jump) jumps.push_back(*jump);
      takeOff.reset();
    }
    lastOnTile = player;
  }
  co_return jumps;
}

}  // namespace echoes::analysis
