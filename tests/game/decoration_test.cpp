#include <algorithm>
#include <string>

#include "base/decor_kinds.hpp"
#include "game/play/level_decor.hpp"
#include "game/select/level_picture.hpp"
#include "game/stages.hpp"
#include "gfx/decor/decor_art.hpp"
#include "gfx/decor/keepers.hpp"

namespace echoes::game {
namespace {

std::string twoRoomsWith(const std::string& keys) { return std::string(kTwoRooms) + keys; }

content::LevelFile decoratedRooms(const std::string& keys) {
  return support::valueOf(content::parseLevel(twoRoomsWith(keys), "rooms.toml"));
}

TEST_F(InALevel, ASignIsReadOnlyFromNearby) {
  open(twoRoomsWith("decor = [{ kind = 'sign', at = [5, 5], text = 'Try {jump} {0} %s' }]"));
  EXPECT_FALSE(sees("Try"));
  hold(Key::Right, 24);
  wait(30);
  EXPECT_TRUE(sees("Try {jump} {0} %s"));
  hold(Key::Left, 30);
  wait(40);
  EXPECT_FALSE(sees("Try"));
}

TEST_F(InALevel, TheLongestSignIsWholeAndOnScreenAtEitherSize) {
  std::string words;
  for (int count = 0; count < 19; ++count) words += "keepers ";
  open(twoRoomsWith("decor = [{ kind = 'sign', at = [1, 5], text = '" + words + "are gone' }]"));
  for (const int size : {1, 2}) {
    settings().captionSize = size;
    wait();
    EXPECT_TRUE(sees(words + "are gone"));
    for (const DrawnText& text : texts()) EXPECT_EQ(text.box.clippedTo(gfx::kScreen), text.box) << text.line;
  }
}

TEST_F(InALevel, KeepersTouchNothingOfThePlayersWorld) {
  open();
  wait(400);
  const world::World alone = world;
  open(twoRoomsWith("keepers = [{ at = [10, 5], walk = 'press cast, then hold right until cleared' }]"));
  wait(400);
  EXPECT_EQ(world, alone);
}

TEST(Keepers, EachCastIsAFurtherKeeper) {
  const gfx::LevelDecor decor = decorOf(decoratedRooms(
      "keepers = [{ at = [9, 5], walk = 'hold right for 9, then press cast, then hold down for 9999' }]"));
  const std::vector<gfx::KeeperTrack>& tracks = decor.scenes.at(0).tracks;
  ASSERT_EQ(tracks.size(), 2);
  EXPECT_EQ(tracks[0].poses.size(), kLongestKeeperWalk + 1);
  EXPECT_TRUE(tracks[0].poses.back().seated);
  EXPECT_EQ(tracks[1].begins, 10);
  EXPECT_EQ(tracks[1].poses.front().pose.feet(), (world::Cell{9, 5}.floor()));
  EXPECT_EQ(tracks[1].poses.back().pose, tracks[0].poses[9].pose);
}

TEST(Keepers, FadeAwayAndBeginAgainWithTheViewsTime) {
  const gfx::Art art;
  const gfx::LevelDecor decor =
      decorOf(decoratedRooms("keepers = [{ at = [2, 5], walk = 'hold right for 29' }]"));
  gfx::Canvas canvas(128, 128);
  const auto seenAt = [&](int time) {
    canvas.clear(gfx::palette::kBlack);
    gfx::drawKeepers({canvas, art, canvas.bounds()}, decor.scenes.at(0), time);
    return canvas.read();
  };
  EXPECT_NE(seenAt(0), seenAt(40));
  EXPECT_EQ(seenAt(140), gfx::Image(128, 128, gfx::palette::kBlack));
  EXPECT_EQ(seenAt(40 + 230), seenAt(40));
}

TEST(Decoration, EachKindCanBeReplacedAndShowsInALevelsPicture) {
  constexpr gfx::Colour kOwn = gfx::rgb(0xff00ff);
  gfx::Art art;
  content::LevelFile file = decoratedRooms("");
  for (const base::DecorInfo& info : base::kDecorKinds) {
    const gfx::Slot* slot = art.findSlot(gfx::slotOf(info.kind));
    for (int frame = 0; slot->name.starts_with("decor_") && frame < slot->frames; ++frame)
      EXPECT_FALSE(slot->paint(frame).coveredBounds().empty()) << slot->name << frame;
    const gfx::Image own(slot->width, slot->height, kOwn);
    art.setOverrides({{slot->name, own}});
    file.decor = {{info.kind, 10, 3}};
    gfx::Canvas canvas(gfx::kTile, gfx::kTile);
    const gfx::DecorView view(art, decorOf(file));
    const gfx::WorldCanvas cell{canvas, art, gfx::rectOf(world::Cell{10, 3})};
    view.drawBehindStone({cell, file.grid, base::Theme::FarSide});
    view.drawOnStone({cell, file.grid, base::Theme::FarSide});
    EXPECT_GT(std::ranges::count(canvas.read().pixels(), kOwn), 100) << info.name;
  }
  EXPECT_NE(stillOfLevel(art, file, 120, 68), stillOfLevel(art, decoratedRooms(""), 120, 68));
}

TEST(Decoration, NoneOfTheCampaignsIsBuriedAndNoKeeperIsLost) {
  const content::Pack campaign = content::loadCampaign();
  for (const content::PackLevel& level : campaign.levels) {
    const content::LevelFile& file = *level.file;
    for (const base::Decoration& piece : file.decor) {
      const bool inlaid = piece.kind == base::DecorKind::Window || piece.kind == base::DecorKind::Bud;
      EXPECT_EQ(file.grid.at({piece.column, piece.row}) == world::Tile::Stone, inlaid)
          << file.id << ": " << piece.column << ", " << piece.row;
    }
    for (const gfx::KeeperScene& scene : decorOf(file).scenes)
      EXPECT_EQ(scene.tracks.front().poses.back().pose.state(), world::State::Ground) << file.id;
  }
}

}  // namespace
}  // namespace echoes::game
