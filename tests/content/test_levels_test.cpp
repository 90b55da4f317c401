#include <gtest/gtest.h>

#include "content/script/script_player.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

TEST(Rigs, EverySolutionClearsItsMap) {
  int played = 0;
  for (const std::string& name : support::rigNames()) {
    const LevelFile file = support::loadRig(name);
    if (!file.solution) continue;
    const RunResult result = runScript(world::Level(file.grid), *file.solution);
    EXPECT_TRUE(result.cleared()) << name << ": " << explain(result, *file.solution);
    ++played;
  }
  EXPECT_GE(played, 22);
}

TEST(Rigs, EachPrintsAsAFileThatReadsBackTheSame) {
  for (const std::string& name : support::rigNames()) {
    const LevelFile file = support::loadRig(name);
    EXPECT_EQ(support::valueOf(parseLevel(printLevel(file), name + ".toml")), file) << name;
  }
}

}  // namespace
}  // namespace echoes::content
