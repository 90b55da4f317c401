#include "gfx/text/glyphs.hpp"

#include <array>
#include <map>

#include "base/utf8.hpp"
#include "gfx/paint/palette.hpp"

namespace echoes::gfx {
namespace {

/// Each word is a character, its first row counted from the top of a capital, and its rows.
constexpr std::string_view kGlyphText = R"glyphs(
�0#####/#...#/#...#/#...#/#...#/#...#/#####
a2.##./...#/.###/#..#/.### b0#/#/###/#..#/#..#/#..#/### c2.##/#/#/#/.## d0...#/...#/.###/#..#/#..#/#..#/.###
e2.##/#..#/####/#/.### f0.##/#/###/#/#/#/# g2.###/#..#/#..#/#..#/.###/...#/.## h0#/#/###/#..#/#..#/#..#/#..#
i0#/./#/#/#/#/# j0.#/./.#/.#/.#/.#/.#/.#/# k0#/#/#..#/#.#/##/#.#/#..# l0#/#/#/#/#/#/.#
m2####/#.#.#/#.#.#/#.#.#/#.#.# n2###/#..#/#..#/#..#/#..# o2.##/#..#/#..#/#..#/.## p2###/#..#/#..#/#..#/###/#/#
q2.###/#..#/#..#/#..#/.###/...#/...# r2#.#/##/#/#/# s2.###/#/.##/...#/### t1.#/###/.#/.#/.#/..#
u2#..#/#..#/#..#/#..#/.### v2#...#/#...#/.#.#/.#.#/..# w2#...#/#...#/#.#.#/#.#.#/.#.# x2#.#/#.#/.#/#.#/#.#
y2#..#/#..#/#..#/#..#/.###/...#/.## z2####/...#/.##/#/#### ı2.#/.#/.#/.#/.#.
A0.###/#...#/#...#/#####/#...#/#...#/#...# B0####/#...#/#...#/####/#...#/#...#/####
C0.###/#...#/#/#/#/#...#/.### D0####/#...#/#...#/#...#/#...#/#...#/#### E0####/#/#/###/#/#/####
F0####/#/#/###/#/#/# G0.###/#/#/#..##/#...#/#...#/.### H0#...#/#...#/#...#/#####/#...#/#...#/#...#
I0###/.#/.#/.#/.#/.#/### J0...#/...#/...#/...#/...#/#..#/.## K0#...#/#..#/#.#/##/#.#/#..#/#...#
L0#/#/#/#/#/#/#### M0#...#/##.##/#.#.#/#.#.#/#...#/#...#/#...# N0#...#/##..#/#.#.#/#..##/#...#/#...#/#...#
O0.###/#...#/#...#/#...#/#...#/#...#/.### P0####/#...#/#...#/####/#/#/#
Q0.###/#...#/#...#/#...#/#.#.#/#..#/.##.# R0####/#...#/#...#/####/#.#/#..#/#...#
S0.####/#/#/.###/....#/....#/#### T0#####/..#/..#/..#/..#/..#/..# U0#...#/#...#/#...#/#...#/#...#/#...#/.###
V0#...#/#...#/#...#/#...#/.#.#/.#.#/..# W0#...#/#...#/#...#/#.#.#/#.#.#/##.##/#...#
X0#...#/#...#/.#.#/..#/.#.#/#...#/#...# Y0#...#/#...#/.#.#/..#/..#/..#/..# Z0#####/....#/...#/..#/.#/#/#####
00.##/#..#/#..#/#..#/#..#/#..#/.## 10..#/.##/..#/..#/..#/..#/.### 20.##/#..#/...#/..#/.#/#/####
30###/...#/...#/.##/...#/...#/### 40#..#/#..#/#..#/####/...#/...#/...# 50####/#/###/...#/...#/...#/###
60.##/#/###/#..#/#..#/#..#/.## 70####/...#/...#/..#/.#/.#/.# 80.##/#..#/#..#/.##/#..#/#..#/.##
90.##/#..#/#..#/#..#/.###/...#/.##
.6# ,6.#/# !0#/#/#/#/#/./# ?0###/...#/...#/.##/.#/./.# '0#/# :3#/././# -4### /0..#/..#/.#/.#/.#/#/#
"0#.#/#.# #1.#.#/#####/.#.#/#####/.#.# $0..#/.####/#.#/.###/..#.#/####/..# %0##..#/##..#/...#/..#/.#/#..##/#..##
&0.##/#..#/#.#/.#/#.#.#/#..#/.##.# (0.#/#/#/#/#/#/#/.# )0#/.#/.#/.#/.#/.#/.#/# *1..#/#.#.#/.###/#.#.#/..#
+2..#/..#/#####/..#/..# ;3.#/././.#/# <2..#/.#/#/.#/..# =3####/./#### >2#/.#/..#/.#/#
@0.####/#....#/#.##.#/#.##.#/#.###/#/.#### [0##/#/#/#/#/#/#/## \0#/#/.#/.#/.#/..#/..# ]0##/.#/.#/.#/.#/.#/.#/##
^0..#/.#.#/#...# _7#### `0#/.# {0..#/.#/.#/#/.#/.#/.#/..# |0#/#/#/#/#/#/#/# }0#/.#/.#/..#/.#/.#/.#/#
~3.##.#/#.##
←1..#/.##/######/.##/..# →1...#/...##/######/...##/...# ↑0..#/.###/#####/..#/..#/..#/..#
↓0..#/..#/..#/..#/#####/.###/..# ◀0...#/..##/.###/####/.###/..##/...# ▶0#/##/###/####/###/##/#
▲2..#/.###/##### ▼2#####/.###/..# ✓1......#/.....##/#...##/##.##/.###/..# ×2#...#/.#.#/..#/.#.#/#...#
★0...#/...#/#######/.#####/..###/.##.##/.#...# ◆1..#/.###/#####/.###/..# ○1.###/#...#/#...#/#...#/.###
●1.###/#####/#####/#####/.### □1#####/#...#/#...#/#...#/##### △1..#/.#.#/.#.#/#...#/##### ·3# •3##/##
…6#.#.# –4#### —4###### °0.#/#.#/.# ¿2..#/./..#/.##/#/#/.### ¡2#/./#/#/#/#/# «3.#.#/#.#/.#.# »3#.#/.#.#/#.#
ß0.##/#..#/#.#/#..#/#..#/#..#/#.# €0..###/.#/####/.#/####/.#/..### £0..##/.#/.#/###/.#/.#/####
)glyphs";

struct Accent {
  /// Two rows above the letter or, for a cedilla, below it.
  std::string_view rows;
  bool below;
  /// Pairs: a letter with this accent, and the same one without.
  std::string_view letters;
};

constexpr auto kAccents = std::to_array<Accent>({
    {"..#/.#", false, "áaéeíıóoúuýyćcńnśsźzőoűuÁAÉEÍIÓOÚUÝYĆCŃNŚSŹZŐOŰU"},
    {"#../.#", false, "àaèeìıòoùuÀAÈEÌIÒOÙU"},
    {".#/#.#", false, "âaêeîıôoûuÂAÊEÎIÔOÛU"},
    {"#.#", false, "äaëeïıöoüuÿyÄAËEÏIÖOÜUŸY"},
    {".#.#/#.#", false, "ãaõoñnÃAÕOÑN"},
    {"#.#/.#", false, "čcěeňnřršsžzăağgČCĎDĚEŇNŘRŠSŤTŽZĂAĞG"},
    {".#.", false, "åaůużzėeÅAŮUŻZĖEİI"},
    {"###", false, "āaēeīıōoūuĀAĒEĪIŌOŪU"},
    {".#./#", true, "çcşsșsțtąaęeÇCŞSȘSȚTĄAĘE"},
});

/// Each word is a character, and the ones that stand for it.
constexpr std::string_view kFolds =
    "æae ÆAE œoe ŒOE øo ØO łl ŁL đd ĐD ðd ÐD þth ÞTh ďd' ťt' ľl' ‘' ’' “\" ”\" „\" −- ‑- ✕× ✗× ✔✓";

/// Takes the text up to the next of `marks` off the front, and the mark too.
std::string_view takeUntil(std::string_view& text, std::string_view marks) {
  const std::string_view taken = text.substr(0, text.find_first_of(marks));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

Image shapeFromRows(std::string_view rows, int top) {
  Image shape(8, kGlyphRows);
  int width = 0;
  for (int y = top; !rows.empty(); ++y) {
    const std::string_view row = takeUntil(rows, "/");
    const int length = static_cast<int>(row.size());
    width = std::max(width, length);
    for (int x = 0; x < length; ++x) {
      if (row[x] == '#') shape.set(x, y, palette::kWhite);
    }
  }
  return shape.cropped({0, 0, width, kGlyphRows});
}

Image withAccent(Image letter, const Accent& accent) {
  const int above = std::max(0, letter.coveredBounds().y - 3);
  const Image mark = shapeFromRows(accent.rows, accent.below ? kGlyphRows - 2 : above);
  letter.blit(mark, (letter.width() - mark.width() + 1) / 2, 0);
  return letter;
}

struct GlyphTable {
  std::vector<Image> shapes;
  std::map<char32_t, std::vector<int>> glyphs;

  void add(char32_t character, Image shape) {
    glyphs[character] = {static_cast<int>(shapes.size())};
    shapes.push_back(std::move(shape));
  }
};

GlyphTable makeGlyphTable() {
  GlyphTable table;
  for (std::string_view text = kGlyphText; !text.empty();) {
    std::string_view word = takeUntil(text, " \n");
    if (word.empty()) continue;
    const char32_t character = base::takeCharacter(word);
    table.add(character, shapeFromRows(word.substr(1), kAccentRows + word[0] - '0'));
  }
  for (const char32_t space : {U' ', U'\t', U'\u00a0'}) table.add(space, Image(2, kGlyphRows));
  for (const Accent& accent : kAccents) {
    for (std::string_view letters = accent.letters; !letters.empty();) {
      const char32_t accented = base::takeCharacter(letters);
      table.add(accented, withAccent(table.shapes[table.glyphs.at(base::takeCharacter(letters))[0]], accent));
    }
  }
  for (std::string_view text = kFolds; !text.empty();) {
    std::string_view word = takeUntil(text, " ");
    std::vector<int>& folded = table.glyphs[base::takeCharacter(word)];
    while (!word.empty()) folded.push_back(table.glyphs.at(base::takeCharacter(word))[0]);
  }
  return table;
}

const GlyphTable& glyphTable() {
  static const GlyphTable table = makeGlyphTable();
  return table;
}

}  // namespace

const std::vector<Image>& glyphShapes() { return glyphTable().shapes; }

std::vector<int> glyphsOf(char32_t character) {
  const bool combining = character >= U'\u0300' && character <= U'\u036f';
  if (combining || character == U'\r') return {};
  const auto found = glyphTable().glyphs.find(character);
  return found == glyphTable().glyphs.end() ? std::vector<int>{0} : found->second;
}

}  // namespace echoes::gfx
