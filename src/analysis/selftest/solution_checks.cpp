#include <fmt/core.h>

#include "analysis/selftest/selftest.hpp"
#include "content/script/script_player.hpp"

namespace echoes::analysis {
namespace {

SelfCheck checkOfRun(std::string name, const content::RunResult& result, const content::Script& script) {
  return {std::move(name), result.cleared(), explain(result, script)};
}

void addSolutionChecks(const content::LevelFile& file, std::vector<SelfCheck>& checks) {
  const world::Level level(file.grid);
  const std::string name = file.id + ": solution";
  checks.push_back(file.solution ? checkOfRun(name, runScript(level, *file.solution), *file.solution)
                                 : SelfCheck{name, false, "there is none"});
  if (file.emberSolution) {
    const content::RunResult result = runScript(level, *file.emberSolution);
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
