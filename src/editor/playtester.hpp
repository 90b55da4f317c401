#pragma once

#include <optional>

#include "editor/background_analysis.hpp"
#include "editor/edited_file.hpp"

namespace echoes::editor {

/// Sends the level to be played, and keeps or shares its wins. Any call may throw, as those of `EditedFile`
/// do.
class Playtester {
 public:
  /// All must outlive it.
  Playtester(game::Context& context, EditedFile& file, BackgroundAnalysis& analysis, DialogSlot& dialog)
      : context_(context), file_(file), analysis_(analysis), dialog_(dialog) {}

  /// From the start, if there is no cell. A script is played for the maker to watch.
  void play(std::optional<world::Cell> from, std::optional<content::Script> show = {});
  void playShareCode(std::string_view text);
  /// Takes in how a try-out ended. False if it was of a share code's level.
  bool comeBack(const game::TryOutEnd& end);
  /// Makes the maker's clear, or else the solver's win, the solution. It asks before it replaces one that
  /// clears.
  void keepWin();
  void copyShareCode();

  /// The maker has cleared the map as it is now.
  [[nodiscard]] bool hasOwnClear() const { return clear_ && clearedMap_ == file_.document().level().grid; }
  [[nodiscard]] std::optional<content::Script> solversWin() const;

 private:
  game::Context& context_;
  EditedFile& file_;
  BackgroundAnalysis& analysis_;
  DialogSlot& dialog_;
  std::optional<content::Script> clear_;
  world::TileGrid clearedMap_;
  bool playingShareCode_ = false;
};

}  // namespace echoes::editor
