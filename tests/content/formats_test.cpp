#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "content/level/campaign.hpp"
#include "content/level/waystone_rooms.hpp"
#include "content/replay/replay.hpp"
#include "content/share/share_code.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

using support::gridOf;
using support::loadRig;
using support::scriptOf;
using support::valueOf;
using testing::HasSubstr;
using testing::StartsWith;

using Cases = std::vector<std::pair<std::string, std::string>>;

template <typename T>
std::string complaintsOf(const Parsed<T>& parsed) {
  return describe(parsed.problems, "f");
}
std::string inToml(const std::string& map) { return "map = '''\n" + map + "'''\n"; }
std::string repeated(std::string_view piece, int count) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

TEST(LevelFiles, AMapAsPeopleTypeItLoadsAsACleanOne) {
  const world::TileGrid clean = gridOf("....\nP.G.\n####\n");
  for (const std::string map :
       {"....\r\nP.G.\r\n####\r\n", "....\nP.G.\n####", "....  \nP.G. \t\n####\n",
        "\n \n....\nP.G.\n####\n\n\n", "   ....\n   P.G.\n   ####\n", ".\nP G\n####\n"}) {
    for (const std::string mark : {"", "\xEF\xBB\xBF"}) {
      EXPECT_EQ(valueOf(parseLevel(mark + map, "a.txt")).grid, clean) << map;
      EXPECT_EQ(valueOf(parseLevel(mark + inToml(map), "a.toml")).grid, clean) << map;
    }
  }
}

