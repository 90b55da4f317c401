#include "content/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <numeric>

namespace echoes::content {
namespace {

/// The smallest character that needs 1, 2, 3 and 4 bytes.
constexpr std::array<char32_t, 4> kFirstOfLength{0, 0x80, 0x800, 0x10000};
constexpr std::size_t kLongestQuote = 40;

/// Takes one character off the front, or nothing if the bytes there are not UTF-8.
std::optional<char32_t> takeCharacter(std::string_view& bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  const auto ones = static_cast<std::size_t>(std::countl_one(lead));
  if (ones == 1 || ones > 4 || ones > bytes.size()) return std::nullopt;
  const std::size_t length = std::max<std::size_t>(ones, 1);
  char32_t character = lead & (0x7FU >> ones);
  for (const char byte : bytes.substr(1, length - 1)) {
    const auto bits = static_cast<unsigned char>(byte);
    if ((bits & 0xC0U) != 0x80U) return std::nullopt;
    character = character << 6U | (bits & 0x3FU);
  }
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < kFirstOfLength[length - 1] || character > 0x10FFFF || surrogate) return std::nullopt;
  bytes.remove_prefix(length);
  return character;
}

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

std::optional<std::u32string> decodeText(std::string_view bytes, Problems& problems, std::size_t maxBytes) {
  if (bytes.size() > maxBytes) {
    problems.push_back(
        {{}, fmt::format("the file is over the limit of {} MiB; shorten it", maxBytes >> 20U)});
    return std::nullopt;
  }
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    problems.push_back({{}, "this text is UTF-16, not UTF-8; save it as UTF-8"});
    return std::nullopt;
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);

  std::u32string text;
  Position at;
  while (!bytes.empty()) {
    if (bytes.starts_with("\r\n")) bytes.remove_prefix(1);
    const std::optional<char32_t> character = takeCharacter(bytes);
    if (!character || *character == 0) {
      problems.push_back({at, "this is not UTF-8 text; save the file as UTF-8"});
      return std::nullopt;
    }
    text += *character == U'\r' ? U'\n' : *character;
    at = text.back() == U'\n' ? Position{at.line + 1, 1} : Position{at.line, at.column + 1};
  }
  return text;
}

std::u32string fromUtf8(std::string_view bytes) {
  std::u32string text;
  while (const auto character = bytes.empty() ? std::nullopt : takeCharacter(bytes)) text += *character;
  return text;
}

std::string toUtf8(std::u32string_view text) {
  constexpr std::array<unsigned, 4> kLeads{0, 0xC0, 0xE0, 0xF0};
  std::string bytes;
  for (const char32_t character : text) {
    unsigned tail = 3;
    while (character < kFirstOfLength[tail]) --tail;
    bytes += static_cast<char>(kLeads[tail] | character >> (6 * tail));
    while (tail-- > 0) bytes += static_cast<char>(0x80U | (character >> (6 * tail) & 0x3FU));
  }
  return bytes;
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

std::optional<int> wholeNumber(std::string_view digits) {
  int number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc{} || end != digits.data() + digits.size() || digits.starts_with('-'))
    return std::nullopt;
  return number;
}

std::string quote(std::string_view words) {
  std::string shown = "'";
  while (!words.empty() && shown.size() < kLongestQuote) {
    const std::optional<char32_t> character = takeCharacter(words);
    if (!character) break;
    shown += isInvisible(*character) ? fmt::format("<U+{:04X}>", std::uint32_t{*character})
                                     : toUtf8({&*character, 1});
  }
  return shown + (words.empty() ? "'" : "...'");
}

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> known) {
  const std::string typed = lowerCase(word.substr(0, kLongestQuote));
  return std::ranges::min(known, {}, [&](std::string_view other) { return editDistance(typed, other); });
}

std::string listOfChoices(std::span<const std::string_view> words) {
  std::string list;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index > 0) list += index + 1 == words.size() ? " or " : ", ";
    list += words[index];
  }
  return list;
}

}  // namespace echoes::content
