#include "content/text.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/printable.hpp"
#include "content/characters.hpp"
#include "content/foreign_file.hpp"

namespace echoes::content {
namespace {

constexpr std::size_t kLongestQuote = 40;

/// Two letters that have changed places count as one edit.
std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::vector<std::size_t>> edits(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  std::iota(edits[0].begin(), edits[0].end(), std::size_t{0});
  for (std::size_t row = 1; row <= from.size(); ++row) {
    edits[row][0] = row;
    for (std::size_t column = 1; column <= to.size(); ++column) {
      const std::size_t replaced = edits[row - 1][column - 1] + (from[row - 1] == to[column - 1] ? 0 : 1);
      edits[row][column] = std::min({replaced, edits[row - 1][column] + 1, edits[row][column - 1] + 1});
      if (row > 1 && column > 1 && from[row - 1] == to[column - 2] && from[row - 2] == to[column - 1])
        edits[row][column] = std::min(edits[row][column], edits[row - 2][column - 2] + 1);
    }
  }
  return edits.back().back();
}

/// A slip in up to a third of its letters, or one word that is a good part of the other.
bool isNear(std::string_view typed, std::string_view known) {
  constexpr std::size_t kShortestPart = 4;
  const auto holds = [](std::string_view whole, std::string_view part) {
    return part.size() >= kShortestPart && (whole.starts_with(part) || whole.ends_with(part));
  };
  return 3 * editDistance(typed, known) <= std::max(typed.size(), known.size()) || holds(known, typed) ||
         holds(typed, known);
}

}  // namespace

Parsed<std::string> decodeText(std::string_view bytes, std::size_t maxBytes) {
  const auto refuse = [&](Position at, const std::string& message) {
    return Parsed<std::string>{std::nullopt, {problemOfForeignFile(bytes).value_or(Problem{at, message})}};
  };
  if (bytes.size() > maxBytes)
    return refuse({},
                  tr("the file is over the limit of {size} MiB; shorten it", {{"size", maxBytes >> 20U}}));
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    return refuse({}, tr("this text is UTF-16, not UTF-8; save it as UTF-8"));
  bytes.remove_prefix(startOfText(bytes));
  const std::string_view valid = base::validUtf8Prefix(bytes).substr(0, bytes.find('\0'));
  std::string text = withLineEnds(valid, "\n");
  if (valid.size() == bytes.size()) return {std::move(text)};
  return refuse(positionAfter({}, base::fromUtf8(text)),
                bytes[valid.size()] == '\0'
                    ? tr("there is a zero byte here, so the file is damaged or is not UTF-8 text")
                    : tr("this is not UTF-8 text; save the file as UTF-8"));
}

Position positionAfter(Position at, std::u32string_view text) {
  for (const char32_t character : text)
    at = character == U'\n' ? Position{at.line + 1, 1} : Position{at.line, at.column + 1};
  return at;
}

std::vector<std::u32string_view> linesOf(std::u32string_view text) {
  std::vector<std::u32string_view> lines;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(U'\n', start), text.size());
    lines.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return lines;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::uint32_t hashOfText(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
  return hash;
}

std::string quote(std::string_view words) {
  std::string shown = "'";
  while (!words.empty() && shown.size() < kLongestQuote) {
    const std::string_view before = words;
    const char32_t character = base::takeCharacter(words);
    shown += isInvisible(character) ? fmt::format("<{}>", base::codePointOf(character))
                                    : base::printable(before.substr(0, before.size() - words.size()));
  }
  return shown + (words.empty() ? "'" : "...'");
}

std::optional<std::string_view> nearWord(std::string_view word, std::span<const std::string_view> known) {
  const std::string typed = lowerCase(word.substr(0, kLongestQuote));
  std::vector<std::string_view> near;
  std::ranges::copy_if(known, std::back_inserter(near),
                       [&](std::string_view other) { return isNear(typed, other); });
  if (near.empty()) return std::nullopt;
  return std::ranges::min(near, {}, [&](std::string_view other) { return editDistance(typed, other); });
}

std::string listOfChoices(std::span<const std::string_view> words) {
  if (words.size() == 1) return std::string(words.front());
  // Translators: ends a list such as "a, b or c".
  return tr("{others} or {last}", {{"others", fmt::to_string(fmt::join(words.first(words.size() - 1), ", "))},
                                   {"last", words.back()}});
}

}  // namespace echoes::content