TEST(LevelFiles, EachFaultIsNamedAtItsLineAndColumn) {
  const std::string good = inToml("PG\n##\n");
  for (const auto& [text, message] : Cases{
           {inToml("  P?G\n  ###\n"), "f:2:4: unknown glyph '?'"},
           {inToml("P\tG\n###\n"), "f:2:2: a tab"},
           {inToml(".G\n##\n"), "f:2:1: the map has no start"},
           {inToml("PPG\n###\n"), "f:2:2: more than one start"},
           {inToml("P.\n##\n"), "f:2:1: the map has no goal"},
           {inToml("PG**\n####\n"), "f:2:4: more than one ember"},
           {inToml("PBG\n###\n"), "f:2:2: door B has no plate"},
           {inToml("PG\n%#\n"), "f:2:1: the start 'P' has nothing to stand on"},
           {inToml("PWG\n#.#\n"), "f:2:2: the waystone 'W' has nothing to stand on"},
           {"name = \"\xE9\"\n" + good, "f:1:9: this is not UTF-8"},
           {"\xFF\xFEm", "f:1:1: this text is UTF-16"},
           {"format = 2\n" + good, "f:1:10: format version 2 is newer"},
           {"par = \"1\"\n" + good, "f:1:7: 'par' must be a whole number"},
           {"hints = [1]\n" + good, "f:1:10: 'hints' must be a list of texts"},
           {good + "solution = '''\njump\nhold up for 3'''", "f:7:6: expected a key"},
           {"", "f:1:1: there is no 'map'"},
           {"```toml\n" + good + "```", "f:1:1: the ``` lines"},
           {"[#]\n", "f:1:2: not valid TOML"},
           {"name = “Mine”\n" + good, "f:1:8: not valid TOML: use straight quotes"},
           {"name = Mine\n" + good, "f:1:8: not valid TOML: write key = value, with text in quotes"},
           {"name = \"a\\q\"\n" + good, "f:1:11: not valid TOML: write each backslash twice"},
           {"name = \"Porch\n" + good, "f:1:14: not valid TOML: close each quote"},
           {"hints = ['a' 'b']\n" + good, "f:1:14: not valid TOML: write a list as"},
           {"map = '''\nPG", "f:2:3: not valid TOML: close each quote"},
           {"par = 1\npar = 2\n" + good, "f:2:7: not valid TOML: set each key only once"},
           {repeated("a.", 40'000) + "a = 1", "f:1:1: too many dots"},
           {"a = " + repeated("[", 100'000), "f:1:"},
           {good + repeated("#", 1 << 20), "f:1:1: the file is over the limit of 1 MiB"},
           {inToml("PG\n" + repeated("#", 513)), "f:2:1: the map is 513 x 2 tiles, over the limit"},
           {inToml("PG\n" + repeated("##\n", 512)), "f:2:1: the map is 2 x 513 tiles, over the limit"},
       }) {
    const Parsed<LevelFile> parsed = parseLevel(text, "f.toml");
    EXPECT_FALSE(parsed.value) << message;
    EXPECT_THAT(complaintsOf(parsed), StartsWith(message));
  }
}

TEST(LevelFiles, AnotherKindOfFileIsNamedInOneMessage) {
  const std::string code = valueOf(makeShareCode(loadRig("latch")));
  for (const auto& [text, message] : Cases{
           {"\xEF\xBB\xBF" + inToml("PG\n##\n"), "rename this one to end in .toml"},
           {"steps = 1\r\n hash='0'\r\n" + inToml("PG\n##\n"), "this is a replay"},
           {"try this: " + code, "this is a share code"},
       }) {
    const Parsed<LevelFile> parsed = parseLevel(text, "mine.toml.txt");
    EXPECT_EQ(parsed.problems.size(), 1U) << message;
    EXPECT_THAT(complaintsOf(parsed), HasSubstr(message));
  }
  EXPECT_TRUE(parseLevel("# From " + code + "\n" + inToml("PG\n##\n"), "mine.toml").value);
}

TEST(LevelFiles, AllFaultsComeAtOnce) {
  EXPECT_EQ(parseLevel("par = -1\n" + inToml("?A\n") + "solution = 'fly'", "f.toml").problems.size(), 6U);
}

TEST(LevelFiles, AnUnknownKeyIsAWarningThatNamesTheNearest) {
  const Parsed<LevelFile> parsed = parseLevel("hint = 'a'\n" + inToml("PG\n##\n"), "in/07-my-room.toml");
  EXPECT_EQ(complaintsOf(parsed),
            "f:1:1: warning: unknown key 'hint' is ignored; the nearest known key is 'hints'\n");
  EXPECT_EQ(parsed.value.value().id, "my-room");
}

TEST(Scripts, CaseSpacesCommentsAndThenChangeNothing) {
  EXPECT_EQ(
      scriptOf("\xEF\xBB\xBF  HOLD  Right until X is 20.5 # go\r\n\r\ncast, Then wait until door a opens"),
      scriptOf("hold right until x is 20.5\npress cast\nwait until door A opens\n"));
}

TEST(Scripts, ARunEndsAsTheRulesOfScriptsSay) {
  const world::Level level(gridOf("G#P.^\n#####"));
  const auto story = [&](std::string_view text) {
    return explain(runScript(level, scriptOf(text)), scriptOf(text));
  };
  EXPECT_THAT(story("hold right for 99\nwait for 5"), StartsWith("died"));
  EXPECT_THAT(story("hold right for 99\nrespawn\nwait for 5"), StartsWith("the script ended"));
  EXPECT_THAT(story("wait until grounded"), StartsWith("the script ended at step 1,"));
  EXPECT_EQ(story("\nwait until riding"),
            "the condition on line 2 (wait until riding) was not met in 3600 steps");
  EXPECT_EQ(runScript(level, scriptOf("wait for 999999999")).steps, 432'000);
  EXPECT_EQ(runScript(level, scriptOf("cast\ncast\nwait for 1\ncast")).world.casts, 2);
}

TEST(Rooms, TheyComeInTheOrderThatTheSolutionLightsThem) {
  const LevelFile file{.grid = gridOf("W...P.W..G\n##########"),
                       .solution = scriptOf("hold left for 60\ncast\nhold right until cleared")};
  const std::vector<Room> rooms = roomsOf(file);
  ASSERT_EQ(rooms.size(), 3U);
  EXPECT_EQ(rooms[1].start, (world::Cell{0, 0}));
  EXPECT_EQ(rooms[1].par, 1);
  const RunResult second = runRoom(world::Level(file.grid), rooms[1], solutionOf(file, rooms[1]).value());
  EXPECT_TRUE(second.cleared());
  EXPECT_EQ(second.world.checkpoint.cell, rooms[2].start);
  EXPECT_EQ(roomsOf({.grid = file.grid})[1].start, (world::Cell{6, 0}));
}

TEST(Packs, FoldersAreActsAndABrokenLevelKeepsItsPlace) {
  const Pack pack = parsePack({{"p/act-10/z.txt", "PG\n##"},
                               {"p/act-2/10-late.txt", "P"},
                               {"p/act-2/act.toml", "title = 'Deep'\nstory = 'Once.'"},
                               {"p/act-2/9-early.txt", "PG\n##"}});
  ASSERT_EQ(pack.levels.size(), 3U);
  EXPECT_EQ(pack.acts[0].title, "Deep");
  EXPECT_EQ(pack.find("1")->file.value().theme, base::Theme::Cistern);
  EXPECT_EQ(pack.find("LATE"), &pack.levels[1]);
  EXPECT_FALSE(pack.levels[1].file);
  EXPECT_EQ(pack.levels[2].act, 1);
  EXPECT_EQ(pack.find("0"), nullptr);
  EXPECT_EQ(pack.find("4"), nullptr);
}

TEST(Replays, OneThatCannotBePlayedIsRefusedByName) {
  const std::string body = inToml("PG\n##\n") + "script = 'jump'\nsteps = 1\n";
  for (const auto& [text, message] : Cases{
           {"format = 3", "format version 3 is newer"},
           {"rules = 3", "rules version 3 is newer"},
           {body, "there is no 'hash'"},
           {body + "hash = 'xyz'", "hexadecimal"},
           {body + "hash = '0'\nstart_column = 900\nstart_row = 1", "must give the waystone"},
           {body + "hash = '0'\nstart_step = 2147483647", "at most"},
       }) {
    const Parsed<Replay> parsed = parseReplay(text);
    EXPECT_FALSE(parsed.value) << message;
    EXPECT_THAT(complaintsOf(parsed), HasSubstr(message));
  }
}

TEST(ShareCodes, ACodeSurvivesChatAndLinks) {
  LevelFile latch = loadRig("latch");
  const std::string code = valueOf(makeShareCode(latch));
  EXPECT_LT(code.size(), 500U);
  latch.id = valueOf(readShareCode(code)).id;
  for (const std::string& text :
       {code, "try `" + code + "` today", "https://example.org/echoes2-game/#" + code + "&x=1",
        code.substr(0, 4) + "\r\n> " + code.substr(4, 60) + "\n  " + code.substr(64)}) {
    EXPECT_EQ(valueOf(readShareCode(text)), latch) << text;
  }
}

TEST(ShareCodes, ACodeChangedOrCutAnywhereIsRefusedOrGivesTheSameLevel) {
  const std::string code = valueOf(makeShareCode(loadRig("latch")));
  const LevelFile level = valueOf(readShareCode(code));
  for (std::size_t at = 0; at < code.size(); ++at) {
    std::string changed = code;
    changed[at] = code[at] == 'x' ? 'y' : 'x';
    EXPECT_EQ(readShareCode(changed).value.value_or(level), level) << at;
    EXPECT_FALSE(readShareCode(code.substr(0, at)).value) << at;
  }
}

TEST(ShareCodes, EachRefusalNamesItsCause) {
  const std::string map = inToml("P^G\n###\n");
  for (const auto& [text, message] : Cases{
           {"hello", "no share code"},
           {"echoes2-000", "version 2 is newer"},
           {"echoes1-zzz", "over the limit"},
           {"echoes1-00Aabc", "cut short"},
           {"echoes1-" + packText(repeated("#", 3 << 20)), "over the limit of 1 MiB"},
           {"echoes1-" + packText(inToml("P\n#\n")), "no goal"},
           {"echoes1-" + packText(map), "no solution"},
           {"echoes1-" + packText(map + "solution = 'hold right for 99'"), "does not clear it: died"},
       }) {
    const Parsed<LevelFile> parsed = readShareCode(text);
    EXPECT_FALSE(parsed.value) << message;
    EXPECT_THAT(complaintsOf(parsed), HasSubstr(message));
  }
}

TEST(ShareCodes, HintsAreLeftOutWithAWarningIfThatFitsAChatMessage) {
  LevelFile level = loadRig("latch");
  std::mt19937 rng(1);
  while (level.hints[0].size() < 4000) level.hints[0] += static_cast<char>('a' + rng() % 26);
  const Parsed<std::string> code = makeShareCode(level);
  EXPECT_THAT(complaintsOf(code), HasSubstr("warning: to fit a chat message"));
  EXPECT_TRUE(valueOf(readShareCode(code.value.value())).hints.empty());
}

TEST(ShareCodes, EveryCampaignLevelFitsAChatMessage) {
  const Pack campaign = loadCampaign();
  ASSERT_FALSE(campaign.levels.empty());
  for (const PackLevel& level : campaign.levels) {
    const std::string code = valueOf(makeShareCode(level.file.value()), level.id);
    EXPECT_LT(code.size(), kChatMessageLength) << level.id;
    EXPECT_EQ(valueOf(readShareCode(code)).grid, level.file->grid) << level.id;
  }
}

}  // namespace
}  // namespace echoes::content
