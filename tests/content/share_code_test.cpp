#include "content/share/share_code.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "content/text.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

using support::loadRig;
using support::valueOf;
using testing::HasSubstr;

class CodeInChat : public testing::Test {
 protected:
  [[nodiscard]] static std::string wrapped(std::string_view text, std::size_t width, std::string_view gap) {
    std::string lines;
    for (std::size_t at = 0; at < text.size(); at += width) lines.append(text.substr(at, width)).append(gap);
    return lines;
  }
  [[nodiscard]] static std::string refusalOf(std::string_view text) {
    const Parsed<LevelFile> parsed = readShareCode(text);
    return parsed.value ? "it is read" : parsed.problems.at(0).message;
  }
  void expectRead(const std::string& text) const {
    EXPECT_EQ(readShareCode(text).value, level) << text << refusalOf(text);
  }

  const std::string code = valueOf(makeShareCode(loadRig("latch")));
  const std::string body = code.substr(code.find('-') + 1);
  const std::string other = valueOf(makeShareCode(loadRig("shelf")));
  const LevelFile level = valueOf(readShareCode(code));
};

TEST_F(CodeInChat, ItsMarkMayBeChanged) {
  for (const std::string mark :
       {"echoes1–",         "echoes1—",     "echoes1−",         "echoes1‑",       "echoes1--",
        "echoes1 - ",       "echoes1\\-",   "echoes1\\_",       "echoes1%2D",     "echoes1%252d",
        "echoes1%E2%80%93", "echoes1&#45;", "echoes1&#x2D;",    "echoes1&ndash;", "echoes1\x96",
        "Echoes1-",         "ECHOES1-",     "ｅｃｈｏｅｓ１－", "echoes1-\n",     "echo\u00ADes1-",
        "100%echoes1-"})
    expectRead(mark + body);
}

TEST_F(CodeInChat, AnythingButLettersMayComeBetweenItsLetters) {
  for (const std::string gap : {"\n", "\r\n> ", "\n> > ", "\n&gt; ", "\n| ", " ", "`\n`", "\u200B", "\u00AD",
                                "\u2060", "\u00A0", "-\n", "=\n", "\\\n", "%0A", "%20", "*"}) {
    for (const std::size_t width : {1, 4, 7, 20, 72}) expectRead(wrapped(code, width, gap));
  }
}

TEST_F(CodeInChat, WordsAroundItChangeNothing) {
  for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
           {"", "\nIt is harder than Echoes 2-3.\n"},
           {"Like Echoes 1-2, or echoes2-3: ", "."},
           {"```\n", "\n```"},
           {"**_(", ")_**!?"},
           {"“", "”thanks"},
           {"see", "echoes1-style"},
           {"https://example.org/echoes1-0/#code=", "&from=echoes2-chat"},
           {"https%3A%2F%2Fexample.org%2F%23", "%26x"},
       })
    expectRead(std::string(before).append(code).append(after));
}

TEST_F(CodeInChat, TheSameCodeTwiceIsOneAndTwoAreTold) {
  expectRead(code + "\n> " + wrapped(code, 30, "\n> "));
  expectRead("[" + code.substr(0, 40) + "… more](https://example.org/#" + code + ")");
  for (const std::string& text : {code + " or " + other, other + code, code + "\n" + other.substr(0, 50),
                                  code + " " + other + " " + code})
    EXPECT_EQ(refusalOf(text), "there are 2 different share codes here; copy just one") << text;
}

TEST_F(CodeInChat, OneThatIsCutShortIsToldFromOneThatIsDamaged) {
  const std::string chat = wrapped(std::string(2000, 'o'), 5, " ");
  for (std::size_t kept = code.size() - body.size(); kept < code.size(); ++kept)
    EXPECT_THAT(refusalOf(code.substr(0, kept)), HasSubstr("cut short")) << kept;
  EXPECT_THAT(refusalOf(code.substr(0, 90) + "\nTell me " + chat), HasSubstr("cut short"));
  std::string changed = code;
  changed[60] = code[60] == '5' ? '6' : '5';
  EXPECT_THAT(refusalOf(changed + " " + chat), HasSubstr("damaged"));
  EXPECT_THAT(refusalOf(wrapped(changed, 40, "\n")), HasSubstr("damaged"));
  EXPECT_THAT(refusalOf("echoes2-" + body + " as in Echoes 1-1"), HasSubstr("version 2 is newer"));
}

TEST_F(CodeInChat, WordsAloneAreNoCode) {
  for (const std::string text :
       {"It is harder than Echoes 2-3.", "echoes2-game", "echoes1-final.toml", "echoes"})
    EXPECT_FALSE(hasShareCode(text)) << text;
}

TEST_F(CodeInChat, ATextFullOfMarksHasEachLetterInOneCodeAtMost) {
  std::string text;
  for (int number = 0; text.size() < kMaxFileBytes; ++number)
    text.append("echoes1-1Py").append(body.substr(3, 11)).append(std::to_string(100'000 + number));
  const std::vector<FoundCode> codes = findCodes(text);
  EXPECT_GT(codes.size(), 30'000U);
  EXPECT_TRUE(std::ranges::all_of(codes, [](const FoundCode& found) { return found.digits.size() == 20; }));
}

TEST_F(CodeInChat, ItCarriesNoIdentity) {
  LevelFile mine = loadRig("latch");
  mine.identity = "0123abcd";
  EXPECT_EQ(valueOf(makeShareCode(mine)), code);
  EXPECT_EQ(valueOf(readShareCode("echoes1-" + packText(printLevel(mine)))).identity, "");
  EXPECT_TRUE(holdsSharedLevel(mine, level));
  mine.par = 5;
  EXPECT_FALSE(holdsSharedLevel(mine, level));
}

}  // namespace
}  // namespace echoes::content
