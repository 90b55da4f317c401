#include "content/language/po_file.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "content/language/languages.hpp"
#include "content/language/pack_words.hpp"
#include "content/language/plural_rule.hpp"
#include "content/text.hpp"

namespace echoes::content {
namespace {

constexpr std::string_view kRussianPo = R"(# A comment.
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "Play"
msgstr "Играть"
msgctxt "a page"
msgid "Play"
msgstr ""
"Иг" 
"ра \"1\"\n"

msgid "{count} cast"
msgid_plural "{count} casts"
msgstr[0] "{count} вызов"
msgstr[1] "{count} вызова"
msgstr[2] "{count} вызовов"

#, fuzzy
#| msgid "Older"
msgid "Old"
msgstr "Старое"

msgid "Bare"
msgstr ""

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Ушло"

msgid "Last"
msgstr "Конец")";

TEST(PoFile, HasContextsAndPluralsAndPassesOverWhatIsNotDone) {
  for (const std::string& bytes :
       {std::string(kRussianPo), "\xEF\xBB\xBF" + withLineEnds(kRussianPo, "\r\n")}) {
    const PoFile file = parsePo(bytes);
    EXPECT_EQ(describe(file.problems, "f"), "");
    EXPECT_EQ(file.find("", "Play"), "Играть");
    EXPECT_EQ(file.find("a page", "Play"), "Игра \"1\"\n");
    EXPECT_EQ(file.find("", "{count} cast", 21), "{count} вызов");
    EXPECT_EQ(file.find("", "{count} cast", 3), "{count} вызова");
    EXPECT_EQ(file.find("", "{count} cast", 12), "{count} вызовов");
    EXPECT_EQ(file.find("", "Last"), "Конец");
    for (const char* english : {"Old", "Bare", "Gone", "Other"})
      EXPECT_EQ(file.find("", english), std::nullopt) << english;
  }
}

TEST(PoFile, AFaultCostsOnlyItsEntryAndIsToldWithItsLine) {
  for (const auto& [entry, told] : std::vector<std::pair<std::string, std::string>>{
           {"msgid \"a\"\nmsgstr \"b", "f:2:1: warning: a text goes between straight double quotes"},
           {"msgid \"a\"\nmsgstr “b”", "f:2:1: warning: a text goes"},
           {"msgid \"a\"\nmsgstr \"say \"b\"\"", "f:2:1: warning: a text goes"},
           {"msgid \"a\"\nmsgtsr \"b\"", "f:2:1: warning: this line is out of place"},
           {"msgid \"a\"", "f:1:1: warning: this entry has no msgstr"},
           {"msgid \"a {level}\"\nmsgstr \"b {Stufe}\"", "f:2:1: warning: '{Stufe}' is not in the English"},
           {"msgid \"a\"\nmsgid_plural \"as\"\nmsgstr[0] \"b\"",
            "f:3:1: warning: Plural-Forms says that there are 2 forms"},
           {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n ! 1;\"",
            "f:2:1: warning: Plural-Forms cannot be read"}}) {
    const PoFile file = parsePo(entry + "\n\nmsgid \"c\"\nmsgstr \"d\"\n");
    EXPECT_THAT(describe(file.problems, "f"), testing::StartsWith(told));
    EXPECT_EQ(file.problems.size(), 1U) << entry;
    EXPECT_EQ(file.lines.size(), 1U) << entry;
    EXPECT_EQ(file.find("", "c"), "d");
  }
  EXPECT_THAT(describe(parsePo("msgid \"a\"\nmsgstr \"gr\xFCn\"").problems, "f"),
              testing::HasSubstr("UTF-8"));
}

TEST(PoFile, AContextWithNoEntryIsToldOfAndIsNotThatOfTheNext) {
  const PoFile file = parsePo("msgctxt \"a\"\n\nmsgctxt \"b\"\nmsgid \"c\"\nmsgstr \"d\"\n");
  EXPECT_EQ(describe(file.problems, "f"), "f:1:1: warning: this entry has no msgstr\n");
  EXPECT_EQ(file.find("b", "c"), "d");
}

TEST(PluralRule, IsWorkedOutAsInCAndNeverFails) {
  EXPECT_EQ(pluralFormFor("n==0 ? 0 : n==1 ? 1 : n%100>=3 && n%100<=10 ? 3 : 5", 104), 3U);
  EXPECT_EQ(pluralFormFor("1 + 2 * n - 1 - 1", 4), 7U);
  EXPECT_EQ(pluralFormFor("!(n % 0)", 4), 1U);
  for (const char* broken : {"", "(n", "n ?", "n n", "m"})
    EXPECT_EQ(pluralFormFor(broken, 1), std::nullopt) << broken;
  EXPECT_EQ(pluralFormFor(std::string(100'000, '('), 1), std::nullopt);
}

TEST(PoTemplate, ReadsBackAsAnyTextThatWentIn) {
  EXPECT_TRUE(rc::check([] {
    const auto english =
        *rc::gen::nonEmpty(rc::gen::container<std::string>(rc::gen::elementOf(std::string("a \"\\\n\t#n"))));
    std::string text = printTemplate(std::vector<TemplateLine>{{english, english, english}});
    text.insert(text.size() - 2, "x");
    RC_ASSERT(parsePo(text).find(english, english) == "x");
  }));
}

TEST(PoTemplate, TheNoteOfARiddleHasItsAnswer) {
  const std::string text = printTemplate(
      wordsOf(parsePack({{"p/1-ash.toml", "hints = ['Look up.', 'Jump.']\nmap = '''\nPG\n##\n'''"}})));
  EXPECT_THAT(text, testing::HasSubstr("It leads to: Jump.\nmsgctxt \"level ash\"\nmsgid \"Look up.\""));
}

TEST(Languages, AreFoundByTheTagsThatSystemsGive) {
  for (const auto& [tag, found] : {std::pair("de_AT", "de"),
                                   {"PT-br", "pt-BR"},
                                   {"pt-PT", "pt-BR"},
                                   {"zh-CN", "zh-Hans"},
                                   {"en-GB", "en"}})
    EXPECT_EQ(languageFor(tag, builtInLanguages())->tag, found);
  EXPECT_EQ(languageFor("it", builtInLanguages()), nullptr);
  EXPECT_TRUE(isNameFor("zh_CN", "zh-Hans"));
  EXPECT_FALSE(isNameFor("pt_PT", "pt-BR"));
}

}  // namespace
}  // namespace echoes::content
