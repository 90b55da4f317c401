#include "analysis/tuner/cues.hpp"

#include <algorithm>
#include <tuple>

#include "analysis/timing/script_decision.hpp"

namespace echoes::analysis {
namespace {

/// A line may be drawn out by so much, to a cue that was about to come.
constexpr world::Steps kLatestCue = 30;
/// An event as near as this to a line's end is taken for its cause, before any place.
constexpr world::Steps kPromptCue = 5;
/// Past this many steps, the rest of a very long run is left as it is.
constexpr Effort kMostCueing = 20'000'000;

std::vector<content::Condition> eventConditions(const Level& level) {
  std::vector<content::Condition> conditions;
  for (std::size_t index = 0; index < content::kConditionPhrases.size(); ++index) {
    const std::string_view phrase = content::kConditionPhrases[index];
    const auto kind = static_cast<ConditionKind>(index);
    if (phrase.find_first_of("NA") == std::string_view::npos) conditions.push_back({kind});
    if (phrase.find('A') == std::string_view::npos) continue;
    for (const world::Letter letter : world::kAllLetters) {
      if (!level.cellsOf(world::doorOf(letter)).empty()) conditions.push_back({kind, 0, letter});
    }
  }
  return conditions;
}

Job<Script> withoutLostLives(Course& course, Script script) {
  const Effort most = course.spent() + kMostCueing;
  for (int end = static_cast<int>(script.lines.size()) - 1; end >= 0; --end) {
    if (script.lines[end].kind != LineKind::Respawn) continue;
    for (int cut = 0; cut < 2 * (end + 1) && course.spent() < most; ++cut) {
      const int first = cut / 2;
      Script shorter = script;
      shorter.lines.erase(shorter.lines.begin() + first, shorter.lines.begin() + end + 1 - cut % 2);
      world::World world = course.start();
      const bool wins = course.wins(shorter.lines, world);
      co_yield course.news();
      if (!wins) continue;
      script = shorter;
      end = first;
      break;
    }
  }
  co_return script;
}

/// A key that was held on after a cast is let go.
Script withCastsAsPresses(const Script& run) {
  Script script;
  bool casting = false;
  for (ScriptLine line : run.lines) {
    const bool pressed = line.keys.has(world::Key::Cast) && !casting;
    casting = line.keys.has(world::Key::Cast);
    if (pressed) script.lines.push_back(ScriptLine::press(line.keys));
    line.keys.remove(world::Key::Cast);
    if (line.kind == LineKind::Respawn || line.kind == LineKind::Until) {
      script.lines.push_back(line);
      continue;
    }
    const world::Steps steps = (line.kind == LineKind::Press ? 1 : line.steps) - (pressed ? 1 : 0);
    for (world::Steps step = 0; step < steps; ++step) content::appendStep(script, line.keys);
  }
  return script;
}

}  // namespace

std::vector<Cue> cuesFrom(Course& course, world::World world, const ScriptLine& held) {
  std::vector<Cue> cues;
  std::vector<content::Condition> awaited = eventConditions(course.level());
  const world::Point from = world.player.feet;
  world::Steps steps = 0;
  const ScriptLine longer = ScriptLine::holdFor(held.keys, held.steps + kLatestCue);
  course.play(longer, world, [&](const world::Events& /*events*/) {
    ++steps;
    std::erase_if(awaited, [&](content::Condition condition) {
      if (!content::isMet(condition, course.level(), world, from)) return false;
      if (steps > 1) cues.push_back({ScriptLine::holdUntil(held.keys, condition), held.steps - steps});
      return true;
    });
  });
  return cues;
}

std::vector<Cue> cuesFor(Course& course, const Rehearsal& run, int index) {
  const ScriptLine& line = run.line(index);
  const PlayedLine& played = run.played(index);
  if (!measureOf(line) || line.keys.has(world::Key::Cast)) return {};
  const world::Point from = played.before.player.feet;
  const world::Point to = played.last.feet;
  std::vector<Cue> cues = cuesFrom(course, played.before, ScriptLine::holdFor(line.keys, played.steps));
  std::ranges::sort(cues, {}, [](const Cue& cue) {
    return std::tuple(std::abs(cue.sooner), cue.line.until.kind, cue.line.until.letter);
  });

  const auto late =
      std::ranges::find_if(cues, [](const Cue& cue) { return std::abs(cue.sooner) > kPromptCue; });
  if ((steers(line) || played.last.riding()) && to.x != from.x)
    cues.insert(late, {ScriptLine::holdUntil(line.keys, {ConditionKind::X, pixelReached(from.x, to.x)})});
  if (played.last.riding() && to.y != from.y)
    cues.push_back({ScriptLine::holdUntil(line.keys, {ConditionKind::Y, pixelReached(from.y, to.y)})});
  return cues;
}

Job<Script> withCues(Course& course, Script run) {
  Rehearsal rehearsal(course, withCastsAsPresses(run));
  Script script = rehearsal.won() ? rehearsal.script() : run;
  script = co_await withoutLostLives(course, std::move(script));
  rehearsal = Rehearsal(course, script);
  const Effort most = course.spent() + kMostCueing;
  for (int index = 0; index < rehearsal.size() && course.spent() < most; ++index) {
    if (rehearsal.line(index).kind == LineKind::Until) continue;
    for (const Cue& cue : cuesFor(course, rehearsal, index)) {
      if (!rehearsal.winsWith(course, index, cue.line)) continue;
      script = rehearsal.script();
      script.lines[index] = cue.line;
      rehearsal = Rehearsal(course, script);
      break;
    }
    co_yield course.news();
  }
  co_return rehearsal.script();
}

}  // namespace echoes::analysis
