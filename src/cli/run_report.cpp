#include "cli/run_report.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "content/script/script_player.hpp"

namespace echoes::cli {

content::RunResult runTraced(const Arguments& arguments, const world::Level& level,
                             const content::Script& script, const world::World& from,
                             std::optional<world::Cell> endWaystone) {
  const std::optional<std::string> path = arguments.text("--trace");
  if (!path) return runScript(level, script, from, {endWaystone});
  OutputStream trace(*path);
  const auto record = [&](const world::World& world, const world::Events& events) {
    trace.write(content::traceLine(world, events));
  };
  return runScript(level, script, from, {endWaystone, record});
}

Json jsonOfRun(const content::RunResult& result) {
  return {{"outcome", nameOf(result.outcome)},
          {"steps", result.steps},
          {"casts", result.world.casts},
          {"ember", result.world.ember},
          {"hash", content::printHash(hashOf(result.world))}};
}

std::string textOfRun(const content::RunResult& result) {
  const int casts = result.world.casts;
  return fmt::format("{} {} {} step{} ({:.2f} s), {} cast{}{}\n", nameOf(result.outcome),
                     result.cleared() ? "in" : "after", result.steps, result.steps == 1 ? "" : "s",
                     static_cast<double>(result.steps) / world::kStepsPerSecond, casts, casts == 1 ? "" : "s",
                     result.world.ember ? ", with the ember" : "");
}

}  // namespace echoes::cli
