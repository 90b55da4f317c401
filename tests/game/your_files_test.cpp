#include <gmock/gmock.h>

#include "game/menus.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::game {
namespace {

class YourFiles : public InTheMenus {
 protected:
  void openMenu() {
    start(ToOptions{});
    context().transfers.downloads = "/downloads";
    choose("files");
  }
  void arrive(std::string name, std::string bytes) {
    send(platform::FileEvent{std::move(name), std::make_shared<const std::string>(std::move(bytes))});
    settle();
  }
  void openFileActions(const ToLevelSelect& list) {
    start(list);
    context().transfers.downloads = "/downloads";
    enter(Key::Enter);
    choose("file");
  }

  const std::string oneLevel =
      storage::zipOf(std::vector<storage::NamedFile>{{"levels/oak.toml", strollNamed("Oak")}});
};

TEST_F(YourFiles, AreBackedUpAndRestoredWithAPad) {
  haveCleared(0);
  files.put("/home/levels/oak.toml", strollNamed("Oak"));
  start(ToTitle{TitleRow::Options});
  context().transfers.downloads = "/downloads";
  enter(Pad::South);
  enter(Pad::South, Pad::Down, Pad::South);
  enter(Pad::South);
  ASSERT_EQ(files.list("/downloads").size(), 1U);
  const storage::Path zip = files.list("/downloads").front();
  EXPECT_TRUE(sees("Saved as " + zip.string()));

  for (const char* name : {"save.toml", "save.toml.bak", "levels/oak.toml"})
    files.remove(storage::Path(kHome) / name);
  wait(20);
  ASSERT_FALSE(progress().of("ash").cleared());
  enter(Pad::Down, Pad::South);
  EXPECT_EQ(widget("file.0").label, zip.filename());
  enter(Pad::South);
  enter(Pad::South);
  EXPECT_TRUE(sees("1 level was added."));
  enter(Pad::South);
  EXPECT_TRUE(showing<ToTitle>());
  EXPECT_TRUE(progress().of("ash").cleared());
  EXPECT_EQ(files.at("/home/levels/oak.toml"), strollNamed("Oak"));
}

TEST_F(YourFiles, ADroppedZipAsksFirstAndIsNotCalledRestoredUntilItIsStored) {
  start(ToEditor{});
  files.put("/desk/b.zip", oneLevel);
  send(platform::FileDropEvent{"/desk/b.zip"});
  settle();
  EXPECT_FALSE(files.has("/home/levels/oak.toml"));
  files.capacity = files.bytesUsed();
  choose("restore");
  EXPECT_TRUE(sees("It is not all stored yet"));
  files.mend();
  wait(150);
  EXPECT_TRUE(sees("1 level was added."));
  choose("back");
  EXPECT_TRUE(showing<ToEditor>());
}

TEST_F(YourFiles, WhatCannotBeOpenedSaysWhy) {
  start();
  arrive("b.zip", oneLevel.substr(0, 60));
  EXPECT_TRUE(sees("'b.zip' cannot be opened: it is damaged or cut short."));
  choose("back");
  send(platform::FileEvent{"film.mkv"});
  EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("film.mkv: it cannot be read")));
}

TEST_F(YourFiles, SeveralThatComeAtOnceAreOfferedInTurn) {
  start();
  arrive("oak.toml", strollNamed("Oak"));
  arrive("yew.toml", strollNamed("Yew"));
  EXPECT_TRUE(sees("oak.toml"));
  choose("keep");
  choose("keep");
  EXPECT_EQ(files.list("/home/levels"),
            (std::vector<storage::Path>{"/home/levels/oak.toml", "/home/levels/yew.toml"}));
}

TEST_F(YourFiles, ALevelGoesOutBesideAFileOfItsName) {
  files.put("/home/levels/oak.toml", strollNamed("Oak"));
  files.put("/downloads/oak.toml", "another");
  openFileActions({"levels/oak.toml"});
  choose("download");
  EXPECT_EQ(files.at("/downloads/oak.toml"), "another");
  EXPECT_EQ(files.at("/downloads/oak-2.toml"), strollNamed("Oak"));
}

TEST_F(YourFiles, ADeletedLevelComesBackWithItsRecordsWhichNoOtherHasTaken) {
  const ChosenLevel oak{support::valueOf(content::parseLevel(strollNamed("Oak"), "oak.toml")),
                        "/home/levels/oak.toml"};
  files.put(oak.path, strollNamed("Oak"));
  start();
  recordsOf(context(), oak).clear(clearOf(replayOf(oak.file)).value(), replayOf(oak.file));
  openFileActions({"levels/oak.toml"});
  choose("delete");
  enter(Key::Enter);
  EXPECT_TRUE(files.has(oak.path));
  choose("delete");
  choose("delete-it");
  EXPECT_FALSE(files.has(oak.path));
  EXPECT_EQ(layout().find("card.2"), nullptr) << "only New level and New pack are left";

  ChosenLevel other = oak;
  other.file.grid.set({1, 1}, world::Tile::Torch);
  files.put(other.path, printLevel(other.file));
  EXPECT_FALSE(recordsOf(context(), other).standing().cleared);

  openMenu();
  choose("deleted");
  choose("file.0");
  EXPECT_EQ(layout().find("deleted"), nullptr);
  EXPECT_TRUE(recordsOf(context(), {oak.file, "/home/levels/oak-2.toml"}).standing().cleared);
}

TEST_F(YourFiles, AReplayGoesOutComesInAndIsDeleted) {
  haveCleared(0);
  openFileActions({"ash", SelectPurpose::Watch});
  choose("file.0");
  choose("download");
  const std::string text = files.at("/downloads/ash.fastest.toml");
  EXPECT_EQ(text, files.at("/home/replays/ash.fastest.toml"));

  start(ToLevelSelect{"ash", SelectPurpose::Watch});
  arrive("ash.fastest.toml", text);
  choose("keep");
  EXPECT_EQ(files.at("/home/replays/ash.toml"), text);
  enter(Key::Down, Key::Enter);
  choose("file");
  choose("delete");
  choose("delete-it");
  EXPECT_EQ(files.list("/home/replays").size(), 3U);
  EXPECT_EQ(files.at("/home/deleted/replays/ash.toml"), text);
}

TEST_F(YourFiles, TheDownloadsAreListedNewestFirstAPageAtATime) {
  for (const char letter : std::string_view("abcdefg"))
    files.put(std::string("/downloads/") + letter + ".toml", "");
  files.put("/downloads/film.mkv", "");
  openMenu();
  choose("open-file");
  EXPECT_EQ(widget("file.0").label, "g.toml");
  choose("older");
  EXPECT_EQ(widget("file.6").label, "a.toml");
}

}  // namespace
}  // namespace echoes::game
