#include "gfx/text/glyphs.hpp"

#include <array>
#include <map>
#include <mutex>
#include <utility>

#include "base/unicode.hpp"
#include "base/utf8.hpp"
#include "gfx/text/borrowed_letters.hpp"

namespace echoes::gfx {
namespace {

constexpr int kSpaceWidth = 2;

Glyph boxGlyph() { return {.shape = ownLetter(U"\ufffd").value(), .missing = true}; }

/// Nothing while its font is awaited.
std::optional<Glyph> makeGlyph(std::string_view grapheme, std::string_view language) {
  if (base::validUtf8Prefix(grapheme) != grapheme) return boxGlyph();
  std::u32string apart = base::fromUtf8(base::decomposed(grapheme));
  std::erase_if(apart, base::isInvisible);
  if (apart.empty() || apart.front() == U'\r' || base::isMark(apart.front())) return Glyph{};
  if (apart.front() == U'\u3000') return Glyph{Image(kGlyphRows, kGlyphRows)};
  if (apart.front() == U'\t' || base::isSpace(apart.front())) return Glyph{Image(kSpaceWidth, kGlyphRows)};
  if (std::optional<Image> own = ownLetter(apart)) return Glyph{std::move(*own)};
  if (apart.front() < U' ' || apart.front() == U'\x7f') return boxGlyph();
  const char32_t whole = base::fromUtf8(base::composed(base::toUtf8(apart))).front();
  // A letter is still itself without an accent that no font has.
  if (std::optional<Image> bare = ownLetter(std::u32string(1, whole))) return Glyph{std::move(*bare)};
  BorrowedLetter borrowed = borrowLetter(whole, language);
  if (borrowed.awaited) return std::nullopt;
  if (borrowed.shape) return Glyph{std::move(*borrowed.shape), isSquareLetter(whole)};
  std::optional<Image> bare = ownLetter(apart.substr(0, 1));
  return bare ? Glyph{std::move(*bare)} : boxGlyph();
}

class GlyphCache {
 public:
  [[nodiscard]] SharedGlyph find(std::string_view grapheme) {
    // A stranger's text may have any number of different letters.
    constexpr std::size_t kMostKept = 8192;
    static const auto kAwaited = std::make_shared<const Glyph>(Glyph{boxGlyph().shape});
    const std::scoped_lock lock(mutex_);
    if (const auto kept = glyphs_.find(grapheme); kept != glyphs_.end()) return kept->second;
    std::optional<Glyph> made = makeGlyph(grapheme, language_);
    if (!made) return kAwaited;
    if (glyphs_.size() == kMostKept) glyphs_.clear();
    return glyphs_.emplace(grapheme, std::make_shared<const Glyph>(std::move(*made))).first->second;
  }

  void setLanguage(std::string_view language) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(language_, language) != language) glyphs_.clear();
  }

 private:
  std::mutex mutex_;
  std::string language_;
  std::map<std::string, SharedGlyph, std::less<>> glyphs_;
};

GlyphCache& glyphCache() {
  static GlyphCache cache;
  return cache;
}

}  // namespace

SharedGlyph glyphOf(std::string_view grapheme) {
  // Nearly all text is ASCII, which needs no lock.
  static const auto kAscii = [] {
    std::array<SharedGlyph, 128> glyphs;
    for (std::size_t code = 0; code < glyphs.size(); ++code)
      glyphs[code] =
          std::make_shared<const Glyph>(makeGlyph(std::string(1, static_cast<char>(code)), "").value());
    return glyphs;
  }();
  const auto first = static_cast<unsigned char>(grapheme.front());
  return grapheme.size() == 1 && first < kAscii.size() ? kAscii[first] : glyphCache().find(grapheme);
}

void setLanguageOfGlyphs(std::string_view language) { glyphCache().setLanguage(language); }

}  // namespace echoes::gfx
