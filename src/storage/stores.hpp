#pragma once

#include "storage/assets/asset_store.hpp"
#include "storage/folder_change.hpp"
#include "storage/home.hpp"
#include "storage/language_store.hpp"
#include "storage/level_store.hpp"
#include "storage/progress_store.hpp"
#include "storage/recovery_store.hpp"
#include "storage/settings_store.hpp"
#include "storage/write_queue.hpp"

namespace echoes::storage {

/// All that is kept in the player's folder. Only the stores know what is where.
struct Stores {
  /// `files` must outlive it. With `OwnThread`, two threads call it at once. If they lead to a mirror, the
  /// queue must be given that. With `systemLanguages`, what is found in the files is worded in the player's
  /// language, and otherwise in English.
  Stores(FileSystem& files, const Path& folder, WriteQueue::Mode mode = WriteQueue::Mode::BetweenFrames,
         MirroredFiles* mirror = nullptr, std::optional<std::vector<std::string>> systemLanguages = {});

  Home home;
  LanguageStore languages;

 private:
  /// Only while the stores below are first read.
  std::unique_ptr<base::UseCatalog> wording_;

 public:
  std::shared_ptr<Notices> notices = std::make_shared<Notices>();
  WriteQueue writes;
  SettingsStore settings;
  ProgressStore progress;
  LevelStore levels;
  RecoveryStore recovery;
  AssetStore assets;
  /// What the pack editor can undo, for as long as the game runs.
  ChangeHistory packHistory;
};

}  // namespace echoes::storage
