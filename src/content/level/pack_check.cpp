#include "content/level/pack_check.hpp"

#include "content/level/par.hpp"

namespace echoes::content {
namespace {

std::optional<Message> faultOfSolutions(const LevelFile& file) {
  if (!file.solution) return msg("it has no solution; win it in the editor, and keep that");
  if (!worldClearedBySolution(file))
    return msg("its solution no longer clears it; keep a new one in the editor");
  const world::Level level(file.grid);
  const Room withEmber{.start = level.start(), .ember = EmberRule::MustTake};
  if (file.hasEmber() && file.emberSolution && !runRoom(level, withEmber, *file.emberSolution).cleared())
    return msg("its route for the ember no longer wins; keep a new one in the editor");
  return std::nullopt;
}

}  // namespace

std::vector<PackFault> faultsOfSharing(const Pack& pack) {
  std::vector<PackFault> faults;
  const auto addFirstError = [&](const auto& file) {
    if (const Problem* error = firstError(file.problems)) faults.push_back({file.path, *error});
  };
  addFirstError(pack.cover);
  for (const PackAct& act : pack.acts) {
    if (act.path != pack.cover.path) addFirstError(act);
  }
  for (const PackLevel& level : pack.levels) {
    addFirstError(level);
    if (const std::optional<Message> fault = level.file ? faultOfSolutions(*level.file) : std::nullopt)
      faults.push_back({level.path, {kWholeFile, tr(*fault)}});
  }
  if (pack.levels.empty()) faults.push_back({pack.cover.path, {kWholeFile, tr("it holds no level")}});
  return faults;
}

}  // namespace echoes::content
