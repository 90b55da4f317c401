#pragma once

#include "storage/assets/asset_store.hpp"
#include "storage/level_store.hpp"
#include "storage/profile_store.hpp"
#include "storage/replay_store.hpp"

namespace echoes::storage {

/// All that is kept in the player's folder. Only the stores know what is where.
struct Stores {
  /// `files` must outlive it.
  Stores(FileSystem& files, const Path& home)
      : profile(files, home),
        replays(files, home),
        levels(files, home),
        recovery(files, home),
        assets(files, home) {}

  ProfileStore profile;
  ReplayStore replays;
  LevelStore levels;
  RecoveryStore recovery;
  AssetStore assets;
};

}  // namespace echoes::storage
