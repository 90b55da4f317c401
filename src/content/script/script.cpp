#include "content/script/script.hpp"

#include <fmt/core.h>

namespace echoes::content {
namespace {

std::string withKeys(std::string verb, world::Keys keys) {
  if (keys.empty()) return "wait";
  for (const world::Key key : world::kAllKeys) {
    if (keys.has(key)) verb.append(" ").append(nameOf(key));
  }
  return verb;
}

std::string printHoldFor(world::Keys keys, world::Steps steps) {
  return fmt::format("{} for {}", withKeys("hold", keys), steps);
}

}  // namespace

std::string printPixels(world::Units length) {
  return fmt::format("{}", static_cast<double>(length) / world::kUnitsPerPixel);
}

std::string printCondition(Condition condition) {
  std::string text;
  for (const char letter : kConditionPhrases[static_cast<std::size_t>(condition.kind)]) {
    switch (letter) {
      case 'N': text += printPixels(condition.position); break;
      case 'A': text += infoOf(doorOf(condition.letter)).glyph; break;
      default: text += letter;
    }
  }
  return text;
}

std::string printLine(const ScriptLine& line) {
  switch (line.kind) {
    case LineKind::For: return printHoldFor(line.keys, line.steps);
    case LineKind::Press: return line.keys.empty() ? printHoldFor({}, 1) : withKeys("press", line.keys);
    case LineKind::Respawn: return "respawn";
    case LineKind::Until: break;
  }
  std::string text = withKeys("hold", line.keys) + " until " + printCondition(line.until);
  if (line.late > 0) text += ", then " + printHoldFor(line.keys, line.late);
  return text;
}

std::string printScript(const Script& script) {
  std::string text;
  for (const ScriptLine& line : script.lines) text += printLine(line) + '\n';
  return text;
}

void appendStep(Script& script, world::Keys keys) {
  ScriptLine* last = script.lines.empty() ? nullptr : &script.lines.back();
  if (last && last->keys == keys && last->kind == LineKind::For) {
    ++last->steps;
  } else if (last && last->keys == keys && last->kind == LineKind::Press) {
    *last = ScriptLine::holdFor(keys, 2);
  } else {
    script.lines.push_back(keys.empty() ? ScriptLine::holdFor(keys, 1) : ScriptLine::press(keys));
  }
}

Script scriptOfKeys(std::span<const world::Keys> steps) {
  Script script;
  for (const world::Keys keys : steps) appendStep(script, keys);
  return script;
}

}  // namespace echoes::content
