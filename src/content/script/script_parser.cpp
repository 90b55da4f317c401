#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "content/foreign_file.hpp"
#include "content/script/script.hpp"
#include "content/text.hpp"

namespace echoes::content {
namespace {

/// In lower case. A comma is a word by itself.
struct Word {
  std::string text;
  int column = 0;
};

/// Abandons one segment of a script. It never leaves this file.
struct BadSegment : std::runtime_error {
  BadSegment(int where, const std::string& message) : std::runtime_error(message), column(where) {}
  int column;
};

std::vector<Word> wordsOf(std::u32string_view line) {
  // Chat programs and web pages turn spaces into no-break spaces.
  constexpr std::u32string_view kSpaces = U" \t\u00A0";
  constexpr std::u32string_view kWordEnds = U" \t\u00A0,";
  line = line.substr(0, line.find(U'#'));
  std::vector<Word> words;
  for (std::size_t start = line.find_first_not_of(kSpaces); start < line.size();) {
    const std::size_t end = std::max(line.find_first_of(kWordEnds, start), start + 1);
    words.push_back({lowerCase(base::toUtf8(line.substr(start, end - start))), static_cast<int>(start) + 1});
    start = line.find_first_not_of(kSpaces, end);
  }
  return words;
}

/// Pixels, such as "136.25", to the nearest unit.
std::optional<world::Units> unitsOfPixels(std::string_view text) {
  constexpr int kFarthest = 1'000'000;
  const int sign = text.starts_with('-') ? -1 : 1;
  if (sign < 0) text.remove_prefix(1);
  const std::size_t point = text.find('.');
  const std::string_view decimals = point == std::string_view::npos ? "0" : text.substr(point + 1);
  const std::optional<int> whole = wholeNumber(text.substr(0, point));
  const std::optional<int> fraction = wholeNumber(decimals);
  if (!whole || !fraction || *whole > kFarthest) return std::nullopt;
  const double pixels = *whole + *fraction / std::pow(10.0, static_cast<double>(decimals.size()));
  return sign * static_cast<world::Units>(std::lround(pixels * world::kUnitsPerPixel));
}

/// How the conditions that begin with these words go on.
std::vector<std::string_view> endingsOf(std::string_view beginning) {
  std::vector<std::string_view> endings;
  for (const std::string_view phrase : kConditionPhrases) {
    if (phrase.starts_with(beginning)) endings.push_back(phrase.substr(beginning.size()));
  }
  return endings;
}

/// Reads the words between two line breaks, of which there is at least one.
class SegmentParser {
 public:
  explicit SegmentParser(std::span<const Word> words) : rest_(words), column_(words.front().column) {}

  ScriptLine parse() {
    const ScriptLine line = segment();
    // Translators: the words of a script, such as 'then', 'hold' and the keys, stay in English.
    if (!rest_.empty()) fail(msg("expected a new line or ', then', but found {word}"));
    return line;
  }

 private:
  ScriptLine segment() {
    if (accept("respawn")) return ScriptLine::respawn();
    if (accept("wait")) return duration({});
    if (accept("hold")) return duration(keys());
    if (accept("press") || nextKey()) return ScriptLine::press(keys());
    fail(msg(
        "expected hold, wait, press, respawn or a key (left, right, jump, down or cast), but found {word}"));
  }

  [[nodiscard]] std::optional<world::Key> nextKey() const {
    for (const world::Key key : world::kAllKeys) {
      if (peek() == nameOf(key)) return key;
    }
    return std::nullopt;
  }

  world::Keys keys() {
    world::Keys down;
    for (; nextKey(); skip()) down.add(*nextKey());
    if (down.empty())
      fail(msg("expected a key (left, right, jump, down or cast), but found {word}"),
           msg("expected a key (left, right, jump, down or cast), but the line ends"));
    return down;
  }

  ScriptLine duration(world::Keys down) {
    if (accept("until")) return ScriptLine::holdUntil(down, condition());
    if (!accept("for")) {
      if (down.empty())
        fail(msg("expected 'for N' or 'until CONDITION', but found {word}"),
             msg("expected 'for N' or 'until CONDITION', but the line ends"));
      fail(msg("expected another key, 'for N' or 'until CONDITION', but found {word}"),
           msg("expected another key, 'for N' or 'until CONDITION', but the line ends"));
    }
    return ScriptLine::holdFor(
        down,
        take(wholeNumber(peek()), msg("expected a whole number of steps, 2 hours at most, but found {word}"),
             msg("expected a whole number of steps, 2 hours at most, but the line ends")));
  }

  Condition condition() {
    if (accept("x")) return reaching(ConditionKind::X);
    if (accept("y")) return reaching(ConditionKind::Y);
    if (accept("door")) return door();
    return phrase();
  }

