#include "game/play/framing.hpp"

#include "content/level/room_frames.hpp"
#include "content/script/script_player.hpp"
#include "game/stages.hpp"
#include "support/handhelds.hpp"

namespace echoes::game {
namespace {

gfx::Camera cameraAt(const content::LevelFile& file, const gfx::Framing& framing) {
  return {gfx::rectOf(file.grid), gfx::kScreen, gfx::vecOf(framing.start.floor()), framing};
}

TEST(Framing, TheCameraOpensOnTheViewThatTheAuditChecksAndStaysThere) {
  for (const content::PackLevel& each : content::loadCampaign().levels) {
    const content::LevelFile& file = each.file.value();
    const std::vector<content::Room> rooms = roomsOf(file);
    const std::vector<content::RoomFrame> frames = framesOf(file, rooms);
    for (std::size_t room = 0; const gfx::Framing& framing : framingsOf(file, rooms)) {
      const world::Box view = frames[room++].view;
      gfx::Camera camera = cameraAt(file, framing);
      EXPECT_EQ(camera.view().corner(), gfx::pixelOf({view.left, view.top})) << each.id << room;
      for (int step = 0; step < 60; ++step) camera.follow(gfx::vecOf(framing.start.floor()), true, {});
      EXPECT_EQ(camera.view().corner(), gfx::pixelOf({view.left, view.top})) << each.id << room;
    }
  }
}

TEST(Framing, TheSpiritStaysInViewFarFromTheSolutionAndWithAnyFrame) {
  for (const content::PackLevel& each : content::loadCampaign().levels) {
    content::LevelFile file = each.file.value();
    const world::Level level(file.grid);
    const content::Script script = file.emberSolution.value_or(file.solution.value());
    for (const bool absurd : {false, true}) {
      if (absurd) file.roomFrames = {content::FrameOffset{-99, 99}, content::FrameOffset{99, -99}};
      const std::vector<gfx::Framing> framings = framingsOf(file, roomsOf(file));
      gfx::Camera camera = cameraAt(file, framings.front());
      content::ScriptPlayer player(level, script, makeWorld(level));
      int lost = 0;
      for (world::Events events; player.advance(events);) {
        const world::World& now = player.world();
        camera.setFraming(*std::ranges::find(framings, now.checkpoint.cell, &gfx::Framing::start));
        camera.follow(gfx::vecOf(now.player.feet), now.player.state != world::State::Air, {});
        if (!camera.view().grownBy(-4).contains(gfx::pixelOf(now.player.feet) - gfx::Pixel{0, 6})) ++lost;
      }
      EXPECT_EQ(lost, 0) << each.id;
    }
  }
}

class WholeMap : public InALevel {
 protected:
  /// The goal is far off screen.
  void openLargest() {
    std::string map;
    for (int row = 0; row < 510; ++row) map += row % 30 == 29 ? std::string(400, '#') + "\n" : ".\n";
    open("map = '''\n" + map + "P" + std::string(510, '.') + "G\n" + std::string(512, '#') + "\n'''");
  }
  /// The plan leaves the corners of the picture dark.
  [[nodiscard]] bool zoomedOut() {
    wait(30);
    const gfx::Image frame = picture();
    const int zoom = game().canvas().zoom();
    const gfx::Pixel corner = context().touch.stage.onCanvas({477, 200});
    return frame.at(corner.x * zoom, corner.y * zoom) == gfx::palette::kInk;
  }
};

TEST_F(WholeMap, TheHintKeyZoomsOutWhileLookingAndLettingGoComesBack) {
  openLargest();
  const world::World before = world;
  press(Key::Q);
  EXPECT_FALSE(zoomedOut());
  tap(Key::H);
  EXPECT_TRUE(zoomedOut());
  EXPECT_FALSE(sees("This level has no hints."));
  EXPECT_EQ(world, before);
  photograph("whole-largest");
  release(Key::Q);
  EXPECT_FALSE(zoomedOut());
}

TEST_F(WholeMap, APadDoesItWithTheRightStick) {
  launch(ToPlay{campaignLevel(content::loadCampaign(), 12)});
  send(platform::PadEvent{platform::PadButton::RightStickUp, true});
  tap(platform::PadButton::Select);
  EXPECT_TRUE(zoomedOut());
  photograph("whole-double-duty");
  tap(platform::PadButton::Select);
  EXPECT_FALSE(zoomedOut());
}

TEST_F(WholeMap, AFingerDoesItWithTwoTaps) {
  support::kUpright.become(machine);
  launch(ToPlay{campaignLevel(content::loadCampaign(), 21)});
  for (const Action action : {Action::Look, Action::Hint}) {
    finger(1, platform::FingerPhase::Down, control(action));
    finger(1, platform::FingerPhase::Up, control(action));
    wait(2);
  }
  EXPECT_TRUE(zoomedOut());
  photograph("whole-upright");
}

}  // namespace
}  // namespace echoes::game
