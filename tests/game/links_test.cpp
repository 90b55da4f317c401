#include <gmock/gmock.h>

#include "content/share/share_code.hpp"
#include "game/stages.hpp"

namespace echoes::game {
namespace {

class ALink : public InALevel {
 protected:
  void follow(std::string linked) {
    send(platform::LinkEvent{std::move(linked)});
    settle();
  }
  /// Of the only level of the player's own.
  [[nodiscard]] storage::Standing standingOfKept() {
    const content::Pack own = context().levels.ownLevels();
    EXPECT_EQ(own.levels.size(), 1U);
    return records({own.levels.at(0).file.value(), own.levels.at(0).path}).standing();
  }
  void shareFromTheList(std::string address) {
    files.put("/home/levels/mine.toml", text);
    launch(ToLevelSelect{"levels/mine.toml"});
    context().transfers.pageAddress = std::move(address);
    tap(Key::Enter);
    choose("file");
    choose("share");
  }

  const std::string text = "author = 'A. Maker'" + edited("Two Rooms", "Gift");
  const std::string code =
      support::valueOf(content::makeShareCode(support::valueOf(content::parseLevel(text, "g.toml"))));
};

TEST_F(ALink, ShowsTheLevelsCardAndADamagedOneSaysSo) {
  launch();
  follow(code.substr(0, 70));
  EXPECT_TRUE(sees("the share code is cut short"));
  choose("back");
  follow(code);
  EXPECT_TRUE(sees("by A. Maker"));
  choose("play");
  EXPECT_EQ(level().file.name, "Gift");
}

TEST_F(ALink, InMidPlayPausesTheLevelAndLeavesItAsItWas) {
  open();
  hold(Key::Right, 20);
  wait(20);
  const world::World before = world;
  follow(code);
  choose("keep");
  EXPECT_TRUE(sees("'Gift' is now among your levels"));
  choose("resume");
  EXPECT_EQ(level().file.name, "Two Rooms");
  EXPECT_EQ(world.player.feet, before.player.feet);
  EXPECT_GT(world.clock, before.clock);
}

TEST_F(ALink, ThatComesAsASceneChangesWaitsForIt) {
  launch(ToTitle{TitleRow::Continue});
  click("levels");
  follow(code);
  EXPECT_TRUE(showing<ToShareCode>());
  choose("back");
  EXPECT_TRUE(showing<ToMap>());
}

TEST_F(ALink, IsPlayedOverTheEditorWhichWaits) {
  launch(ToEditor{});
  follow(code);
  choose("play");
  EXPECT_EQ(showing<ToTryOut>()->level.name, "Gift");
  EXPECT_TRUE(game().sceneStack().has<ToEditor>());
}

TEST_F(ALink, ItsLevelIsKeptAfterItsClearWithItsTimeAndEmber) {
  launch();
  follow(code);
  choose("play");
  reachWaystone();
  clearFromWaystone();
  const content::Record run = showing<ToLevelClear>()->run;
  choose("keep");
  choose("keep");
  launch();
  EXPECT_EQ(standingOfKept().fastest, run);
  EXPECT_TRUE(standingOfKept().ember);
}

TEST_F(ALink, APickedFileIsKeptAsItIsWithItsWaystone) {
  const std::string made = "# A comment.\nidentity = 'abc'\n" + text;
  launch();
  send(platform::FileEvent{"gift.toml", std::make_shared<const std::string>(made)});
  choose("play");
  reachWaystone();
  pause();
  choose("keep");
  EXPECT_EQ(files.at("/home/levels/gift.toml"), made);
  EXPECT_TRUE(standingOfKept().resume);
}

TEST_F(ALink, ADroppedFileTakesItsRecordsWithItWhenItIsKept) {
  open();
  reachWaystone();
  clearFromWaystone();
  launch();
  send(platform::FileDropEvent{kPath});
  choose("keep");
  EXPECT_TRUE(standingOfKept().cleared);
}

TEST_F(ALink, IsWhatShareGivesAndCanBePasted) {
  shareFromTheList("https://example.org/echoes-2/");
  EXPECT_EQ(machine.copied, "https://example.org/echoes-2/#level=" + code);
  EXPECT_TRUE(sees("Link copied"));
  launch(ToShareCode{});
  EXPECT_TRUE(sees("by A. Maker"));
}

TEST_F(ALink, GivesWayToTheCodeWhereThereIsNoAddress) {
  shareFromTheList("");
  EXPECT_EQ(machine.copied, code);
  EXPECT_TRUE(sees("Share code copied"));
}

}  // namespace
}  // namespace echoes::game