  /// A condition with no number or letter. A slip is blamed on the first word with which none goes on.
  Condition phrase() {
    std::string said;
    while (!rest_.empty()) {
      const std::string longer = said + std::string(peek());
      if (const auto* whole = std::ranges::find(kConditionPhrases, longer);
          whole != kConditionPhrases.end()) {
        skip();
        return {static_cast<ConditionKind>(whole - kConditionPhrases.begin())};
      }
      if (endingsOf(longer + ' ').empty()) break;
      said = longer + ' ';
      skip();
    }
    if (said.empty()) {
      fail(msg("expected a condition ({choices}), but found {word}"),
           msg("expected a condition ({choices}), but the line ends"));
    }
    fail(msg("expected {choices}, but found {word}"), msg("expected {choices}, but the line ends"),
         endingsOf(said));
  }

  Condition reaching(ConditionKind axis) {
    if (!accept("is")) fail(msg("expected 'is', but found {word}"), msg("expected 'is', but the line ends"));
    return {axis, take(unitsOfPixels(peek()),
                       msg("expected a position in pixels, such as 202 or 136.25, but found {word}"),
                       msg("expected a position in pixels, such as 202 or 136.25, but the line ends"))};
  }

  Condition door() {
    const std::optional<world::Tile> tile = peek().size() == 1 ? world::tileOfGlyph(peek()[0]) : std::nullopt;
    const world::Letter letter = take(tile ? letterOf(*tile) : std::nullopt,
                                      msg("expected a door's letter, from A to D, but found {word}"),
                                      msg("expected a door's letter, from A to D, but the line ends"));
    if (accept("opens")) return {ConditionKind::DoorOpens, 0, letter};
    if (accept("closes")) return {ConditionKind::DoorCloses, 0, letter};
    fail(msg("expected 'opens' or 'closes', but found {word}"),
         msg("expected 'opens' or 'closes', but the line ends"));
  }

  [[nodiscard]] std::string_view peek() const {
    return rest_.empty() ? std::string_view{} : rest_.front().text;
  }
  void skip() {
    column_ = rest_.size() > 1 ? rest_[1].column : column_ + static_cast<int>(peek().size());
    rest_ = rest_.subspan(1);
  }
  bool accept(std::string_view word) {
    if (peek() != word) return false;
    skip();
    return true;
  }
  /// Moves past the next word, given what it was read as.
  template <typename T>
  T take(std::optional<T> meaning, Message atWord, Message atEnd) {
    if (!meaning) fail(atWord, atEnd);
    skip();
    return *meaning;
  }
  [[noreturn]] void fail(Message atWord, Message atEnd,
                         std::span<const std::string_view> choices = kConditionPhrases) const {
    fail(rest_.empty() ? atEnd : atWord, choices);
  }
  [[noreturn]] void fail(Message message,
                         std::span<const std::string_view> choices = kConditionPhrases) const {
    throw BadSegment(column_, tr(message, {{"word", quote(peek())}, {"choices", listOfChoices(choices)}}));
  }

  std::span<const Word> rest_;
  int column_;
};

/// Takes words off the front, up to and with the next ", then", and returns those before it. A comma
/// that ends a line and a "then" that begins one are the two halves of a wrapped ", then".
std::span<const Word> takeSegment(std::span<const Word>& words) {
  if (words.front().text == "then") words = words.subspan(1);
  const auto isBreak = [&](std::size_t index) {
    return words[index].text == "," && (index + 1 == words.size() || words[index + 1].text == "then");
  };
  std::size_t length = 0;
  while (length < words.size() && !isBreak(length)) ++length;
  const std::span<const Word> segment = words.first(length);
  words = words.subspan(std::min(length + 1, words.size()));
  return segment;
}

}  // namespace

Parsed<Script> parseScript(std::u32string_view text) {
  Script script;
  Problems problems;
  int number = 0;
  for (const std::u32string_view line : linesOf(text)) {
    ++number;
    const std::vector<Word> words = wordsOf(line);
    for (std::span<const Word> rest = words; !rest.empty() && problems.size() < kMostProblems;) {
      const std::span<const Word> segment = takeSegment(rest);
      if (segment.empty()) continue;
      try {
        script.lines.push_back(SegmentParser(segment).parse());
        script.lines.back().sourceLine = number;
      } catch (const BadSegment& bad) {
        problems.push_back({{number, bad.column}, bad.what()});
      }
    }
  }
  return unlessErrors(std::move(script), std::move(problems));
}

Parsed<Script> parseScript(std::string_view bytes) {
  const Parsed<std::string> text = decodeText(bytes);
  if (!text.value) return {std::nullopt, text.problems};
  Parsed<Script> script = parseScript(base::fromUtf8(*text.value));
  if (script.value) return script;
  if (const std::optional<Problem> foreign = problemOfForeignFile(bytes)) script.problems = {*foreign};
  return script;
}

}  // namespace echoes::content
