#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "content/level/level_text.hpp"
#include "content/level/pack.hpp"
#include "content/profile/settings_file.hpp"
#include "content/replay/replay.hpp"
#include "content/share/share_code.hpp"
#include "content/text.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::StartsWith;
using TextsAndMessages = std::vector<std::pair<std::string, std::string>>;

constexpr const char* kMapKey = "map = '''\nPG\n##\n'''\nsolution = 'hold right until cleared'\n";

std::string saidOfLevel(const std::string& keys) {
  return describe(parseLevel(keys + "\n" + kMapKey, "f.toml").problems, "f");
}
std::string saidOfAct(const std::string& text) { return describe(parseAct(text, "a").problems, "f"); }
std::string inQuotes(std::size_t letters) { return "'" + base::toUtf8(std::u32string(letters, U'é')) + "'"; }
std::string listOf(std::size_t items) {
  std::string list = "[";
  while (items-- > 0) list += "'a',";
  return list + "]";
}

TEST(TrueCause, ADisguisedCharacterIsNamedWhereItIs) {
  for (const auto& [keys, message] : TextsAndMessages{
           {"name\u00A0= 'a'", "f:1:5: not valid TOML: this is a no-break space (U+00A0)"},
           {"name =\u00A0'a'", "f:1:7: not valid TOML: this is a no-break space (U+00A0)"},
           {"name = 'é\u00A0'\npar = 1\u200B", "f:2:8: not valid TOML: this is a zero-width space (U+200B)"},
           {"hints = [\n\u00A0 'a',\n]", "f:2:1: not valid TOML: this is a no-break space"},
           {"par = 1\n\uFEFFname = 'a'", "f:2:1: not valid TOML: this is a byte-order mark"},
           {"\u3000par = 1", "f:1:1: not valid TOML: this is a full-width space"},
           {"par ＝ 1", "f:1:5: not valid TOML: this is '＝' (U+FF1D)"},
           {"n\u0430me = 'a'", "f:1:2: not valid TOML: this is '\u0430' (U+0430)"},
           {"name = Café", "f:1:8: not valid TOML: write key = value, with text in quotes"},
       })
    EXPECT_THAT(saidOfLevel(keys), StartsWith(message));
  EXPECT_THAT(describe(parseLevel("P\u00A0G\n###", "f.txt").problems, "f"),
              StartsWith("f:1:2: this is a no-break space (U+00A0), not a tile"));
  EXPECT_THAT(describe(parseSettings("fit = true\nscale\u00A0= 2", {}).problems, "f"),
              HasSubstr("f:2:6: warning: not valid TOML: this is a no-break space"));
}

TEST(TrueCause, AWellKnownWrongFileIsNamedInOneMessageWhateverItIsCalled) {
  for (const auto& [text, message] : TextsAndMessages{
           {"PK\3\4\x14\0\0\0\xFF"s, "a zip archive"},
           {"PK\3\4\0"s + std::string(kMaxFileBytes, 'x'), "a zip archive"},
           {"PK\3\4\0[Content_Types].xml"s, "a document (Microsoft Office)"},
           {"PK\3\4\0\n"s + kMapKey, "a zip archive"},
           {"\x89PNG\r\n\x1A\n", "a PNG picture"},
           {"\xFF\xD8\xFF\xE0", "a JPEG picture"},
           {"OggS\0\2"s, "a sound file (Ogg)"},
           {"%PDF-1.4\n", "a document (PDF)"},
           {R"({\rtf1\ansi PG})", "a document (RTF)"},
           {"<?xml version='1.0'?>\n<map version='1.10' width='2'>", "a map from Tiled"},
           {"\n<!DOCTYPE html>\n<html>", "a web page"},
           {R"({"map": []})", "this is JSON"},
           {"hold right for 3\njump\n", "this is a script"},
       }) {
    for (const char* path : {"f.toml", "f.txt", "f.bin"}) {
      EXPECT_THAT(parseLevel(text, path).problems, ElementsAre(Field(&Problem::message, HasSubstr(message))))
          << path;
    }
  }
}

