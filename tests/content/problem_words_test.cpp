#include <gtest/gtest.h>

#include "content/level/pack.hpp"
#include "content/profile/settings_file.hpp"
#include "content/replay/replay.hpp"
#include "content/share/share_code.hpp"
#include "support/pseudo_language.hpp"

namespace echoes::content {
namespace {

class ProblemWords : public testing::Test {
 protected:
  static void expectLookedUp(const Problems& problems, std::size_t count = 1) {
    const std::string all = describe(problems, "");
    EXPECT_EQ(problems.size(), count) << all;
    EXPECT_EQ(test::PseudoLanguage::untranslatedIn(all), "") << all;
    for (const Problem& problem : problems) EXPECT_TRUE(problem.message.starts_with("⟦")) << problem.message;
    EXPECT_EQ(all.find('{'), std::string::npos) << "a blank is unfilled: " << all;
  }

 private:
  test::PseudoLanguage language_;
};

TEST_F(ProblemWords, OfALevelOrAnAct) {
  for (const std::string text : {"", "\xE9", "\xFF\xFE", "```", "a = 'b", "a = b", "a = [1 2]", "a = “b”",
                                 "format = 2", "hash = 1\nsteps = 1", "echoes1-"})
    expectLookedUp(parseLevel(text, "a.toml").problems);
  expectLookedUp(
      parseLevel("map = 'PP?\tA'\nname = 1\npar = ''\nhints = 1\ntheme = 'x'\nx = 1", "a.toml").problems, 12);
  expectLookedUp(parseLevel(std::string(513, '#'), "a.txt").problems);
  expectLookedUp(parseLevel(std::string(200, '?'), "a.txt").problems, 202);
  expectLookedUp(parseAct("title = 1\nstroy = 2", "a").problems, 2);
}

TEST_F(ProblemWords, OfAScript) {
  for (const std::string line :
       {"hold", "wait", "hold left", "wait for", "wait until", "wait until x", "wait until x is",
        "wait until echo", "wait until door", "wait until door a"})
    expectLookedUp(parseScript(std::string(line).append("\n").append(line).append(" ?")).problems, 2);
  expectLookedUp(parseScript(std::string("fly\nrespawn now")).problems, 2);
}

TEST_F(ProblemWords, OfAReplayOrSettings) {
  expectLookedUp(parseReplay("").problems, 4);
  expectLookedUp(
      parseReplay("map = \"PG\\n##\"\nscript = ''\nsteps = 1\nhash = 'x'\nroom = 2\nspeed = 101").problems,
      3);
  expectLookedUp(parseSettings("scale = 9\nfit = 1\nscael = 1\ntimer = true\ntimer = true", {}).problems, 4);
}

TEST_F(ProblemWords, OfAShareCode) {
  for (const std::string& text : std::vector<std::string>{
           "hello", "echoes2-000", "echoes1-zzz", "echoes1-00Aabc", "echoes1-000",
           "echoes1-" + packText("map = 'P'"), "echoes1-" + packText(R"(map = "PG\n##")"),
           "echoes1-" + packText(R"(map = "P.G\n###"
solution = 'jump')")})
    expectLookedUp(readShareCode(text).problems);
}

}  // namespace
}  // namespace echoes::content
