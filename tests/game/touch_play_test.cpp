#include "game/stages.hpp"
#include "support/handhelds.hpp"

namespace echoes::game {
namespace {

using platform::Actions;
using platform::FingerPhase;
using world::EventKind;

/// Four screens wide and three high, with the spirit on a ledge at its foot.
std::string largeLevel() {
  const auto line = [](std::string start) {
    start.resize(119, start.back());
    return start + "#\n";
  };
  std::string map = line("#");
  for (int row = 0; row < 46; ++row) map += line("#.");
  return "name = \"Large\"\nmap = '''\n" + map + line("#.P.......G.") + line("#=") + line("#.") + line("#") +
         "'''\n";
}

class ByThumb : public InALevel {
 protected:
  ByThumb() { support::kSideways.become(machine); }

  void land(platform::FingerId id, Action action) { finger(id, FingerPhase::Down, control(action)); }
  void lift(platform::FingerId id, Action action) { finger(id, FingerPhase::Up, control(action)); }
  void tapOn(gfx::Pixel at) {
    finger(9, FingerPhase::Down, at);
    finger(9, FingerPhase::Up, at);
  }
  void tapOn(Action action) { tapOn(control(action)); }
  [[nodiscard]] Actions held() { return context().controls.held(); }
  [[nodiscard]] const Stage& stage() { return context().touch.stage; }
  [[nodiscard]] gfx::Pixel onPicture() { return stage().onCanvas({240, 135}); }
};

TEST_F(ByThumb, RunsJumpsAndCastsWithSeveralFingersAtOnce) {
  open();
  land(1, Action::Right);
  ASSERT_TRUE(waitUntil([this] { return x() >= 90; }));
  land(2, Action::Jump);
  land(3, Action::Cast);
  EXPECT_EQ(held(), (Actions{Action::Right, Action::Jump, Action::Cast}));
  EXPECT_TRUE(waitUntil([this] { return showing<ToLevelClear>() != nullptr; }));
  EXPECT_EQ(count(EventKind::Cast), 1);
  EXPECT_EQ(count(EventKind::Death), 0);
  EXPECT_TRUE(game().touchButtons().empty());
  EXPECT_EQ(held(), Actions{});
}

TEST_F(ByThumb, SlidesBetweenButtonsAndKeepsOneThatItDriftsOff) {
  open();
  land(1, Action::Left);
  finger(1, FingerPhase::Move, control(Action::Right));
  EXPECT_EQ(held(), Actions{Action::Right});
  finger(1, FingerPhase::Move, onPicture());
  EXPECT_EQ(held(), Actions{Action::Right});
  finger(1, FingerPhase::Move, control(Action::Down));
  EXPECT_EQ(held(), Actions{Action::Down});
  finger(1, FingerPhase::Move, control(Action::Respawn));
  lift(1, Action::Respawn);
  EXPECT_EQ(held(), Actions{});

  land(2, Action::Jump);
  finger(2, FingerPhase::Move, control(Action::Cast));
  finger(2, FingerPhase::Move, control(Action::Rewind));
  EXPECT_EQ(held(), Actions{Action::Cast});
  EXPECT_EQ(count(EventKind::Jump), 1);
  EXPECT_EQ(count(EventKind::Cast), 1);
}

TEST_F(ByThumb, HoldsAButtonUntilTheLastFingerLeavesIt) {
  open();
  land(1, Action::Right);
  land(2, Action::Right);
  lift(1, Action::Right);
  EXPECT_EQ(held(), Actions{Action::Right});
  finger(2, FingerPhase::Cancel, {});
  EXPECT_EQ(held(), Actions{});
}

TEST_F(ByThumb, HurriesRewindsAndRetries) {
  open();
  const world::Steps before = world.clock;
  land(1, Action::FastForward);
  wait(20);
  lift(1, Action::FastForward);
  EXPECT_GE(world.clock - before, 60);

  const world::Steps hurried = world.clock;
  land(1, Action::Rewind);
  wait(20);
  lift(1, Action::Rewind);
  land(1, Action::Right);
  EXPECT_LE(world.clock, hurried - 18);

  wait(20);
  lift(1, Action::Right);
  land(2, Action::Respawn);
  EXPECT_GT(x(), kStartX) << "it acts when the finger lifts";
  lift(2, Action::Respawn);
  EXPECT_EQ(x(), kStartX);
}

TEST_F(ByThumb, GetsAHintThatNamesTheControlInOneTap) {
  open();
  tapOn(Action::Hint);
  EXPECT_TRUE(sees("Press " + gfx::keyCap("Jump") + " before them."));
  EXPECT_TRUE(sees(gfx::keyCap("Hint") + " another"));
}

TEST_F(ByThumb, PausesOnlyIfItLiftsOnTheButton) {
  open();
  land(1, Action::Pause);
  finger(1, FingerPhase::Up, onPicture());
  land(1, Action::Pause);
  finger(1, FingerPhase::Cancel, control(Action::Pause));
  EXPECT_TRUE(showing<ToPlay>());
  tapOn(Action::Pause);
  EXPECT_TRUE(showing<ToPause>());
  EXPECT_TRUE(game().touchButtons().empty());
}

TEST_F(ByThumb, DropsThroughALedge) {
  open(largeLevel());
  const int before = world.player.feet.y;
  land(1, Action::Down);
  wait(40);
  EXPECT_EQ(world.player.feet.y - before, 2 * world::kTileSize);
}

TEST_F(ByThumb, LooksAroundByItsButtonOrByDraggingThePicture) {
  open(largeLevel());
  const auto looking = [this] { return sees("looking around"); };
  const std::size_t usual = game().touchButtons().size();
  land(1, Action::Look);
  EXPECT_TRUE(looking());
  ASSERT_EQ(game().touchButtons().size(), usual + 1);
  const gfx::Rect up = std::ranges::find_if(game().touchButtons(), &TouchButton::looksUp)->box;
  finger(2, FingerPhase::Down, up.corner());
  photograph("touch-looking");
  EXPECT_EQ(held(), (Actions{Action::Look, Action::Jump}));
  lift(1, Action::Look);
  wait(5);
  EXPECT_EQ(held(), Actions{});
  EXPECT_EQ(count(EventKind::Jump), 0);

  finger(3, FingerPhase::Down, onPicture());
  EXPECT_FALSE(looking()) << "a finger that only rests stops nothing";
  finger(3, FingerPhase::Move, onPicture() + gfx::Pixel{-80, 60});
  const world::Steps stopped = world.clock;
  wait(60);
  EXPECT_TRUE(looking());
  EXPECT_EQ(world.clock, stopped);
  const gfx::Rect shown = stage().picture;
  const int zoom = game().canvas().zoom();
  const auto showsSpirit = [&] {
    const gfx::Image level =
        picture().cropped({shown.x * zoom, shown.y * zoom, shown.width * zoom, shown.height * zoom});
    return std::ranges::count(level.pixels(), gfx::palette::kAmber[4]) > 0;
  };
  EXPECT_FALSE(showsSpirit());
  finger(3, FingerPhase::Up, onPicture());
  wait(60);
  EXPECT_FALSE(looking());
  EXPECT_TRUE(showsSpirit());
}

TEST_F(ByThumb, HoldsNothingOnceThePageIsHidden) {
  open();
  land(1, Action::Right);
  const gfx::Pixel right = control(Action::Right);
  send(platform::WindowEvent::Hidden);
  send(platform::WindowEvent::Shown);
  pick("resume");
  finger(1, FingerPhase::Move, right);
  EXPECT_EQ(held(), Actions{});
  land(1, Action::Left);
  EXPECT_EQ(held(), Actions{Action::Left});
}

TEST_F(ByThumb, HoldsNothingOnceTheScreenHasTurned) {
  open();
  land(1, Action::Right);
  support::kUpright.become(machine);
  wait();
  EXPECT_EQ(held(), Actions{});
  land(2, Action::Right);
  EXPECT_EQ(held(), Actions{Action::Right});
  EXPECT_GT(control(Action::Right).y, stage().picture.bottom());
}

TEST_F(ByThumb, NeitherChangesABindingNorIsChangedByOne) {
  open();
  platform::Bindings bindings;
  ASSERT_TRUE(bindings.keys.bind(Action::Cast, Key::Right));
  context().settings.setBindings(bindings);
  const gfx::Pixel jump = control(Action::Jump);
  tapOn(Action::Pause);
  for (const char* name : {"options", "keyboard", "left.0"}) pick(name);
  tapOn(jump);
  EXPECT_EQ(context().settings.bindings(), bindings);
  for (const char* name : {"back", "resume"}) pick(name);
  land(1, Action::Right);
  wait(10);
  EXPECT_GT(x(), kStartX);
  EXPECT_EQ(count(EventKind::Cast), 0);
}

TEST_F(ByThumb, HasItsControlsResizedAndSwappedForGood) {
  open();
  const int usual = game().touchButtons().front().box.width;
  EXPECT_LT(control(Action::Right).x, control(Action::Jump).x);
  tapOn(Action::Pause);
  for (const char* name : {"options", "touch", "touch-size", "left-handed", "back"}) pick(name);
  open();
  EXPECT_GT(game().touchButtons().front().box.width, usual);
  EXPECT_LT(control(Action::Jump).x, control(Action::Left).x);
  EXPECT_LT(control(Action::Left).x, control(Action::Right).x);
}

TEST_F(ByThumb, HurriesADemonstrationAndStopsItWithATap) {
  open();
  for (int hint = 0; hint < 3; ++hint) {
    tapOn(Action::Hint);
    wait(30);
  }
  ASSERT_TRUE(sees("tap to stop"));
  wait(40);
  photograph("touch-demonstration");
  tapOn(Action::FastForward);
  EXPECT_TRUE(sees("tap to stop"));
  tapOn(onPicture());
  EXPECT_TRUE(sees("Your turn."));
}

TEST_F(ByThumb, GivesADesktopControlsFromTheFirstTouchUntilTheNextKey) {
  machine = {};
  open();
  EXPECT_TRUE(game().touchButtons().empty());
  tapOn(gfx::Pixel{240, 135});
  land(1, Action::Right);
  EXPECT_EQ(held(), Actions{Action::Right});
  tap(Key::Z);
  EXPECT_TRUE(game().touchButtons().empty());
  EXPECT_EQ(held(), Actions{});
  EXPECT_EQ(stage().picture, gfx::kScreen);
}

class InTheHand : public ByThumb, public testing::WithParamInterface<support::Handheld> {
 protected:
  InTheHand() { GetParam().become(machine); }

