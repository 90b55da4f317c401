#include "content/share/share_code.hpp"
#include "game/menus.hpp"

namespace echoes::game {
namespace {

using TheTitle = InTheMenus;
using AShareCode = InTheMenus;
using AnActCard = InTheMenus;

TEST_F(TheTitle, AsksForAPressAndThenBeginsWithTheFirstActsCard) {
  start();
  EXPECT_FALSE(sees("Begin"));
  enter(Key::Z, Key::Escape);
  for (const std::string_view row : {"Begin", "Share code"}) EXPECT_TRUE(sees(row)) << row;
  enter(Key::Z);
  ASSERT_TRUE(showing<ToActCard>());
  EXPECT_EQ(showing<ToActCard>()->campaignIndex, 0U);
}

TEST_F(TheTitle, ContinuesAtTheNextLevelWithAPad) {
  haveCleared(0);
  start();
  enter(Pad::Start);
  EXPECT_TRUE(sees("Continue"));
  EXPECT_TRUE(sees("Birch"));
  enter(Pad::South);
  EXPECT_EQ(playing(), "Birch");
}

TEST_F(TheTitle, LeadsEverywhereAndBackWithTheMouse) {
  start();
  click({5, 5});
  settle();
  const auto visit = [this]<typename To>(std::string_view row, const To& /*scene*/) {
    choose(row);
    EXPECT_TRUE(showing<To>()) << row;
    click({5, 5}, platform::MouseButton::Right);
    settle();
    EXPECT_TRUE(showing<ToTitle>()) << row;
  };
  visit("levels", ToMap{});
  visit("replays", ToLevelSelect{});
  visit("options", ToOptions{});
  visit("share-code", ToShareCode{});
  visit("credits", ToCredits{});
  choose("quit");
  EXPECT_TRUE(game().finished());
}

TEST_F(TheTitle, ReachesBothColumnsAndQuitWithDirections) {
  start(ToTitle{TitleRow::Continue});
  enter(Pad::Right, Pad::Down, Pad::South);
  EXPECT_TRUE(showing<ToShareCode>());
  enter(Key::Escape, Key::Left, Key::Down, Key::Enter);
  EXPECT_TRUE(showing<ToOptions>());
  enter(Key::Escape, Key::Down, Key::Enter);
  EXPECT_TRUE(game().finished());
}

TEST_F(TheTitle, OpensTheEditorAtOnceOnlyIfThereIsNoLevelToChoose) {
  start(ToTitle{TitleRow::Editor});
  enter(Key::Enter);
  EXPECT_TRUE(showing<ToEditor>());
  files.put("/home/levels/mine.toml", strollNamed("Mine"));
  start(ToTitle{TitleRow::Editor});
  enter(Key::Enter);
  enter(Key::Right, Key::Enter);
  ASSERT_TRUE(showing<ToEditor>());
  EXPECT_EQ(showing<ToEditor>()->file, "/home/levels/mine.toml");
}

std::string codeOfAGift() {
  return support::valueOf(
      content::makeShareCode(support::valueOf(content::parseLevel(strollNamed("Gift"), "g.toml"))));
}

TEST_F(AShareCode, PastedOnTheTitleIsPlayed) {
  start();
  pasteWithKeys("try this: " + codeOfAGift() + "\n");
  EXPECT_TRUE(sees("✓ Checked: it can be won."));
  enter(Key::Enter);
  EXPECT_EQ(playing(), "Gift");
}

TEST_F(AShareCode, ThatIsDamagedIsRefusedAndAPadCanPasteAnother) {
  machine.copied = codeOfAGift().substr(0, 60);
  start(ToShareCode{});
  EXPECT_TRUE(sees("That cannot be played:"));
  machine.copied = codeOfAGift();
  enter(Pad::South);
  enter(Pad::South);
  EXPECT_EQ(playing(), "Gift");
}

TEST_F(AShareCode, CanBeKeptAmongThePlayersLevels) {
  start(ToShareCode{codeOfAGift()});
  files.readOnly = true;
  choose("keep");
  EXPECT_EQ(warnings.size(), 1U);
  files.mend();
  choose("keep");
  ASSERT_TRUE(showing<ToLevelSelect>());
  enter(Key::Enter, Key::Enter);
  EXPECT_EQ(playing(), "Gift");
}

TEST_F(AnActCard, TellsItsStoryAPageAtATimeAndThenOpensTheLevel) {
  start(ToActCard{0});
  EXPECT_FALSE(sees("Four."));
  wait(450);
  EXPECT_TRUE(sees("Grove"));
  EXPECT_TRUE(sees("Four."));
  enter(Pad::South, Pad::South);
  EXPECT_TRUE(sees("Five."));
  click({5, 5});
  settle();
  EXPECT_EQ(playing(), "Ash");
}

TEST_F(AnActCard, NeedsNoStory) {
  start(ToActCard{4});
  enter(Key::Enter);
  EXPECT_EQ(playing(), "Elm");
}

class TheEnding : public InTheMenus {
 protected:
  void haveClearedAll(bool firstEmber) {
    for (std::size_t index = 0; index < campaign.levels.size(); ++index)
      haveCleared(index, index > 0 || firstEmber);
  }
};

TEST_F(TheEnding, OutlastsAStrayPressSumsTheJourneyAndLeadsThroughTheCreditsToTheMap) {
  haveClearedAll(false);
  start(ToEnding{});
  enter(Key::Enter);
  wait(60);
  EXPECT_TRUE(sees("The great lantern burns again, and the mountain has its morning."));
  wait(2000);
  for (const std::string_view total : {"5:05", "5 / 5", "4 / 5", "Casts (par 5)"})
    EXPECT_TRUE(sees(total)) << total;
  click({5, 5});
  settle();
  ASSERT_TRUE(showing<ToCredits>());
  EXPECT_TRUE(sees("The Echoes project"));
  wait(2000);
  EXPECT_TRUE(sees("Thank you for playing."));
  enter(Pad::South);
  EXPECT_TRUE(showing<ToMap>());
}

TEST_F(TheEnding, ComesAgainOnceWithTheLastEmberWhereverThatIsFound) {
  haveClearedAll(false);
  const ChosenLevel first = campaignLevel(campaign, 0);
  start(ToPlay{first});
  context().progress.teach(kLanternLit);
  hold(Key::Right, 300);
  wait(250);
  ASSERT_TRUE(showing<ToEnding>());
  enter(Key::Escape, Key::Escape);
  wait(150);
  EXPECT_TRUE(sees("The crown of embers is yours, wherever you go."));
  start();
  EXPECT_TRUE(std::holds_alternative<ToPlay>(afterLevel(context(), first).value()));
}

TEST_F(TheEnding, WithEveryEmberCrownsTheSpiritInEveryLevel) {
  const auto spiritInALevel = [this] {
    start(ToPlay{campaignLevel(campaign, 1)});
    return picture();
  };
  haveClearedAll(false);
  const gfx::Image bare = spiritInALevel();
  EXPECT_TRUE(bare == spiritInALevel());
  haveCleared(0);
  EXPECT_FALSE(bare == spiritInALevel());
}

}  // namespace
}  // namespace echoes::game