TEST(TrueCause, ATableABareMapAndWordsAreNamed) {
  for (const auto& [path, text, message] : std::vector<std::array<std::string, 3>>{
           {"f.csv", "0,0,1\n1,1,1\n", "table (CSV)"},
           {"f.csv", "#,#,#\n", "table (CSV)"},
           {"f.txt", "P;;G\n#;#;#\n", "table (CSV)"},
           {"f.toml", "PG\n##\n", "this is a bare map"},
           {"f.txt", "Things to do\n\nFinish it.\n", "text in words"},
           {"f.txt", "PG\n##\0\0"s, "a zero byte"},
           {"a/act.toml", "title = 'A'\n", "an act's file"},
       })
    EXPECT_THAT(parseLevel(text, path).problems, ElementsAre(Field(&Problem::message, HasSubstr(message))))
        << text;
}

TEST(TrueCause, OnlyANearKeyIsSuggestedAndAnotherFilesIsSentHome) {
  EXPECT_EQ(saidOfAct("par = 1"),
            "f:1:1: warning: 'par' is ignored here: it belongs in each level's own file\n");
  EXPECT_THAT(saidOfAct("name = 'A'"), HasSubstr("an act has a 'title'"));
  EXPECT_THAT(saidOfAct("stroy = 'A'"), HasSubstr("the nearest known key is 'story'"));
  EXPECT_THAT(saidOfLevel("story = 'A'"), HasSubstr("it belongs in act.toml"));
  EXPECT_THAT(saidOfLevel("Name = 'A'"), HasSubstr("the nearest known key is 'name'"));
  EXPECT_EQ(saidOfLevel("music = 'A'"), "f:1:1: warning: unknown key 'music' is ignored\n");
  EXPECT_EQ(parseSettings("difficulty = 1", {}).problems.at(0).message, "unknown setting 'difficulty'");
}

TEST(TrueCause, APromptThatNamesNoKeyIsAWarning) {
  EXPECT_EQ(saidOfLevel("hints = [\n'{jump}',\n'Press {cats}.']"),
            "f:3:1: warning: '{cats}' names no key, and is shown as it is written; the nearest prompt is "
            "'{cast}'\n");
  EXPECT_THAT(saidOfAct("story = '{Jump}'"), HasSubstr("the nearest prompt is '{jump}'"));
  EXPECT_THAT(saidOfLevel("hints = '{dance}'"), HasSubstr("the prompts are left, right"));
  EXPECT_EQ(saidOfLevel("hints = '{fast_forward} {confirm} {back} {} {0} :-{'"), "");
}

