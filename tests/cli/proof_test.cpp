#include "cli/program.hpp"

namespace echoes::cli {
namespace {

TEST_F(Program, SolveProvesRatherThanSearchesWhenItCan) {
  const Result none = shell("echoes solve rig.toml --casts 0 --seconds 9999 --json");
  EXPECT_EQ(none.status, 1);
  EXPECT_EQ(none.json()["solved"], false);
  EXPECT_EQ(none.json()["proved"], true);
  EXPECT_EQ(none.json()["least_casts"], 1);
  EXPECT_EQ(none.json()["simulated"], 0);
  EXPECT_THAT(none.err, testing::StartsWith("Proved: it cannot be won without a cast."));

  const Result won = shell("echoes solve rig.toml --threads 1 --json");
  EXPECT_EQ(won.json()["casts"], 1);
  EXPECT_EQ(won.json()["proved"], true);
  EXPECT_THAT(won.err, testing::HasSubstr("Proved: no win has fewer."));
}

TEST_F(Program, SolveNamesTheFootOfAWallThatNoCastsPass) {
  put("walled.txt", "......#...\n.P....#.G.\n##########\n");
  const Result walled = shell("echoes solve walled.txt --json");
  EXPECT_EQ(walled.status, 1);
  EXPECT_EQ(walled.json()["least_casts"], nullptr);
  EXPECT_EQ(walled.err, "Proved: it cannot be won at all. You can stand no nearer than tile 5,1.\n");
}

TEST_F(Program, ShareTellsOfAnEmberThatCannotBeReached) {
  const auto levelWith = [](const std::string& row) {
    return "solution = 'hold right until cleared'\nmap = '''\n########\n" + row + "\n########\n'''\n";
  };
  put("sealed.toml", levelWith("*#.P..G."));
  const Result sealed = shell("echoes share sealed.toml");
  EXPECT_EQ(sealed.status, 0);
  EXPECT_EQ(sealed.err, "Proved: the ember at 0,1 cannot be reached.\n");
  EXPECT_THAT(shell("echoes solve sealed.toml --ember").err,
              testing::StartsWith("Proved: the ember cannot be reached at all."));

  put("open.toml", levelWith("*..P..G."));
  EXPECT_EQ(shell("echoes share open.toml").err, "");
}

}  // namespace
}  // namespace echoes::cli
