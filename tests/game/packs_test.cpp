#include "support/packs.hpp"

#include <gmock/gmock.h>

#include "game/menus.hpp"
#include "game/pack_order.hpp"
#include "storage/assets/png_image.hpp"

namespace echoes::game {
namespace {

class WithAPack : public InTheMenus {
 protected:
  void dropZip(const std::vector<storage::NamedFile>& zipped) {
    send(platform::FileEvent{"grove.zip", std::make_shared<const std::string>(storage::zipOf(zipped))});
    settle();
  }
  /// Expects a card that tells this, and goes on from it.
  void readCard(std::string_view words) {
    ASSERT_NE(showing<ToPackStory>(), nullptr) << words;
    enter(Key::Enter);
    EXPECT_TRUE(sees(words)) << words;
    enter(Key::Enter);
  }
  void walkOn() {
    hold(Key::Right, 70);
    wait(230);
    settle();
  }
  void clearAsh(const std::vector<storage::NamedFile>& zipped = support::smallPack()) {
    start();
    dropZip(zipped);
    choose("add");
    readCard("It began.");
    EXPECT_EQ(playing(), "Ash");
    walkOn();
  }
};

TEST_F(WithAPack, APlayerIsToldItsStoryItsActsAndItsEndingWithItsOwnTotals) {
  clearAsh();
  readCard("It went on.");
  EXPECT_EQ(playing(), "Birch");
  walkOn();
  readCard("Levels 2 / 2");
  ASSERT_NE(showing<ToLevelSelect>(), nullptr);
  EXPECT_EQ(widget("total.cleared").label, "2 / 2");
  photograph("pack-card");
  choose("card.0");
  choose("ending");
  readCard("It ended.");
}

TEST_F(WithAPack, ContinueLeadsToTheNextLevelInALaterRun) {
  clearAsh();
  start(ToLevelSelect{"levels/grove"});
  EXPECT_EQ(widget("total.cleared").label, "1 / 2");
  choose("card.0");
  choose("play");
  readCard("It went on.");
  EXPECT_EQ(playing(), "Birch");
}

TEST_F(WithAPack, ItsArtAndColoursApplyToItAndToNothingElse) {
  std::vector<storage::NamedFile> zipped = support::smallPack();
  zipped.push_back(
      {"grove/assets/sprites/spike.png", storage::pngOf(gfx::Image(16, 16, gfx::rgb(0xff00ff)))});
  const auto wearsItsLook = [this] {
    const bool tinted = context().art.tints() != base::Tints{};
    EXPECT_EQ(context().art.overrideOf("spike") != nullptr, tinted);
    return tinted;
  };
  clearAsh(zipped);
  EXPECT_TRUE(wearsItsLook());
  send(platform::FileEvent{
      "r.toml", std::make_shared<const std::string>(printReplay(replayOf(campaign.levels[0].file.value())))});
  settle();
  choose("watch");
  EXPECT_FALSE(wearsItsLook());
  enter(Key::Escape);
  EXPECT_TRUE(wearsItsLook());
  enter(Key::Escape);
  enter(Key::Escape);
  EXPECT_TRUE(wearsItsLook());
  enter(Key::Up);
  EXPECT_FALSE(wearsItsLook());
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(WithAPack, ANewerVersionAsksAndKeepsTheProgressOfALevelThatWasEditedAndRenumbered) {
  clearAsh();
  std::vector<storage::NamedFile> newer = support::smallPack("grove-2/", 2);
  newer[1] = {"grove-2/2-ash.toml", support::walkNamed("Ash", 2)};
  newer.push_back({"grove-2/1-new.toml", support::walkNamed("New", 6)});
  start();
  dropZip(newer);
  EXPECT_TRUE(sees("It is newer than the one that you have."));
  EXPECT_TRUE(files.has("/home/levels/grove/1-ash.toml"));
  choose("replace");
  EXPECT_FALSE(files.has("/home/levels/grove/1-ash.toml"));
  const SharedPack pack = playedPack(context(), "/home/levels/grove");
  EXPECT_EQ(totalsOf(context(), *pack).levels, 3);
  EXPECT_TRUE(progress().of(pack->known.at(1).key).cleared());
  EXPECT_FALSE(progress().of(pack->known.at(0).key).cleared());

  start();
  dropZip(newer);
  EXPECT_TRUE(sees("You have it already."));
  choose("back");
  dropZip(support::smallPack());
  EXPECT_TRUE(sees("It is older than the one that you have."));
  choose("add");
  EXPECT_TRUE(files.has("/home/levels/grove-2/1-ash.toml") && files.has("/home/levels/grove/2-ash.toml"));
}

TEST_F(WithAPack, ASecondCopyBeginsWithItsStoryAndHasACardOfItsOwn) {
  clearAsh();
  start();
  dropZip(support::smallPack("grove/", 2));
  choose("add");
  readCard("It began.");
  start(ToLevelSelect{});
  EXPECT_TRUE(sees("Grove (2)"));
}

TEST_F(WithAPack, ItIsOfferedUnderItsTranslatedTitleWhichFitsItsCardHoweverLong) {
  machine.systemLanguages = {"de"};
  std::vector<storage::NamedFile> zipped = support::smallPack();
  zipped.push_back(
      {"grove/languages/de.po", "msgid \"Grove\"\nmsgstr \"Hain " + std::string(200, 'w') + "\"\n"});
  start();
  dropZip(zipped);
  EXPECT_THAT(widget("title").label, testing::StartsWith("Hain"));
  choose("add");
  enter(Key::Enter);
  EXPECT_TRUE(sees("Hain w"));
  for (const DrawnText& text : texts()) EXPECT_EQ(text.box.clippedTo(gfx::kScreen), text.box) << text.line;
}

TEST_F(WithAPack, AZipThatLeadsOutOfItsFolderWritesNothing) {
  start();
  const std::size_t before = files.bytesUsed();
  std::vector<storage::NamedFile> zipped = support::smallPack();
  zipped.push_back({"grove/../../save.toml", "x"});
  dropZip(zipped);
  EXPECT_TRUE(sees("would lie outside your folder"));
  EXPECT_EQ(files.bytesUsed(), before);
}

TEST_F(WithAPack, DeletedItWaitsWithItsRecords) {
  clearAsh();
  start(ToLevelSelect{"levels/grove"});
  for (const char* button : {"card.0", "file", "delete", "delete-it"}) choose(button);
  EXPECT_EQ(context().levels.ownPacks().size(), 1U);
  EXPECT_TRUE(files.has("/home/deleted/packs/grove/deep/1-birch.toml"));
  dropZip(support::smallPack());
  choose("add");
  readCard("It went on.");
}

TEST_F(WithAPack, ReplacedAndThenDeletedEachVersionIsOneEntryAndTheLatestComesBackWithItsRecords) {
  clearAsh();
  start();
  dropZip(support::smallPack("grove/", 2));
  choose("replace");
  start(ToLevelSelect{"levels/grove"});
  for (const char* button : {"card.0", "file", "delete", "delete-it"}) choose(button);
  start(ToFiles{});
  choose("deleted");
  EXPECT_EQ(widget("file.1").label, "grove");
  EXPECT_EQ(layout().find("file.2"), nullptr);
  choose("file.0");
  const SharedPack pack = playedPack(context(), "/home/levels/grove-2");
  EXPECT_EQ(pack->cover.version, 2);
  EXPECT_EQ(totalsOf(context(), *pack).levels, 2);
  EXPECT_EQ(totalsOf(context(), *pack).cleared, 1);
}

}  // namespace
}  // namespace echoes::game
