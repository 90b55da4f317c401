#include "gfx/text/layout.hpp"

#include <linebreak.h>

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "base/utf8.hpp"

namespace echoes::gfx {
namespace {

/// Characters for private use, which mark a key cap's label.
constexpr std::string_view kKeyOpens = "\ue000";
constexpr std::string_view kKeyCloses = "\ue001";
/// In bytes. A stranger's text may be all opening marks, and each must not search the rest for its end.
constexpr std::size_t kLongestKeyCap = 128;
/// Between a key cap's edge and its label.
constexpr int kKeyPadding = 3;

/// Takes what no line break may divide: a whole key cap, or one letter with its accents.
std::string_view takeUnit(std::string_view& text) {
  const std::string_view whole = text;
  if (const std::size_t end = text.starts_with(kKeyOpens) ? text.substr(0, kLongestKeyCap).find(kKeyCloses)
                                                          : std::string_view::npos;
      end != std::string_view::npos) {
    text.remove_prefix(end + kKeyCloses.size());
  } else {
    base::takeGrapheme(text);
  }
  return whole.substr(0, whole.size() - text.size());
}

bool isKeyCap(std::string_view unit) { return unit.starts_with(kKeyOpens) && unit.ends_with(kKeyCloses); }

/// Adds the label's glyphs. Here `line.width` is where the next glyph goes.
void appendGlyphs(TextLine& line, std::string_view label, bool onKey) {
  while (!label.empty()) {
    const SharedGlyph glyph = glyphOf(base::takeGrapheme(label));
    if (glyph->shape.empty()) continue;
    line.letters.push_back({glyph, line.width, onKey});
    line.width += glyph->shape.width() + 1;
    line.hasSquares = line.hasSquares || glyph->square;
  }
}

void appendKey(TextLine& line, std::string_view label) {
  const int left = line.width + 1;
  line.width = left + kKeyPadding;
  appendGlyphs(line, label, true);
  line.width += kKeyPadding - 1;
  line.keys.push_back({left, line.width - left});
  line.width += 2;
}

/// How far a unit moves the pen. It is 0 for one that shows nothing.
int advanceOf(std::string_view unit) {
  const auto measured = [](std::string_view text) {
    if (isKeyCap(text)) return layOutLine(text).width + 1;
    const int width = glyphOf(text)->shape.width();
    return width == 0 ? 0 : width + 1;
  };
  // Every text on screen is measured on every frame, and nearly all of it is ASCII.
  static const auto kAsciiAdvances = [&] {
    std::array<int, 128> advances{};
    for (std::size_t code = 0; code < advances.size(); ++code)
      advances[code] = measured(std::string(1, static_cast<char>(code)));
    return advances;
  }();
  const auto first = static_cast<unsigned char>(unit.front());
  return unit.size() == 1 && first < kAsciiAdvances.size() ? kAsciiAdvances[first] : measured(unit);
}

/// The length in bytes of the longest start of the first line that fits. It is at least one unit.
std::size_t fittingLength(std::string_view text, int width, TextSize size) {
  std::size_t length = 0;
  int used = -1;
  while (!text.empty() && text.front() != '\n') {
    const std::string_view unit = takeUnit(text);
    used += advanceOf(unit);
    if (used * scaleOf(size) > width && length > 0) break;
    length += unit.size();
  }
  return length;
}

/// libunibreak 1.1 has only the loose rules for Japanese, by which a line may begin with a small kana or a
/// long vowel. So it is shown a mark that never begins one.
char32_t strictly(char32_t character) {
  constexpr std::u32string_view kNeverFirst = U"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶー";
  return kNeverFirst.find(character) == std::u32string_view::npos ? character : U'々';
}

/// The last place where a line may end whose letters, but for spaces at its end, are within `limit` bytes.
/// `limit` if there is none.
std::size_t lastBreak(std::string_view text, std::size_t limit) {
  [[maybe_unused]] static const bool kReady = (init_linebreak(), true);
  std::vector<utf32_t> characters;
  std::vector<std::size_t> ends;
  // The rules look at what follows a place too. To them a key cap is a word.
  for (std::size_t at = 0; !text.empty() && (at <= limit || characters.back() == ' ');) {
    std::string_view unit = takeUnit(text);
    ends.push_back(at += unit.size());
    characters.push_back(isKeyCap(unit) ? U'A' : strictly(base::takeCharacter(unit)));
  }
  std::vector<char> breaks(characters.size());
  set_linebreaks_utf32(characters.data(), characters.size(), nullptr, breaks.data());
  for (std::size_t index = breaks.size() - 1; index-- > 0;) {
    const bool fits = ends[index] <= limit || characters[index] == ' ';
    // Spaces before a line feed have no letter to break before.
    const bool mayBreak =
        breaks[index] == LINEBREAK_ALLOWBREAK || (characters[index] == ' ' && characters[index + 1] == '\n');
    if (fits && mayBreak) return ends[index];
  }
  return limit;
}

}  // namespace

std::string keyCap(std::string_view label) { return std::string(kKeyOpens).append(label).append(kKeyCloses); }

TextLine layOutLine(std::string_view line) {
  TextLine laid;
  while (!line.empty()) {
    const std::string_view unit = takeUnit(line);
    if (isKeyCap(unit)) {
      appendKey(laid, unit.substr(kKeyOpens.size(), unit.size() - kKeyOpens.size() - kKeyCloses.size()));
    } else {
      appendGlyphs(laid, unit, false);
    }
  }
  laid.width = std::max(0, laid.width - 1);
  return laid;
}

int heightOfLine(const TextLine& line, TextSize size) {
  return line.hasSquares ? kGlyphRows * scaleOf(size) : capitalHeight(size);
}

int textWidth(std::string_view text, TextSize size) {
  int widest = 0;
  for (int pen = 0; !text.empty();) {
    const std::string_view unit = takeUnit(text);
    pen = unit == "\n" ? 0 : pen + advanceOf(unit);
    widest = std::max(widest, pen - 1);
  }
  return widest * scaleOf(size);
}

std::vector<std::string> wrapText(std::string_view text, int width, TextSize size) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t length = fittingLength(text, width, size);
    const bool overflows = length < text.size() && text[length] != '\n';
    const bool endsInSpaces = text.find_first_not_of(' ', length) == std::string_view::npos;
    if (overflows && !endsInSpaces) length = lastBreak(text, length);
    const std::string_view line = text.substr(0, length);
    lines.emplace_back(overflows ? line.substr(0, line.find_last_not_of(' ') + 1) : line);
    text.remove_prefix(length);
    if (overflows) text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

std::string ellipsised(std::string_view text, int width, TextSize size) {
  if (fittingLength(text, width, size) == text.size()) return std::string(text);
  const int room = width - textWidth("…", size) - scaleOf(size);
  return std::string(text.substr(0, fittingLength(text, room, size))) + "…";
}

std::optional<std::string_view> missingLetterIn(std::string_view text) {
  while (!text.empty()) {
    const std::string_view unit = takeUnit(text);
    if (unit != "\n" && !isKeyCap(unit) && glyphOf(unit)->missing) return unit;
  }
  return std::nullopt;
}

}  // namespace echoes::gfx
