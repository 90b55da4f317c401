#include "content/toml/toml_fault.hpp"

#include <algorithm>

#include "content/characters.hpp"
#include "content/foreign_file.hpp"
#include "content/toml/toml_scanner.hpp"

namespace echoes::content {
namespace {

/// toml++ says what it expected. This says what to type, for the slips that people make.
Message adviceOn(std::string_view fault, std::u32string_view line) {
  const auto says = [&](std::string_view words) { return fault.find(words) != std::string_view::npos; };
  // Translators: the fault is a library's account of it, in English.
  if (says("redefine")) return msg("not valid TOML: set each key only once ({fault})");
  if (line.find_first_of(U"\u2018\u2019\u201C\u201D\u201E") != std::u32string_view::npos)
    return msg(R"(not valid TOML: use straight quotes (") around text, not curly ones ({fault}))");
  if (says("escape sequence")) return msg("not valid TOML: write each backslash twice ({fault})");
  if (says("inline table"))
    return msg(R"(not valid TOML: keep an entry on one line, with commas between its keys, as in )"
               R"({ kind = "urn", at = [5, 14] } ({fault}))");
  if (says("parsing array") && line.find(U'{') != std::u32string_view::npos &&
      line.find(U'=') != std::u32string_view::npos)
    return msg("not valid TOML: put a comma after each entry of a list ({fault})");
  if (says("parsing array")) return msg(R"(not valid TOML: write a list as ["one", "two"] ({fault}))");
  if (says("string"))
    return msg("not valid TOML: close each quote; text of several lines goes between ''' and ''' ({fault})");
  return msg(
      "not valid TOML: write key = value, with text in quotes, and true or false in small letters ({fault})");
}

/// A character outside quotes that passes for a plain one, or for none, in the statement at fault.
std::optional<Problem> disguisedCharacter(std::string_view text, int faultyLine) {
  TomlScanner scanner(text);
  std::optional<Statement> statement = scanner.next();
  while (statement && !statement->firstUnusual) statement = scanner.next();
  if (!statement) return std::nullopt;
  const std::size_t place = *statement->firstUnusual;
  const Position at = positionAfter({}, base::fromUtf8(text.substr(0, place)));
  std::string_view rest = text.substr(place);
  const char32_t character = base::takeCharacter(rest);
  // An accent in a value is a sign of missing quotes instead.
  const bool inKey = statement->value && place < statement->value->begin;
  const bool disguised =
      inKey || isInvisible(character) || isDash(character) || narrowed(character) != character;
  if (at.line != faultyLine || !disguised) return std::nullopt;
  return Problem{at,
                 tr("not valid TOML: this is {character}; delete it, or type a plain character in its place",
                    {{"character", nameOfCharacter(character)}})};
}

}  // namespace

Position positionInToml(const toml::source_region& region) {
  return {std::max(1, static_cast<int>(region.begin.line)),
          std::max(1, static_cast<int>(region.begin.column))};
}

Problem problemOf(const toml::parse_error& error, std::string_view text) {
  if (std::optional<Problem> foreign = problemOfForeignFile(text)) return std::move(*foreign);
  const Position at = positionInToml(error.source());
  if (std::optional<Problem> disguised = disguisedCharacter(text, at.line)) return std::move(*disguised);
  const std::u32string characters = base::fromUtf8(text);
  const std::vector<std::u32string_view> lines = linesOf(characters);
  const std::u32string_view line = at.line <= std::ssize(lines) ? lines[at.line - 1] : U"";
  return {at, tr(adviceOn(error.description(), line), {{"fault", error.description()}})};
}

}  // namespace echoes::content
