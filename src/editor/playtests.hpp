#pragma once

#include <optional>

#include "content/level/waystone_rooms.hpp"
#include "editor/map/map_controller.hpp"
#include "editor/unsaved_work_guard.hpp"

namespace echoes::editor {

/// Sends the maker into their level, and remembers what came of the last try. Any call may throw `EditError`.
class Playtests {
 public:
  enum class Outcome : std::uint8_t { Nothing, Cleared, WonARoom };

  /// All must outlive it.
  Playtests(game::Context& context, UnsavedWorkGuard& file, MapController& map)
      : context_(context), file_(file), map_(map) {}

  /// From the start, if there is no cell.
  void play(std::optional<world::Cell> from = {});
  void playRoom(const content::Room& room);
  /// From the start, or in one room.
  void watch(content::Script script, const std::optional<content::Room>& room = {});
  /// A stranger's level, of which nothing is remembered.
  void playOther(content::LevelFile level);
  Outcome comeBack(const game::TryOutEnd& end);
  /// Plays a replay's keys on the map as it is now, unseen, and tells how they fare.
  void tryReplay(const content::Replay& replay);

  // These are nothing once the map has changed.
  [[nodiscard]] std::optional<content::Script> clear() const;
  [[nodiscard]] std::optional<content::Script> winOf(const content::Room& room) const;
  /// One from the start.
  [[nodiscard]] std::optional<content::Script> lostTry() const;
  void forgetKeys() { last_.keys.reset(); }

  /// They outlast an edit, so that the map can be mended around them, but not a change of its size.
  [[nodiscard]] const game::Footprints* footprints() const;
  void forgetFootprints() { last_.footprints = {}; }
  /// Plays the last try's keys for the maker to watch, on the map as it is now. Empty if there are none.
  [[nodiscard]] std::function<void()> watchingLastTry();

 private:
  [[nodiscard]] game::ToTryOut tryOutFrom(std::optional<world::Cell> from) const;
  void begin(game::ToTryOut tryOut);
  [[nodiscard]] bool isOfThisMap() const { return last_.keys && map_.tools().grid() == lastMap_; }
  [[nodiscard]] bool isOfWholeLevel() const;

  game::Context& context_;
  UnsavedWorkGuard& file_;
  MapController& map_;
  /// What the try-out under way covers. Nothing if it is not of this level.
  std::optional<content::Room> playing_;
  game::TryOutEnd last_;
  content::Room lastRoom_;
  world::TileGrid lastMap_;
};

}  // namespace echoes::editor
