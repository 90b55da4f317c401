#include "content/share/code_finder.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <tuple>

#include "content/characters.hpp"
#include "content/share/code_digits.hpp"
#include "content/text.hpp"

namespace echoes::content {
namespace {

bool isSmallLetter(char32_t character) { return character >= U'a' && character <= U'z'; }
bool isCapital(char32_t character) { return character >= U'A' && character <= U'Z'; }
bool isCodeDigit(char32_t character) {
  return isSmallLetter(character) || isCapital(character) || (character >= U'0' && character <= U'9');
}

/// Undoes "%2D", and "%252D" from a link within a link.
std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    decoded += text[at];
    if (decoded.size() < 3 || decoded[decoded.size() - 3] != '%') continue;
    // The "ec" of "100%echoes1-" is no number.
    if (lowerCase(text.substr(at - 1, kCodeMark.size())) == kCodeMark) continue;
    if (const auto byte = wholeNumber(std::string_view(decoded).substr(decoded.size() - 2), 16))
      decoded.replace(decoded.size() - 3, 3, 1, static_cast<char>(*byte));
  }
  return decoded;
}

/// Takes a character off the front, or all of an HTML entity such as "&#45;" or "&gt;".
char32_t takeCharacterOrEntity(std::string_view& text) {
  constexpr std::size_t kLongestEntity = 10;
  const std::size_t end = text.starts_with('&') ? text.substr(0, kLongestEntity).find(';') : 0;
  if (end == 0 || end == std::string_view::npos) return base::takeCharacter(text);
  const std::string name = lowerCase(text.substr(1, end - 1));
  text.remove_prefix(end + 1);
  if (name.starts_with("#x")) return wholeNumber(name.substr(2), 16).value_or(' ');
  if (name.starts_with('#')) return wholeNumber(name.substr(1)).value_or(' ');
  return name.ends_with("dash") || name == "minus" || name == "hyphen" ? U'-' : U' ';
}

/// What stood between two letters. Of several, the last in this order counts.
enum class Gap : std::uint8_t { None, Break, Dash };

Gap gapOf(char32_t character) {
  // A stray byte is what an older encoding makes of a long dash.
  if (isDash(character) || character == U'_' || character == base::kReplacementCharacter) return Gap::Dash;
  const bool endsLine = character == U'\n' || character == U'\r' || character == U'\t';
  return character == U'\\' || (hasNoWidth(character) && !endsLine) ? Gap::None : Gap::Break;
}

/// A text's letters and digits alone, since wrapping, quoting and markup can put anything else between them.
class Letters {
 public:
  explicit Letters(std::string_view text) {
    const std::string decoded = percentDecoded(text);
    for (std::string_view rest = decoded; !rest.empty();) {
      const char32_t character = narrowed(takeCharacterOrEntity(rest));
      if (isCodeDigit(character)) {
        letters_ += static_cast<char>(character);
        gaps_.push_back(Gap::None);
      } else {
        gaps_.back() = std::max(gaps_.back(), gapOf(character));
      }
    }
  }

  [[nodiscard]] std::string_view all() const { return letters_; }
  /// `at` may be just past the last letter.
  [[nodiscard]] Gap gapBefore(std::size_t at) const { return gaps_[at]; }

  /// From the start of a span to its first gap, or to its end.
  [[nodiscard]] std::string_view firstPiece(Span span) const {
    std::size_t end = std::min(span.begin + 1, span.end);
    while (end < span.end && gaps_[end] == Gap::None) ++end;
    return Span{span.begin, end}.in(letters_);
  }

 private:
  std::string letters_;
  std::vector<Gap> gaps_{Gap::None};
};

/// "echoes", a version and a dash.
struct CodeMark {
  Span span;
  int version = 0;
};

