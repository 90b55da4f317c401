#include "base/printable.hpp"
#include "cli/program.hpp"

namespace echoes::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A folder whose every name and text tries to command the terminal, and to begin a line with "FORGED".
class StrangersPack : public Program {
 protected:
  static constexpr const char* kName = "\x1B]0;T\a\r\xC2\x9B\xE2\x80\xA8\nFORGED";

  void SetUp() override {
    Program::SetUp();
    const std::string text = R"("\u001b]0;T\u0007\r\u009b\u202e\nFORGED")";
    const std::string folder = std::string("p/") + kName + "\xFF/";
    put(folder + "act.toml", "title = " + text + "\n" + text + " = 1\n");
    put(folder + kName + ".toml", "name = " + text + "\nauthor = " + text + "\ntheme = " + text +
                                      "\nhints = " + text + "\nmap = \"P.G\\n###\"\n" +
                                      R"(solution = "hold right until cleared # \u001b[2J")");
    put(std::string("bad/") + kName + ".toml", "\"a\\nFORGED\\u009b\" = 1\n\"a\\nFORGED\\u009b\" = 2");
    put(std::string("bad/") + kName + ".txt", "P\x1B\xC2\x9B.G\n#####");
    put(std::string("home/assets/sprites/") + kName + ".png", "");
    put("name", kName);
  }
};

TEST_F(StrangersPack, NoCommandPassesOnAControlOrAForgedLine) {
  for (const std::string line : {"levels p",
                                 "levels p --json",
                                 "levels bad",
                                 "levels \"$N\"",
                                 "audit p --only solutions",
                                 "audit p p --only solutions --table",
                                 "audit p --only solutions --json",
                                 "audit bad",
                                 "audit \"$L\" --tune --steps 1000",
                                 "share \"$L\" | echoes share -",
                                 "share \"$L\" | echoes share - --json",
                                 "share --read \"$N\"",
                                 "share 1 | echoes share - -o \"$L\"",
                                 "run \"$L\" --record -",
                                 "run 1 --script \"$L\"",
                                 "run \"$N\"",
                                 "run 1 --trace \"$N/x\"",
                                 R"(run "$L" --trace "$L")",
                                 "run 1 \"$N\"",
                                 "run 1 \"--$N\"",
                                 "run 1 \"-$N\"",
                                 "run 1 --room \"$N\"",
                                 "bench \"$L\" --steps 10",
                                 "solve \"$L\" --threads 1",
                                 "replay \"$L\"",
                                 "shot 1 -o \"$N\" --json",
                                 "clip \"$L\" --to 2 -o a.gif",
                                 "assets spike",
                                 "assets \"$N\"",
                                 "assets spike --export \"$N.d\"",
                                 "assets spike --export \"rig.toml/$N\"",
                                 "edit bad/*.toml",
                                 "play bad/*.toml",
                                 "\"x$N\"",
                                 "help \"$N\""}) {
    const Result result = shell("N=$(cat name); L=$(echo p/*/*D.toml); echoes " + line);
    const std::string all = result.out + result.err;
    EXPECT_THAT(all, HasSubstr("]0;T")) << line;
    EXPECT_EQ(base::printableLines(all), all) << line;
    EXPECT_THAT(all, Not(HasSubstr("\nFORGED"))) << line;
  }
}

TEST_F(StrangersPack, JsonAndAPrintedLevelKeepTheTrueValues) {
  const nlohmann::json listed = shell("echoes levels p --json").json()[0];
  EXPECT_EQ(listed["id"], kName);
  EXPECT_EQ(shell("echoes audit p --only solutions --json").json()[0]["id"], kName);
  const std::string name = listed["name"];
  EXPECT_EQ(listed["name"], R"("\u001b]0;T\u0007\r\u009b\u202e\nFORGED")"_json);
  const std::string printed = shell("echoes share p/*/*D.toml | echoes share -").out;
  const content::LevelFile level = support::valueOf(content::parseLevel(printed, "a.toml"));
  EXPECT_EQ(level.name, name);
  EXPECT_EQ(level.author, name);
  EXPECT_THAT(level.hints, testing::ElementsAre(name));
}

