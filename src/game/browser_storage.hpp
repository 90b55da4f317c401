#pragma once

#include "game/game.hpp"
#include "storage/files/mirrored_files.hpp"
#include "storage/transfer/folder_merge.hpp"

namespace echoes::game {

/// Lets web/storage.js store the game when its page is hidden or closed, tells the player if storage is
/// blocked, and merges in what a tab of release 1.0 has saved since its files were copied.
class BrowserStorage {
 public:
  /// The game and the stores must last as long as the page.
  BrowserStorage(Game& game, storage::Stores& stores, const storage::MirroredFiles& files);

  /// Call once a frame.
  void update() { oldTabsFiles_.update(); }

 private:
  storage::FolderMerge oldTabsFiles_;
};

}  // namespace echoes::game