TEST(TextLimits, TextAtALimitOpensAndPastItIsRefusedByKeyAndLine) {
  EXPECT_EQ(saidOfLevel("name = " + inQuotes(kLongestName) + "\nhints = " + inQuotes(kLongestPassage)), "");
  EXPECT_EQ(saidOfLevel("hints = " + listOf(kMostPassages)), "");
  EXPECT_EQ(saidOfLevel("\nname = " + inQuotes(1001)),
            "f:2:8: 'name' has 1001 characters, over the limit of 1000; shorten it\n");
  EXPECT_THAT(saidOfLevel("author = " + inQuotes(1001)), StartsWith("f:1:10: 'author' has 1001"));
  EXPECT_THAT(saidOfLevel("hints = ['a',\n" + inQuotes(10'001) + "]"),
              StartsWith("f:2:1: an entry of 'hints' has 10001 characters, over the limit of 10000"));
  EXPECT_THAT(saidOfLevel("hints = " + listOf(1001)), StartsWith("f:1:9: 'hints' has 1001 entries"));
  EXPECT_THAT(saidOfAct("title = " + inQuotes(1001)), StartsWith("f:1:9: 'title' has 1001"));
  EXPECT_THAT(saidOfAct("story = " + listOf(1001)), StartsWith("f:1:9: 'story' has 1001 entries"));
  const std::string code = "echoes1-" + packText("name = " + inQuotes(500'000) + "\n" + kMapKey);
  EXPECT_THAT(readShareCode(code).problems.at(0).message, HasSubstr("line 1: 'name' has 500000 characters"));
}

TEST(TextLimits, AReplayWithALongerNameOpensWithItsBeginning) {
  const std::string replay = "steps = 0\nhash = '0'\nscript = ''\nname = " + inQuotes(5000) + "\n" + kMapKey;
  EXPECT_EQ("'" + support::valueOf(parseReplay(replay)).levelName + "'", inQuotes(kLongestName));
}

TEST(PackFiles, WhatWasNeverMeantAsALevelIsNotListedButABrokenMapIs) {
  const std::string code = support::valueOf(makeShareCode(support::loadRig("latch")));
  const Pack pack = parsePack({
      {"p/LICENSE.txt", "#####\n#####\nAll yours"},
      {"p/about.txt", "About\n=====\nMade at home. Try also\n" + code},
      {"p/best.toml", "steps = 1\nhash = '0'\n"s + kMapKey},
      {"p/lisez-moi.txt", "\xC0 bient\xF4t\n"},
      {"p/walkthrough.txt", "# way\nhold right until cleared\n"},
      {"p/docs/説明.txt", "これは説明です。\n"},
      {"p/1-glyph.txt", "P?G\n###\n"},
      {"p/2-walls.txt", "XXXXX\nX@ EX\nXXXXX\n"},
      {"p/3-titled.txt", "My level\nby me\nfor you\nPG\n##\n"},
      {"p/4-empty.txt", ""},
      {"p/5-code.txt", code},
      {"p/6-keys.toml", "name = 'No map'"},
      {"p/7-notes.txt", "PG\n##\n"},
  });
  std::vector<std::string> listed;
  listed.reserve(pack.levels.size());
  for (const PackLevel& level : pack.levels) listed.push_back(level.file ? level.id : level.id + "!");
  EXPECT_THAT(listed, ElementsAre("glyph!", "walls!", "titled!", "empty!", "code!", "keys!", "notes"));
  EXPECT_EQ(pack.acts.size(), 1U);
}

TEST(PackFiles, TheSecondLevelWithAnIdIsToldOfTheFirst) {
  const Pack pack = parsePack({{"p/1-cave.txt", "PG\n##"}, {"p/2-Cave.toml", kMapKey}});
  EXPECT_EQ(describe(pack.levels.at(1).problems, "f"),
            "f: warning: its id 'Cave' is also that of p/1-cave.txt; rename one of them\n");
  EXPECT_TRUE(pack.levels[1].file);
}

TEST(PackFiles, AnActFileThatCannotBeReadIsToldOf) {
  const Problem fault{kWholeFile, "cannot read it"};
  EXPECT_THAT(parsePack({{"p/act.toml", "", fault}, {"p/a.txt", "PG\n##"}}).acts.at(0).problems,
              ElementsAre(fault));
}

TEST(PackFiles, ReadingStopsAtTheFirstLevelPastALimit) {
  const std::string wide = "PG\n##" + std::string(510, '#') + std::string(510, '\n') + "#";
  const std::string lengthy = kMapKey + std::string(kMaxFileBytes - 100, '#');
  for (const auto& [name, text, fitting] : std::vector<std::tuple<std::string, std::string, std::size_t>>{
           {".txt", "PG\n##", 5000}, {".txt", wide, 122}, {".toml", lengthy, 32}}) {
    std::vector<SourceFile> files(fitting + 10);
    for (std::size_t index = 0; index < files.size(); ++index)
      files[index].path = std::to_string(index) + name;
    std::size_t loaded = 0;
    const Pack pack = parsePack(files, [&loaded, source = text](SourceFile& file) {
      file.text = source;
      ++loaded;
    });
    ASSERT_EQ(pack.levels.size(), fitting + 1);
    EXPECT_EQ(loaded, fitting + 1);
    EXPECT_TRUE(pack.levels[fitting - 1].file);
    EXPECT_THAT(pack.levels.back().problems.at(0).message, HasSubstr("the limit at one time is 5000 levels"));
  }
}

}  // namespace
}  // namespace echoes::content
