#pragma once

#include "storage/pack_files.hpp"
#include "storage/running_copy.hpp"
#include "storage/transfer/restoration.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::storage {

inline std::string backUp(const Stores& stores) {
  BackupMaker maker(stores);
  while (!maker.advance()) {
  }
  return zipOf(maker.takeFiles());
}

/// It throws the failure of any write.
inline RestoreReport restore(RunningCopy& game, std::string zip) {
  Restoration restoration(game, backupIn(unzip(std::move(zip))));
  while (!restoration.advance()) {
    if (!game.writes.flush()) throw game.writes.failure().value();
    game.progress.update();
  }
  return restoration.report();
}

/// Every file below a folder, by its name from there.
inline std::map<std::string, std::string> filesIn(FileSystem& files, const Path& folder) {
  std::map<std::string, std::string> all;
  for (const WalkedFile& file : walkFolder(files, folder))
    all[utf8Of(file.path.lexically_relative(folder))] = files.read(file.path, kMaxUnzippedBytes);
  return all;
}

}  // namespace echoes::storage
