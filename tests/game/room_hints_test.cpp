#include "game/stages.hpp"

namespace echoes::game {
namespace {

class RoomHints : public InALevel {
 protected:
  static std::string hinted() {
    return R"(room_hints = [["Mind the spikes.", "Jump late."], ["Walk on.", "Keep walking."]]
ember_hints = ["It is warm.", "It is on your way."]
ember_solution = 'hold right until x is 90, then hold right jump until grounded, then hold right until cleared'
)" + std::string(kTwoRooms.substr(kTwoRooms.find("map =")));
  }
  void ask() {
    tap(Key::H);
    wait(30);
  }
};

TEST_F(RoomHints, EachRoomHasItsOwnAndOnlyTheFirstOfAllIsUnasked) {
  open(hinted());
  EXPECT_TRUE(sees("Mind the spikes."));
  ask();
  EXPECT_TRUE(sees("Jump late."));
  reachWaystone();
  ask();
  EXPECT_TRUE(sees("Walk on.")) << "the first room's offer does not show the second";
  open(hinted());
  EXPECT_FALSE(sees("Mind the spikes.") || sees("Walk on."));
  pause();
  choose("hints");
  EXPECT_EQ(widget("message").label, "◆ Walk on.");
  choose("next-hint");
  EXPECT_TRUE(sees("Keep walking."));
  ask();
  EXPECT_TRUE(sees("watch"));
}

TEST_F(RoomHints, TheEmbersAreAskedForInTheMenuAndEndInShowMe) {
  open(hinted());
  pause();
  choose("hints");
  choose("ember");
  photograph("ember-hints");
  choose("next-hint");
  EXPECT_TRUE(sees("It is warm."));
  ask();
  EXPECT_TRUE(sees("It is on your way."));
  ask();
  EXPECT_TRUE(sees("watch"));
  ASSERT_TRUE(waitUntil([this] { return sees("Your turn."); }));
  EXPECT_FALSE(world.ember);
  EXPECT_EQ(records(level()).hintsSeen(content::HintList::ofEmber()), 2);
  ask();
  EXPECT_TRUE(sees("Jump late.")) << "the key is the room's again";
}

TEST_F(RoomHints, ThoseSeenInTheFirstReleaseCountForTheFirstRoom) {
  files.put("/home/save.toml", "format = 1\n[level.\"hanging-plate\"]\nhints_seen = 3\n[end]\n");
  const ChosenLevel eighth = campaignLevel(content::loadCampaign(), 7);
  launch(ToPlay{eighth});
  pause();
  EXPECT_EQ(showing<ToPause>()->roomHints.seen, eighth.file.roomHints.at(0));
  EXPECT_EQ(records(eighth).hintsSeen({.room = 2}), 0);
}

TEST_F(RoomHints, CaptionsCanBeLarge) {
  open(hinted());
  const auto heightOfHint = [this] {
    const std::vector<DrawnText> all = texts();
    const auto hint = std::ranges::find(all, "Mind the spikes.", &DrawnText::line);
    return hint == all.end() ? 0 : hint->box.height;
  };
  EXPECT_EQ(heightOfHint(), gfx::capitalHeight());
  settings().captionSize = 2;
  EXPECT_EQ(heightOfHint(), 2 * gfx::capitalHeight());
  launch(ToPlay{campaignLevel(content::loadCampaign(), 19)});
  settings().captionSize = 2;
  ask();
  photograph("large-caption");
  EXPECT_TRUE(sees(level().file.roomHints.at(0).at(1)));
}

}  // namespace
}  // namespace echoes::game
