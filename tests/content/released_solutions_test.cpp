#include <gtest/gtest.h>

#include "content/level/campaign.hpp"
#include "content/script/script_player.hpp"
#include "content/toml/toml_reader.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

// A player's record stands only while its keys clear the map, so a mended map must leave the known ways as
// they were.
TEST(Campaign, IsClearedByTheSolutionsOfRelease1InTheSameSteps) {
  const std::string text =
      support::contentsOf(ECHOES_SOURCE_DIR "/tests/fixtures/campaign-1.0/solutions.toml");
  TomlReader released(text);
  int played = 0;
  for (const PackLevel& level : loadCampaign().levels) {
    for (const std::string& key : {level.id, level.id + "-ember"}) {
      const std::optional<Script> script = released.script(key);
      if (!script) continue;
      const RunResult run = runScript(world::Level(level.file.value().grid), *script);
      EXPECT_TRUE(run.cleared()) << key;
      EXPECT_EQ(run.steps, released.number(key + "-steps", 0)) << key;
      EXPECT_EQ(run.world.ember, key != level.id) << key;
      ++played;
    }
  }
  EXPECT_EQ(played, 44);
}

}  // namespace
}  // namespace echoes::content
