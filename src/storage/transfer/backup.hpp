#pragma once

#include <optional>
#include <set>
#include <vector>

#include "storage/save_writer.hpp"
#include "storage/transfer/named_file.hpp"

/// All of the player's files, under their names in the player's folder.
namespace echoes::storage {

struct Stores;

/// What a backup holds, sorted by how each part is restored.
struct Backup {
  SaveState save;
  /// The text of the file, if there is one.
  std::optional<std::string> settings;
  /// Levels, replays, drafts, art and sound, what was deleted, and what is damaged.
  std::vector<NamedFile> files;
  /// The names of the files that are no part of a player's folder.
  std::vector<std::string> strangers;
};

/// Whether the game keeps a file of this name in the player's folder.
[[nodiscard]] bool isPlayersName(std::string_view name);

/// The player's folder may be at any depth among the files. Throws `TransferError` if there is none, or if it
/// is from a newer release.
[[nodiscard]] Backup backupIn(std::vector<NamedFile> files);

/// Reads the player's files a few at a time. What it gives is within the limits of a zip, and `backupIn`
/// takes it. It writes nothing, so it works on a full disk too. Failures throw `TransferError`.
class BackupMaker {
 public:
  /// The stores must outlive it. Progress and options that could not be written yet are in the backup.
  explicit BackupMaker(const Stores& stores);

  /// Does a few milliseconds' work. True once all is read.
  bool advance();
  [[nodiscard]] std::vector<NamedFile> takeFiles() { return std::move(files_); }
  /// A line for each file that could not be read or was past a limit.
  [[nodiscard]] const std::vector<std::string>& leftOut() const { return leftOut_; }

 private:
  void findFilesIn(const Path& folder);
  /// Returns how many bytes it read.
  std::size_t add(const Path& path);
  [[nodiscard]] std::string freeNameFor(const Path& path) const;

  FileSystem* disk_;
  Path home_;
  std::vector<Path> paths_;
  std::size_t next_ = 0;
  std::vector<NamedFile> files_;
  std::set<std::string> names_;
  std::size_t bytes_ = 0;
  std::vector<std::string> leftOut_;
};

}  // namespace echoes::storage
