#include "game/play/level_decor.hpp"

#include <array>

#include "content/level/secret.hpp"
#include "content/script/script_cursor.hpp"

namespace echoes::game {
namespace {

std::vector<gfx::KeeperTrack> tracksOf(const world::Level& level, const content::KeeperWalk& keeper) {
  world::World world = world::makeWorldAt({keeper.from});
  std::vector<gfx::KeeperTrack> tracks{{0, {{world.player.pose()}}}};
  std::array<std::size_t, world::kMaxEchoes> trackInSlot{};
  content::ScriptCursor cursor(keeper.script, kLongestKeeperWalk);
  for (world::Events events; cursor.advance(level, world, events);) {
    tracks.front().poses.push_back({world.player.pose(), world.previousKeys.has(world::Key::Down)});
    for (const world::EchoSlot slot : world.slotsOldestFirst()) {
      const world::Echo& echo = world.echoes[slot];
      if (!echo.alive()) continue;
      if (echo.age == 0) {
        trackInSlot[slot] = tracks.size();
        tracks.push_back({cursor.steps()});
      }
      tracks[trackInSlot[slot]].poses.push_back({echo.pose});
    }
  }
  // One who sits from the first step does not fade in standing.
  std::vector<gfx::KeeperPose>& own = tracks.front().poses;
  own.front().seated = own.size() > 1 && own[1].seated;
  return tracks;
}

}  // namespace

gfx::LevelDecor decorOf(const content::LevelFile& file, bool secretFound) {
  gfx::LevelDecor decor{file.decor, {}, content::secretOf(file), secretFound};
  if (file.keepers.empty()) return decor;
  const world::Level level(file.grid);
  for (const content::KeeperWalk& keeper : file.keepers) {
    if (file.grid.contains(keeper.from))
      decor.scenes.push_back({tracksOf(level, keeper), content::awaitsSecret(file, keeper)});
  }
  return decor;
}

}  // namespace echoes::game
