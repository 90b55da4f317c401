#include <gtest/gtest.h>

#include "editor/editing.hpp"
#include "editor/panel/verdict_words.hpp"

namespace echoes::editor {
namespace {

TEST_F(Editing, AWalledOffGoalIsProvedUnwinnable) {
  open("map = '''\n......#....\n.P....#..G.\n###########\n'''\n");
  wait(2);
  photograph("verdict-unwinnable");
  EXPECT_TRUE(sees("It cannot be won"));
  EXPECT_TRUE(sees("proved"));
  EXPECT_FALSE(sees("Search longer"));
}

TEST_F(Editing, ASealedEmberIsNoGreenVerdict) {
  open("map = '''\n.......#..\n.P...G.#.*\n##########\n'''\n");
  wait(2);
  photograph("verdict-ember");
  EXPECT_TRUE(sees("The ember cannot"));
  EXPECT_FALSE(sees("✓ Won"));
}

TEST(VerdictWords, AWinIsNotCalledProvedWhileItsEmberIsStillSought) {
  analysis::SolveStatus status{
      .win = analysis::Win{.casts = 1}, .proved = true, .ember = analysis::EmberVerdict::Sought};
  EXPECT_EQ(groundsOf(status), "looking for a win with the ember");
  status.ember = analysis::EmberVerdict::Taken;
  EXPECT_EQ(groundsOf(status), "proved: it needs 1 cast");
}

TEST_F(Editing, EachRoomHasAVerdict) {
  open("map = '''\n.........#.........#...\n.a..P....A.W.b.....B.G.\n#######################\n'''\n");
  wait(2);
  photograph("verdict-rooms");
  choose("tab.Rooms");
  reach("room.2");
  EXPECT_EQ(widget("room.2").label, "Room 2: 1 cast, proved");
}

TEST(VerdictWords, NoneFoundIsSaidOnlyOfASearchThatHasEnded) {
  analysis::SolveStatus status{.win = analysis::Win{.casts = 5}, .searched = 40'000'000};
  EXPECT_EQ(groundsOf(status), "looking for a win with 4");
  status.finished = true;
  EXPECT_EQ(groundsOf(status), "none found with 4 in 40 million steps");
  status.proved = true;
  EXPECT_EQ(groundsOf(status), "proved: it needs 5 casts");
}

}  // namespace
}  // namespace echoes::editor
