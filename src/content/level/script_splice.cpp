#include "content/level/script_splice.hpp"

#include <algorithm>

#include "content/toml/toml_reader.hpp"
#include "content/toml/toml_writer.hpp"

namespace echoes::content {
namespace {

/// The same string of TOML with each line that differs changed where it stands. Nothing, unless each is found
/// in turn, as it would be printed and outside a comment.
std::optional<std::string> withLinesChanged(std::string literal, const Script& now, const Script& wanted) {
  if (now.lines.size() != wanted.lines.size()) return std::nullopt;
  const auto isInAComment = [&](std::size_t at) {
    const std::size_t begin = lineAround(literal, at).begin;
    return literal.find('#', begin) < at;
  };
  for (std::size_t index = 0, at = 0; index < now.lines.size(); ++index) {
    const std::string old = printLine(now.lines[index]);
    at = literal.find(old, at);
    while (at != std::string::npos && isInAComment(at)) at = literal.find(old, at + 1);
    if (at == std::string::npos) return std::nullopt;
    const std::string line = printLine(wanted.lines[index]);
    literal.replace(at, old.size(), line);
    at += line.size();
  }
  return literal;
}

std::string commentsIn(const Script* now, std::string_view literal) {
  const std::string_view quotes = openingQuotes(literal);
  // With escapes, what is written is not what is meant.
  if (now == nullptr || quotes.size() < 3 ||
      (quotes.front() == '"' && literal.find('\\') != std::string_view::npos))
    return "";
  const std::string_view body = literal.substr(3, literal.size() - 6);
  std::string comments;
  for (std::size_t at = body.find('#'); at != std::string_view::npos; at = body.find('#', at)) {
    const std::size_t end = lineAround(body, at).end;
    const std::string_view comment = body.substr(at, end - at);
    if (comment.find("'''") == std::string_view::npos) comments.append(comment).append("\n");
    at = end;
  }
  return comments;
}

std::string withScript(std::string_view text, std::string_view key, std::optional<std::size_t> item,
                       const Script* now, const Script& wanted) {
  if (now != nullptr && *now == wanted) return std::string(text);
  const TomlReader file(text);
  const Statement* statement = file.statementOf(key);
  if (statement == nullptr || item.value_or(0) >= statement->strings.size()) {
    const std::string block = printTomlBlock(printScript(wanted));
    return item ? withListItem(text, key, *item, block) : withValue(text, key, block);
  }
  const Span place = statement->strings[item.value_or(0)];
  if (now != nullptr) {
    if (const auto changed = withLinesChanged(std::string(place.in(text)), *now, wanted)) {
      const std::optional<Script> read = TomlReader("script = " + *changed).script("script");
      if (read == wanted) return spliced(text, place, *changed);
    }
  }
  const std::string block = printTomlBlock(commentsIn(now, place.in(text)) + printScript(wanted));
  return spliced(text, place, withLineEnds(block, newlineOf(text)));
}

std::string withScriptList(std::string text, std::string_view key, std::span<const Script> now,
                           std::span<const Script> wanted) {
  for (std::size_t index = 0; index < wanted.size(); ++index)
    text = withScript(text, key, index, index < now.size() ? &now[index] : nullptr, wanted[index]);
  return text;
}

void moveScript(Script& script, world::Cell shift) {
  for (ScriptLine& line : script.lines) {
    if (!line.namesAPlace()) continue;
    const int cells = line.until.kind == ConditionKind::X ? shift.column : shift.row;
    line.until.position = std::max(0, line.until.position + cells * world::kTileSize);
  }
}

}  // namespace

std::string withSolutionsOf(std::string_view text, const LevelFile& now, const LevelFile& wanted) {
  std::string edited(text);
  if (wanted.par && wanted.par != now.par) edited = withValue(edited, "par", std::to_string(*wanted.par));
  if (wanted.solution)
    edited = withScript(edited, "solution", {}, now.solution ? &*now.solution : nullptr, *wanted.solution);
  if (wanted.emberSolution) {
    edited = withScript(edited, "ember_solution", {}, now.emberSolution ? &*now.emberSolution : nullptr,
                        *wanted.emberSolution);
  }
  edited = withScriptList(std::move(edited), "room_solutions", now.roomSolutions, wanted.roomSolutions);
  return withScriptList(std::move(edited), "must_lose", now.mustLose, wanted.mustLose);
}

std::string withScriptsMoved(std::string_view text, const LevelFile& now, world::Cell shift) {
  LevelFile moved = now;
  if (moved.solution) moveScript(*moved.solution, shift);
  if (moved.emberSolution) moveScript(*moved.emberSolution, shift);
  for (Script& script : moved.roomSolutions) moveScript(script, shift);
  for (Script& script : moved.mustLose) moveScript(script, shift);
  return withSolutionsOf(text, now, moved);
}

}  // namespace echoes::content
