#include "content/text.hpp"

#include <fmt/format.h>

#include <numeric>

namespace echoes::content {
namespace {

constexpr std::size_t kLongestQuote = 40;

bool isInvisible(char32_t character) {
  return character < U' ' || (character >= 0x7F && character <= 0xA0) ||
         (character >= 0x2000 && character <= 0x200F) || (character >= 0x2028 && character <= 0x202F) ||
         character == 0xFEFF;
}

std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t replaced = diagonal + (letter == to[index - 1] ? 0 : 1);
      diagonal = row[index];
      row[index] = std::min({replaced, row[index] + 1, row[index - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Parsed<std::string> decodeText(std::string_view bytes, std::size_t maxBytes) {
  if (bytes.size() > maxBytes)
    return {std::nullopt,
            {{{}, tr("the file is over the limit of {size} MiB; shorten it", {{"size", maxBytes >> 20U}})}}};
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    return {std::nullopt, {{{}, tr("this text is UTF-16, not UTF-8; save it as UTF-8")}}};
  bytes.remove_prefix(startOfText(bytes));
  const std::string_view valid = base::validUtf8Prefix(bytes).substr(0, bytes.find('\0'));
  std::string text = withLineEnds(valid, "\n");
  if (valid.size() == bytes.size()) return {std::move(text)};
  return {std::nullopt,
          {{positionAfter({}, base::fromUtf8(text)), tr("this is not UTF-8 text; save the file as UTF-8")}}};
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
  std::string_view rest = base::validUtf8Prefix(words);
  const bool allValid = rest.size() == words.size();
  while (!rest.empty() && shown.size() < kLongestQuote) {
    const char32_t character = base::takeCharacter(rest);
    shown += isInvisible(character) ? fmt::format("<U+{:04X}>", std::uint32_t{character})
                                    : base::toUtf8({&character, 1});
  }
  return shown + (allValid && rest.empty() ? "'" : "...'");
}

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> known) {
  const std::string typed = lowerCase(word.substr(0, kLongestQuote));
  return std::ranges::min(known, {}, [&](std::string_view other) { return editDistance(typed, other); });
}

std::string listOfChoices(std::span<const std::string_view> words) {
  if (words.size() == 1) return std::string(words.front());
  // Translators: ends a list such as "a, b or c".
  return tr("{others} or {last}", {{"others", fmt::to_string(fmt::join(words.first(words.size() - 1), ", "))},
                                   {"last", words.back()}});
}

}  // namespace echoes::content
