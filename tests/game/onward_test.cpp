#include "game/pack_order.hpp"
#include "game/stages.hpp"
#include "support/handhelds.hpp"

namespace echoes::game {
namespace {

/// In the first of two levels of a pack.
class AfterAClear : public InALevel {
 protected:
  void clearFirst() {
    const auto chosen = [this](const std::string& name) {
      const std::string text = edited("Two Rooms", name);
      const std::string path = "/home/levels/" + name + ".toml";
      files.put(path, text);
      return ChosenLevel{support::valueOf(content::parseLevel(text, path)), path};
    };
    const PlayedPack pack{
        .acts = {{}}, .levels = {chosen("First"), chosen("Second")}, .actOfLevel = {0, 0}, .known = {{}, {}}};
    launch(ToPlay{levelOfPack(std::make_shared<const PlayedPack>(pack), 0)});
    reachWaystone();
    runUntil(world::EventKind::Clear);
  }
  void arriveIn(std::string_view name) {
    ASSERT_TRUE(waitUntil([&] { return showing<ToPlay>() && level().file.name == name; }));
    settle();
  }
};

TEST_F(AfterAClear, TheNextLevelComesByItselfWithTheResultAndOneKeyGoesBack) {
  clearFirst();
  arriveIn("Second");
  for (const std::string_view words : {"First is clear", "★ par", "◆ found", "{respawn} play it again"})
    EXPECT_TRUE(sees(words)) << words;
  photograph("onward");
  tap(Key::R);
  arriveIn("First");
  EXPECT_EQ(x(), kStartX);
  EXPECT_FALSE(sees("First is clear"));
}

TEST_F(AfterAClear, OneTouchGoesBack) {
  for (const support::Handheld& phone : {support::kSideways, support::kUpright}) {
    phone.become(machine);
    clearFirst();
    arriveIn("Second");
    // The first level was played with keys, which put the controls away.
    finger(1, platform::FingerPhase::Down, {240, 100});
    finger(1, platform::FingerPhase::Up, {240, 100});
    wait(20);
    const gfx::Pixel retry = control(Action::Respawn);
    finger(1, platform::FingerPhase::Down, retry);
    photograph("onward-" + std::string(phone.name));
    finger(1, platform::FingerPhase::Up, retry);
    arriveIn("First");
  }
}

TEST_F(AfterAClear, OnceTheNextLevelIsBegunTheKeyRetriesItsRoom) {
  clearFirst();
  arriveIn("Second");
  hold(Key::Right, 5);
  EXPECT_FALSE(sees("{respawn} play it again"));
  tap(Key::R);
  wait(120);
  EXPECT_EQ(level().file.name, "Second");
  EXPECT_FALSE(sees("First is clear"));
}

TEST_F(AfterAClear, AKeyStillDownFromTheGoalKeepsTheWayBack) {
  clearFirst();
  press(Key::Left);
  arriveIn("Second");
  wait(30);
  release(Key::Left);
  tap(Key::R);
  arriveIn("First");
}

TEST_F(AfterAClear, PausingAtTheGoalOffersARaceAndAReplay) {
  clearFirst();
  tap(Key::Escape);
  wait(120);
  ASSERT_TRUE(showing<ToLevelClear>());
  EXPECT_TRUE(sees("Watch your best"));
  choose("race");
  EXPECT_EQ(level().file.name, "First");
  EXPECT_TRUE(sees("The moth flies your best run."));
}

TEST_F(AfterAClear, TheLastLevelOfAPackLeadsToItsEnding) {
  clearFirst();
  arriveIn("Second");
  reachWaystone();
  runUntil(world::EventKind::Clear);
  ASSERT_TRUE(waitUntil([this] { return showing<ToPackStory>() != nullptr; }));
  EXPECT_EQ(showing<ToPackStory>()->part, ToPackStory::Part::Ending);
  wait(120);
  EXPECT_TRUE(sees("The End"));
}

}  // namespace
}  // namespace echoes::game
