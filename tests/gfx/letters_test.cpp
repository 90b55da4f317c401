#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/unicode.hpp"
#include "base/utf8.hpp"
#include "gfx/recolouring.hpp"
#include "gfx/text/font.hpp"

namespace echoes::gfx {
namespace {

using testing::ElementsAre;

Image pictureOfText(std::string_view text) {
  Canvas canvas(200, 20);
  canvas.clear(palette::kInk);
  Font().draw(canvas, text, {2, 6});
  return canvas.read();
}

TEST(Letters, EachOfAnAlphabetHasAShapeOfItsOwn) {
  const std::string latin = std::string("aàáâãäåāăąǎạảấầẩẫậắằ") + "cçćĉċčdďđeèéêëēĕėęěẹẻẽếềệ" +
                            "iìíîïĩīĭįılĺļľłnñńņň" + "oòóôõöøōŏőơớờợ" + "sśŝşšșßuùúûüũūŭůűųưứừựæœðþħŋə";
  for (const std::string_view alphabet :
       {latin.c_str(), "абвгдеёжзийклмнопрстуфхцчшщъыьэюяђѓєіїјљњћќўџґқң",
        "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "αβγδεζηθικλμνξοπρςστυφχψωάέήίόύώϊϋΐἀἁᾳ",
        "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "あがぱアガパー々日本語灯籠简体说话繁體說한국어뷁ｱ"}) {
    std::vector<Image> shapes;
    for (std::string_view rest = alphabet; !rest.empty();) {
      const std::string_view letter = base::takeGrapheme(rest);
      const SharedGlyph glyph = glyphOf(letter);
      EXPECT_FALSE(glyph->missing || glyph->shape.coveredBounds().empty()) << letter;
      EXPECT_EQ(std::ranges::count(shapes, glyph->shape), 0) << letter;
      shapes.push_back(glyph->shape);
    }
  }
}

TEST(Letters, DecomposedTextLooksLikeComposed) {
  const std::string text = "Crème Việt Йоё がパ 한글";
  ASSERT_NE(base::decomposed(text), text);
  EXPECT_TRUE(pictureOfText(base::decomposed(text)) == pictureOfText(text));
  EXPECT_FALSE(pictureOfText("Crème") == pictureOfText("Creme"));
}

TEST(Letters, OneThatNoFontHasIsNamed) {
  EXPECT_EQ(missingLetterIn("Ωμέγα\n" + keyCap("X") + " 星\u200d\ufe0f"), std::nullopt);
  EXPECT_EQ(missingLetterIn("Sun 🌞 ب"), "🌞");
  // A font has these, but one after another from the left they would be wrong.
  for (const char* letter : {"ש", "ก"}) EXPECT_EQ(missingLetterIn(letter), letter);
}

TEST(Letters, JapaneseHasItsOwnForms) {
  const Image chinese = glyphOf("直")->shape;
  setLanguageOfGlyphs("ja");
  const Image japanese = glyphOf("直")->shape;
  setLanguageOfGlyphs("en");
  EXPECT_FALSE(japanese == chinese);
}

TEST(Letters, AFontThatHasForgottenItsPagesDrawsTheSame) {
  const Font font;
  Canvas canvas(200, 20);
  for (char32_t letter = U'\u4e00'; letter < U'\u4e00' + 3000; ++letter)
    font.draw(canvas, base::toUtf8({&letter, 1}), {2, 6});
  canvas.clear(palette::kInk);
  font.draw(canvas, "Echo 一", {2, 6});
  EXPECT_TRUE(canvas.read() == pictureOfText("Echo 一"));
}

TEST(LineBreaks, FollowEachLanguage) {
  EXPECT_THAT(wrapText("これはペン。「次」です", textWidth("これはペン")),
              ElementsAre("これはペ", "ン。「次」", "です"));
  EXPECT_THAT(wrapText("あのデータ", textWidth("あのデ") + 2), ElementsAre("あの", "データ"));
  EXPECT_THAT(wrapText("你好世界，再见", textWidth("你好世界")), ElementsAre("你好世", "界，再见"));
  EXPECT_THAT(wrapText("Tu es sûr ?", textWidth("Tu es sûr")), ElementsAre("Tu es", "sûr ?"));
  EXPECT_THAT(wrapText("Level-Paket", textWidth("Level-Pak")), ElementsAre("Level-", "Paket"));
}

TEST(Tints, ChangeTheHueAndLeaveTheBrightness) {
  base::Tints tints;
  tints[base::ScenePart::Air] = base::Tint{0x9c3440};
  for (const Theme theme : base::kThemes) {
    const Ramp& haze = kThemeColours[theme].haze;
    const Image before = Image::painted(haze.size(), 1, [&](int x, int /*y*/) { return haze[x]; });
    const Image after = withAirTinted(before, theme, tints);
    for (int x = 0; x < haze.size(); ++x) {
      EXPECT_NEAR(luma(after.at(x, 0)), luma(before.at(x, 0)), 2);
      EXPECT_GT(after.at(x, 0).r, after.at(x, 0).g);
    }
    EXPECT_TRUE(withStoneTinted(before, theme, tints) == before);
  }
}

}  // namespace
}  // namespace echoes::gfx