std::vector<CodeMark> marksIn(const Letters& letters) {
  constexpr std::size_t kMostVersionDigits = 4;
  const std::string lower = lowerCase(letters.all());
  std::vector<CodeMark> marks;
  for (std::size_t at = lower.find(kCodeMark); at != std::string::npos; at = lower.find(kCodeMark, at + 1)) {
    const std::size_t number = at + kCodeMark.size();
    for (std::size_t end = number + 1; end <= std::min(number + kMostVersionDigits, lower.size()); ++end) {
      if (letters.gapBefore(end) != Gap::Dash) continue;
      if (const int version = wholeNumber(Span{number, end}.in(lower)).value_or(0); version > 0)
        marks.push_back({{at, end}, version});
      break;
    }
  }
  return marks;
}

/// Such as "harder" or "Thanks". A piece of a code mixes capitals and digits in.
bool looksLikeWord(std::string_view piece) {
  return piece.size() > 1 && (isSmallLetter(piece[0]) || isCapital(piece[0])) &&
         std::ranges::all_of(piece.substr(1), isSmallLetter);
}

/// `body` runs from a mark to the next.
FoundCode codeIn(const Letters& letters, Span body, int version) {
  const std::size_t declared = version == 1 ? declaredLengthOf(body.in(letters.all())) : std::string::npos;
  const std::string_view digits = body.in(letters.all()).substr(0, declared);
  std::size_t taken = letters.firstPiece(body).size();
  while (taken < digits.size()) {
    const std::string_view piece = letters.firstPiece({body.begin + taken, body.end});
    if (looksLikeWord(piece) && taken + piece.size() != declared) break;
    taken += piece.size();
  }
  return {version, std::string(digits), std::min(taken, digits.size())};
}

enum class CodeLikeness : std::uint8_t {
  /// Words, such as "Echoes 2-3" or "echoes2-game".
  None,
  /// The mark in one piece, and too little after it to tell.
  Faint,
  Clear,
};

CodeLikeness likenessOf(const Letters& letters, Span mark, Span body) {
  constexpr std::size_t kTellingLength = 14;
  if (beginsAsPackedText(body.in(letters.all()))) return CodeLikeness::Clear;
  const std::string_view piece = letters.firstPiece(body);
  const bool markIsWhole = letters.firstPiece(mark).size() == mark.end - mark.begin;
  if (!markIsWhole || (piece.size() > 3 && looksLikeWord(piece))) return CodeLikeness::None;
  return piece.size() >= kTellingLength ? CodeLikeness::Clear : CodeLikeness::Faint;
}

/// A link's preview or a quoted reply repeats a code, and may cut it short.
std::vector<FoundCode> withoutRepeats(std::vector<FoundCode> codes) {
  const auto known = [](const FoundCode& code) {
    return std::tuple(code.version, std::string_view(code.digits).substr(0, code.beforeWords));
  };
  // Each then follows those that it is the beginning of.
  std::ranges::sort(codes, std::greater{}, known);
  std::vector<FoundCode> different;
  for (FoundCode& code : codes) {
    const bool repeats = !different.empty() && different.back().version == code.version &&
                         different.back().digits.starts_with(std::get<1>(known(code)));
    if (!repeats) different.push_back(std::move(code));
  }
  return different;
}

}  // namespace

std::vector<FoundCode> findCodes(std::string_view text) {
  const Letters letters(text);
  const std::vector<CodeMark> marks = marksIn(letters);
  std::vector<FoundCode> clear;
  std::vector<FoundCode> faint;
  for (std::size_t index = 0; index < marks.size(); ++index) {
    const CodeMark& mark = marks[index];
    const Span body{mark.span.end,
                    index + 1 < marks.size() ? marks[index + 1].span.begin : letters.all().size()};
    const CodeLikeness likeness = likenessOf(letters, mark.span, body);
    if (likeness == CodeLikeness::Clear) clear.push_back(codeIn(letters, body, mark.version));
    // The last, since a link's own address comes before its code.
    if (likeness == CodeLikeness::Faint) faint = {codeIn(letters, body, mark.version)};
  }
  return clear.empty() ? faint : withoutRepeats(std::move(clear));
}

}  // namespace echoes::content
