#include <random>

#include "game/menus.hpp"
#include "support/handhelds.hpp"

namespace echoes::game {
namespace {

using platform::FingerPhase;

class AFingerMonkey : public InTheMenus, public testing::WithParamInterface<int> {
 protected:
  static constexpr int kFingers = 3;

  int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }

  /// Most often on a control, if there are any.
  gfx::Pixel somewhere() {
    const std::span<const TouchButton> buttons = game().touchButtons();
    if (!buttons.empty() && below(4) > 0)
      return buttons[below(static_cast<int>(buttons.size()))].box.corner();
    return {below(game().viewport().canvas.width), below(game().viewport().canvas.height)};
  }

  void changeScreen() {
    // A frame in a page can be of any size, even none.
    const support::Handheld odd{"odd", {below(3) * below(200), below(3) * below(200)}, 1, {10, 10, 10, 10}};
    (below(4) == 0 ? odd : support::kHandhelds.at(below(support::kHandhelds.size()))).become(machine);
    wait();
    static_cast<void>(texts());
  }

  void act() {
    const int choice = below(100);
    const gfx::Pixel at = somewhere();
    if (choice < 2) {
      changeScreen();
    } else if (choice < 3) {
      send(platform::WindowEvent::Hidden);
      EXPECT_TRUE(context().controls.held().empty());
    } else if (choice < 40) {
      for (const FingerPhase phase : {FingerPhase::Down, FingerPhase::Up}) finger(0, phase, at);
      wait(below(25));
    } else {
      finger(below(kFingers), static_cast<FingerPhase>(below(4)), at);
    }
  }

 private:
  std::mt19937 random_{static_cast<unsigned>(GetParam())};
};

TEST_P(AFingerMonkey, BreaksNothingAndLeavesNothingHeld) {
  support::kSideways.become(machine);
  haveCleared(0);
  const auto replay = std::make_shared<const content::Replay>(replayOf(campaign.levels[0].file.value()));
  for (const Request& first :
       std::vector<Request>{ToPlay{campaignLevel(campaign, 0)}, ToMap{}, ToLevelSelect{}, ToOptions{},
                            ToActCard{}, ToEnding{}, ToReplay{.replay = replay}}) {
    start(first);
    for (int move = 0; move < 150 && !game().finished(); ++move) act();
    if (game().finished()) continue;
    for (int id = 0; id < kFingers; ++id) finger(id, FingerPhase::Cancel, {});
    EXPECT_TRUE(context().controls.held().empty());
    const ui::Form* form = game().sceneStack().form();
    EXPECT_TRUE(form == nullptr || !form->pressed());
  }
}

INSTANTIATE_TEST_SUITE_P(Seed, AFingerMonkey, testing::Range(1, 5));

}  // namespace
}  // namespace echoes::game