TEST_F(Program, NamesInOtherScriptsAreListedAsTheyAre) {
  put("p/né.toml", "name = 'とびら שלום 👩\u200D👧'\nmap = \"PG\\n##\"");
  EXPECT_EQ(shell("echoes levels p").out, "Act 1: p\n   1  né          とびら שלום 👩\u200D👧\n");
}

TEST_F(Program, ALevelWithALatinOneFileNameIsSharedRecordedAndListed) {
  put("d\xE9j\xE0/1-caf\xE9.toml", "map = \"P.G\\n###\"\nsolution = 'hold right until cleared'");
  EXPECT_EQ(shell("echoes levels d*").out, "Act 1: déjà\n   1  café          1-café\n");
  EXPECT_EQ(shell("echoes share d*/* | echoes share - --json").json()["name"], "1-café");
  EXPECT_EQ(shell("echoes run d*/* --record r.toml && echoes replay r.toml --verify").status, 0);
  EXPECT_THAT(shell("cat r.toml").out, HasSubstr(R"(level = "café")"));
}

TEST_F(Program, TwoLevelsWithOneIdAreToldApart) {
  const Result audit =
      shell("mkdir p && cp rig.toml p/1-a.toml && cp rig.toml p/2-a.toml && echoes audit p --only solutions");
  EXPECT_THAT(audit.err, HasSubstr("p/2-a.toml: warning: its id 'a' is also that of p/1-a.toml"));
  EXPECT_THAT(audit.out, HasSubstr("a (p/2-a.toml): passed"));
  const nlohmann::json second = shell("echoes audit p/* --only solutions --json").json()[1];
  EXPECT_EQ(second["id"], "a");
  EXPECT_EQ(second["file"], "p/2-a.toml");
  EXPECT_EQ(shell("echoes levels p --json").json()[1]["file"], "p/2-a.toml");
}

TEST_F(Program, AFileThatHoldsNoCodeIsNamedAsWhatItIs) {
  put("a.png", "\x89PNG\r\n");
  EXPECT_THAT(shell("echoes share --read a.png").err, HasSubstr("a PNG picture"));
  EXPECT_THAT(shell("echoes share --read rig.toml").err, HasSubstr("a level, not a share code"));
  EXPECT_THAT(shell("echoes share --read gone.txt").err, HasSubstr("gone.txt: cannot read it"));
  EXPECT_THAT(shell("echoes run 1 --script rig.toml").err, HasSubstr("a level, not a script"));
}

TEST_F(Program, AFolderTooLargeToAuditAtOnceIsAuditedWholeAndInOrder) {
  constexpr int kLevels = 200;
  for (int number = 0; number < kLevels; ++number)
    put("p/" + std::to_string(number) + ".toml",
        "map = \"P.G\\n###\"\nsolution = 'hold right until cleared'");
  const nlohmann::json reports = shell("echoes audit p --only solutions --json").json();
  ASSERT_EQ(reports.size(), kLevels);
  for (int number = 0; number < kLevels; ++number) EXPECT_EQ(reports[number]["id"], std::to_string(number));
}

TEST_F(Program, APackMayHaveBracketsLinksPipesAndNotes) {
  put("[pack]/LICENSE.txt", "Do as you like with it.\n");
  ASSERT_EQ(
      shell("mkdir far && cp rig.toml far && cd '[pack]' && cp ../rig.toml a.toml && ln -s ../far linked && "
            "for n in 1 2 3 4 5 6 7 8; do ln -s . $n; done && mkfifo act.toml && "
            "echoes run a.toml --record best.toml && echoes solve a.toml -o way.txt")
          .status,
      0);
  const Result listed = shell("echoes levels '[pack]'");
  EXPECT_EQ(listed.out,
            "Act 1: [pack]\n   1  a    par 1   Latch\n\nAct 2: linked\n   2  rig  par 1   Latch\n");
  EXPECT_EQ(listed.status, 0);
  EXPECT_EQ(shell("echoes audit '[pack]' --only solutions --json").json().size(), 2);
  EXPECT_EQ(shell("echoes run '[pack]/a.toml'").status, 0);
}

}  // namespace
}  // namespace echoes::cli
