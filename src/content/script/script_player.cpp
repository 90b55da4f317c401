#include "content/script/script_player.hpp"

#include <fmt/core.h>

#include <array>

namespace echoes::content {
namespace {

std::string nameOfLine(const Script& script, int index) {
  const ScriptLine& line = script.lines[index];
  return fmt::format("line {} ({})", line.sourceLine > 0 ? line.sourceLine : index + 1, printLine(line));
}

}  // namespace

std::string_view nameOf(Outcome outcome) {
  constexpr std::array<std::string_view, 3> kNames{"cleared", "dead", "unfinished"};
  return kNames[static_cast<std::size_t>(outcome)];
}

RunResult runScript(const world::Level& level, const Script& script) {
  return runScript(level, script, makeWorld(level));
}

RunResult runScript(const world::Level& level, const Script& script, const world::World& from,
                    const RunOptions& options) {
  RunResult result{.world = from};
  ScriptCursor cursor(script);
  world::Events events;
  bool arrived = false;
  while (!arrived && cursor.advance(level, result.world, events)) {
    if (options.onStep) options.onStep(result.world, events);
    arrived = result.world.checkpoint.cell == options.endWaystone;
  }
  result.ending = arrived ? Ending::Cleared : cursor.ending();
  result.steps = cursor.steps();
  result.line = cursor.line();
  if (result.ending == Ending::Cleared) result.outcome = Outcome::Cleared;
  if (result.ending == Ending::Died) result.outcome = Outcome::Dead;
  return result;
}

std::string explain(const RunResult& result, const Script& script) {
  if (result.cleared()) return fmt::format("cleared at step {}", result.steps);
  if (result.line < 0) return "the script played no step";
  const std::string line = nameOfLine(script, result.line);
  switch (result.ending) {
    case Ending::Died: return fmt::format("died at step {}, on {}", result.steps, line);
    case Ending::ConditionNotMet:
      return fmt::format("the condition on {} was not met in {} steps", line, kConditionPatience);
    case Ending::OutOfTime: return fmt::format("stopped on {}: a script plays for 2 hours at most", line);
    default: return fmt::format("the script ended at step {}, after {}", result.steps, line);
  }
}

std::string printHash(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace echoes::content
