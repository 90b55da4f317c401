#pragma once

#include "editor/scene/desk.hpp"

namespace echoes::editor {

/// What the editor does unasked: it watches the file, keeps the recovery file, the title and the music up to
/// date, and takes in the solver's news. Each call may throw, as the actions do.
class Autosave {
 public:
  /// The desk must outlive it.
  explicit Autosave(Desk& desk) : desk_(&desk), clearedMap_(desk.bench.grid()) {}

  void arrive();
  void comeBack(const game::TryOutEnd* end);
  /// An outside change waits while the maker is in the middle of something.
  void step(bool dragging);
  /// Call after anything that may have changed the desk.
  void settle();

 private:
  Desk* desk_;
  /// The map on which `Desk::clear` was played.
  world::TileGrid clearedMap_;
  int revision_ = 0;
  int safeguardedRevision_ = 0;
};

}  // namespace echoes::editor
