#include "analysis/story/story.hpp"

#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace echoes::analysis {
namespace {

std::string storyOfMechanicsRoom(const std::string& name) {
  const content::LevelFile file = support::loadRig("mechanics/" + name);
  const Level level(file.grid);
  return tell(storyOf(level, Room::whole(level), file.solution.value()));
}

TEST(Story, TellsWhatEachMechanicDidForTheWin) {
  for (
      const auto& [room, wanted] : std::to_array<std::pair<const char*, const char*>>({
          {"long-shadow", "cast 1 at 3,9 is a step, bears you on its shadow; 492 steps"},
          {"rising-tide",
           "cast 1 at 6,14, reversed, ends at 2,3, carries you 11 tiles, bears you on its shadow; 472 steps"},
          {"keepsake", "cast 1 at 6,11, ends at 6,5, presses plate a on its way; you pass door A; 544 steps"},
          {"cutting-room",
           "cast 1 at 8,11 presses plates a, b and c on its way, blinks across a cut; you pass doors A, B "
           "and C; 788 steps"},
          {"second-wind", "cast 1 at 13,11 lights you; 391 steps"},
          {"decoy",
           "cast 1 at 10,11 is where a rift wakes you; cast 2 at 1,11 holds plate a; you pass door A; 425 "
           "steps"},
      })) {
    EXPECT_EQ(storyOfMechanicsRoom(room), wanted);
  }
}

TEST(Story, TellsOfIceThatAnEchoMelts) {
  const Level level = support::levelOf("...I.......\n...........\nf....P.....\n###########");
  const Script script = support::scriptOf("hold left until lit, then press cast, then hold right for 300");
  EXPECT_THAT(tell(storyOf(level, Room::whole(level), script)), testing::Not(testing::HasSubstr("melts")));
  const Script later =
      support::scriptOf("hold left until lit, then hold right until x is 60, then hold right cast for 300");
  EXPECT_THAT(tell(storyOf(level, Room::whole(level), later)), testing::HasSubstr("melts ice"));
}

}  // namespace
}  // namespace echoes::analysis
