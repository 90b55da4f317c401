#include <gmock/gmock.h>

#include "game/stages.hpp"

namespace echoes::game {
namespace {

using platform::WindowEvent;

/// Stands for an editor with unsaved work, which it hands over as it is destroyed.
class WorkInHand final : public Scene {
 public:
  explicit WorkInHand(Context& context) : context_(context) {}
  ~WorkInHand() override { ++context_.settings.values().scale; }

  void handle(const Input& /*input*/) override {}
  void step(const platform::StepInput& /*input*/) override {}
  void draw(gfx::Canvas& /*canvas*/, float /*fraction*/) const override {}
  bool agreesToClose() override { return false; }

 private:
  Context& context_;
};

class Quitting : public InALevel {
 protected:
  void closeWithTheDiskFull() {
    open();
    files.capacity = files.bytesUsed();
    reachWaystone();
    send(WindowEvent::CloseAsked);
    wait(300);
  }
  /// As the next start would find it.
  [[nodiscard]] bool waystoneIsStored() {
    open();
    return x() == kWaystoneX;
  }
};

TEST_F(Quitting, AnOrderAsksNoSceneAndStoresWhatEachHandsOver) {
  makeEditor = [](Context& context, const ToEditor& /*request*/) -> std::unique_ptr<Scene> {
    return std::make_unique<WorkInHand>(context);
  };
  launch(ToEditor{});
  send(WindowEvent::CloseAsked);
  EXPECT_FALSE(game().finished());
  send(WindowEvent::QuitOrdered);
  EXPECT_TRUE(game().finished());
  launch();
  EXPECT_EQ(settings().scale, 3);
}

TEST_F(Quitting, WithTheDiskFullAsksAndEndsOnceItIsFreed) {
  closeWithTheDiskFull();
  send(WindowEvent::CloseAsked);
  EXPECT_FALSE(game().finished());
  EXPECT_TRUE(sees("is not saved yet"));
  photograph("quit-not-saved");
  files.mend();
  wait(300);
  EXPECT_TRUE(game().finished());
  EXPECT_TRUE(waystoneIsStored());
}

TEST_F(Quitting, TheFirstAnswerLosesNothing) {
  closeWithTheDiskFull();
  tap(Key::Enter);
  settle();
  ASSERT_TRUE(showing<ToTitle>());
  choose("quit");
  EXPECT_FALSE(game().finished());
  choose("stay");
  files.mend();
  choose("quit");
  EXPECT_TRUE(game().finished());
  EXPECT_TRUE(waystoneIsStored());
}

TEST_F(Quitting, ThePlayerMayGiveUpAndTheTerminalIsTold) {
  closeWithTheDiskFull();
  choose("lose");
  EXPECT_TRUE(game().finished());
  game().close();
  EXPECT_THAT(warnings.back(), testing::HasSubstr("could not be saved"));
}

TEST_F(Quitting, AnyFailingWriteIsAskedAboutWithItsCause) {
  open();
  context().writes.post("replay", [] {
    throw storage::FileError(storage::FileAction::Write, "/home/replays/a.toml",
                             std::errc::no_space_on_device);
  });
  send(WindowEvent::CloseAsked);
  settle();
  EXPECT_TRUE(sees("a.toml: the disk is full"));
  photograph("quit-with-cause");
  send(WindowEvent::QuitOrdered);
  EXPECT_TRUE(game().finished());
}

TEST_F(Quitting, AListenerThatThrowsDoesNotCostTheStepItWasToldOf) {
  open();
  GameSetup setup{.first = ToPlay{level()}, .campaign = {}};
  setup.listeners.step = [](const world::World& /*world*/, const world::Events& happened) {
    if (std::ranges::count(happened, world::EventKind::Waystone, &world::Event::kind) > 0)
      throw std::runtime_error("the pipe is closed");
  };
  launch();
  const auto playUntilItThrows = [&] {
    storage::Stores stores(files, kHome);
    stores.settings.values().assists.harmlessSpikes = true;
    Game traced(machine, stores, setup, makeEditor);
    machine.press(Key::Right);
    for (int frame = 0; frame < 600; ++frame, machine.time += std::chrono::milliseconds(17)) traced.update();
  };
  EXPECT_THAT(playUntilItThrows, testing::ThrowsMessage<std::runtime_error>("the pipe is closed"));
  EXPECT_TRUE(waystoneIsStored());
}

using AnUnknownPad = InALevel;

TEST_F(AnUnknownPad, IsAnnouncedWithWhereToChangeItsButtons) {
  open();
  send(platform::UnknownPadEvent{});
  settle();
  EXPECT_TRUE(sees("Options, under Gamepad"));
  photograph("unknown-pad");
}

}  // namespace
}  // namespace echoes::game