  /// In points, from the screen's corner.
  [[nodiscard]] double points(int pixels) {
    return pixels * machine.screen().pointsPerPixel(game().viewport());
  }

  void expectInsideTheInsets(gfx::Rect box) {
    const auto [name, size, density, insets] = GetParam();
    EXPECT_GE(points(box.x), insets.left - .5);
    EXPECT_GE(points(box.y), insets.top - .5);
    EXPECT_LE(points(box.right()), size.width - insets.right + .5);
    EXPECT_LE(points(box.bottom()), size.height - insets.bottom + .5);
  }
};

TEST_P(InTheHand, EveryActionHasALargeControlThatCoversNothing) {
  open();
  for (const bool leftHanded : {false, true}) {
    for (int size = 1; size <= content::TouchSettings::kLargestSize; ++size) {
      SCOPED_TRACE(testing::Message() << "size " << size << ", left-handed " << leftHanded);
      settings().touch = {size, leftHanded};
      wait();
      if (leftHanded) photograph("left-handed-" + std::to_string(size) + "-" + std::string(GetParam().name));
      expectInsideTheInsets(stage().picture);
      EXPECT_GE(points(stage().picture.width), GetParam().size.width / 2);
      EXPECT_EQ(stage().picture.clippedTo(stage().room), stage().picture);
      Actions offered;
      for (const TouchButton& button : stage().buttons) {
        SCOPED_TRACE(nameOf(button.action));
        offered.add(button.action);
        EXPECT_GE(points(std::min(button.box.width, button.box.height)), 44);
        expectInsideTheInsets(button.box);
        EXPECT_TRUE(button.box.clippedTo(stage().room).empty());
        EXPECT_EQ(std::ranges::count_if(
                      stage().buttons,
                      [&](const TouchButton& other) { return !other.box.clippedTo(button.box).empty(); }),
                  1);
      }
      for (const Action action : platform::kAllActions) EXPECT_TRUE(offered.has(action)) << nameOf(action);
    }
  }
}

TEST_P(InTheHand, EveryWordInPlayIsLargeEnoughWholeAndClearOfTheControls) {
  const content::Pack campaign = content::loadCampaign();
  launch(ToPlay{campaignLevel(campaign, 0)}, campaign);
  land(1, Action::Right);
  wait(40);
  tapOn(Action::Cast);
  wait(40);
  photograph("play-" + std::string(GetParam().name));
  EXPECT_TRUE(sees(gfx::keyCap("Jump") + " to jump."));
  for (const DrawnText& text : texts()) {
    SCOPED_TRACE(text.line);
    // Type is measured by its body, of which a capital takes seven tenths.
    EXPECT_GE(points(text.box.height) / .7, 12 - 1e-6);
    EXPECT_FALSE(text.line.ends_with("…"));
    expectInsideTheInsets(text.box);
    for (const TouchButton& button : game().touchButtons()) {
      const gfx::Rect shared = text.box.clippedTo(button.box);
      EXPECT_TRUE(shared.empty() || shared == text.box);
    }
  }
}

TEST_P(InTheHand, TheLongestHintAndALongWarningAreWhole) {
  std::string longest;
  for (const content::PackLevel& level : content::loadCampaign().levels) {
    std::vector<std::string> hints = level.file.value().emberHints;
    for (const auto& room : level.file.value().roomHints) hints.insert(hints.end(), room.begin(), room.end());
    for (const std::string& hint : hints) {
      if (hint.size() > longest.size()) longest = hint;
    }
  }
  open(edited("Press {jump} before them.", longest));
  settings().touch.size = content::TouchSettings::kLargestSize;
  settings().timer = true;
  wait();
  tapOn(Action::Hint);
  const std::string warning =
      "Your progress is not saved yet, since this browser's storage is full. The game keeps trying.";
  context().warn(warning);
  wait(30);
  photograph("hint-" + std::string(GetParam().name));
  EXPECT_TRUE(sees(longest));
  EXPECT_TRUE(sees(warning));
  for (const DrawnText& text : texts()) {
    expectInsideTheInsets(text.box);
    EXPECT_TRUE(text.line == "Two Rooms" || text.box.clippedTo(stage().hud()).empty()) << text.line;
  }
}

INSTANTIATE_TEST_SUITE_P(On, InTheHand, testing::ValuesIn(support::kHandhelds),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace echoes::game
