#include "analysis/selftest/selftest.hpp"

#include <fmt/core.h>

#include <array>

#include "content/level/map.hpp"
#include "content/script/script_player.hpp"

namespace echoes::analysis {
namespace {

using content::RunResult;

std::string heightAfter(const RunResult& run) {
  return content::printPixels(run.world.checkpoint.cell.floor().y - run.world.player.feet.y) + " px up";
}
std::string distanceAfter(const RunResult& run) {
  return content::printPixels(run.world.player.feet.x - run.world.checkpoint.cell.floor().x) + " px on";
}
std::string stepsAfter(const RunResult& run) { return fmt::format("{} steps", run.steps); }
std::string outcomeAfter(const RunResult& run) { return std::string(nameOf(run.outcome)); }
std::string motionAfter(const RunResult& run) {
  return run.world.player.velocity.y < 0 ? "rising" : "not rising";
}
std::string footingAfter(const RunResult& run) { return run.world.player.riding() ? "riding" : "not riding"; }
std::string doorAfter(const RunResult& run) { return run.world.openDoors.empty() ? "shut" : "open"; }

/// A script on a map, and one thing to read from the world that it leaves.
struct PhysicsProbe {
  std::string_view name;
  std::string_view map;
  std::string_view script;
  std::string (*measure)(const RunResult&);
  std::string_view expected;
};

constexpr std::string_view kProbeFloor = ".\n.\n.\n.\n.\n.\n.P......\n########";
constexpr std::string_view kProbeBrink = ".\n.\n.\nP.......\n#\n#\n#\n#";
constexpr std::string_view kProbeDoor = ".\n.\nP.a...A..\n#########";

// clang-format off
constexpr auto kPhysicsProbes = std::to_array<PhysicsProbe>({
    {"height of a full jump", kProbeFloor, "hold jump for 20", heightAfter, "43.25 px up"},
    {"length of a full jump", kProbeFloor, "hold jump until grounded", stepsAfter, "42 steps"},
    {"height of a short jump", kProbeFloor, "hold jump for 5, then wait until peak", heightAfter, "25.25 px up"},
    {"running", kProbeFloor, "hold right for 17", distanceAfter, "24.5 px on"},
    {"a late jump", kProbeBrink, "hold right until airborne, then wait for 4, then jump", motionAfter, "rising"},
    {"a jump too late", kProbeBrink, "hold right until airborne, then wait for 7, then jump", motionAfter, "not rising"},
    {"an early jump", kProbeFloor, "hold jump for 37, then wait for 1, then hold jump for 8", motionAfter, "rising"},
    {"a jump too early", kProbeFloor, "hold jump for 30, then wait for 1, then hold jump for 15", motionAfter, "not rising"},
    {"a wall of two tiles", ".\n.\n.\n.G\n.#\nP#\n##", "hold right jump for 60", outcomeAfter, "cleared"},
    {"a wall of three tiles", ".\n.\n.G\n.#\n.#\nP#\n##", "hold right jump for 60", outcomeAfter, "unfinished"},
    {"spikes", "P^G\n###", "hold right for 60", outcomeAfter, "dead"},
    {"a fall", kProbeBrink, "hold right for 120", outcomeAfter, "dead"},
    {"crumble stone", "P.\n#%", "hold right for 120", outcomeAfter, "dead"},
    {"a ledge", ".\n.\n.\n=\nP\n#", "hold jump until grounded", heightAfter, "32 px up"},
    {"a held plate", kProbeDoor, "hold right until x is 40", doorAfter, "open"},
    {"a released plate", kProbeDoor, "hold right until x is 70", doorAfter, "shut"},
    {"an echo on a plate", kProbeDoor, "hold right until x is 40, then cast, then hold right for 200", doorAfter, "open"},
    {"a faded echo", kProbeDoor, "hold right until x is 40, then cast, then hold right for 421", doorAfter, "shut"},
    {"an echo as a step", kProbeFloor, "cast, then hold jump until grounded", footingAfter, "riding"},
    {"an echo as a carrier", kProbeFloor,
     "wait for 100, then hold right for 20, then hold left for 50, then cast, then hold right until x is 20, then "
     "hold jump until grounded, then wait for 60", footingAfter, "riding"},
});
// clang-format on

SelfCheck checkOfRun(std::string name, const RunResult& result, const content::Script& script) {
  return {std::move(name), result.cleared(), explain(result, script)};
}

void addSolutionChecks(const content::LevelFile& file, std::vector<SelfCheck>& checks) {
  const world::Level level(file.grid);
  const std::string name = file.id + ": solution";
  checks.push_back(file.solution ? checkOfRun(name, runScript(level, *file.solution), *file.solution)
                                 : SelfCheck{name, false, "there is none"});
  if (file.emberSolution) {
    const RunResult result = runScript(level, *file.emberSolution);
    SelfCheck check = checkOfRun(file.id + ": ember solution", result, *file.emberSolution);
    if (check.passed && !result.world.ember) check = {check.name, false, check.detail + " without the ember"};
    checks.push_back(std::move(check));
  }
  const std::vector<content::Room> rooms = roomsOf(file);
  for (std::size_t index = 0; index < file.roomSolutions.size(); ++index) {
    const content::Script& script = file.roomSolutions[index];
    const std::string room = fmt::format("{}: room {}", file.id, index + 1);
    checks.push_back(index < rooms.size()
                         ? checkOfRun(room, runRoom(level, rooms[index], script), script)
                         : SelfCheck{room, false, "it has a solution, but there is no such room"});
  }
}

}  // namespace

std::vector<SelfCheck> checkPhysics() {
  std::vector<SelfCheck> checks;
  for (const PhysicsProbe& probe : kPhysicsProbes) {
    const world::Level level(content::parseTiles(probe.map).value.value());
    const std::string seen =
        probe.measure(runScript(level, content::parseScript(probe.script).value.value()));
    const bool passed = seen == probe.expected;
    checks.push_back({fmt::format("physics: {}", probe.name), passed,
                      passed ? seen : fmt::format("{}, where it should be {}", seen, probe.expected)});
  }
  return checks;
}

std::vector<SelfCheck> checkSolutions(const content::Pack& pack) {
  std::vector<SelfCheck> checks;
  const auto addIfBroken = [&](const auto& file) {
    if (hasErrors(file.problems)) checks.push_back({file.path, false, describe(file.problems, file.path)});
  };
  for (const content::PackAct& act : pack.acts) addIfBroken(act);
  for (const content::PackLevel& level : pack.levels) {
    addIfBroken(level);
    if (const content::PackLevel* first = pack.find(level.id); first != &level) {
      checks.push_back({level.path, false, "it has the same id as " + first->path});
    }
    if (level.file) addSolutionChecks(*level.file, checks);
  }
  return checks;
}

}  // namespace echoes::analysis
