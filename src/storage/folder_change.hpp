#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/home.hpp"

namespace echoes::storage {

/// What one file holds before and after. Nothing is no file.
struct FileChange {
  Path path;
  std::optional<std::string> before;
  std::optional<std::string> after;
};

/// A change to several of the player's files that can be undone.
struct FolderChange {
  std::vector<FileChange> files;
  /// What it removes or replaces also waits in `deleted/`.
  bool keepsTheOld = false;
  /// The same, for when it is reversed.
  bool keepsTheNew = false;

  [[nodiscard]] FolderChange reversed() const;
};

struct ChangeHistory {
  struct Step {
    FolderChange change;
    /// The file that was pointed at before the step, and after it.
    std::string before;
    std::string after;
  };

  /// The step nearest to the present is at the back.
  std::vector<Step> done;
  std::vector<Step> undone;
};

/// False, with nothing changed, if another program has changed one of the files. It writes before it removes,
/// so a file that moves is never lost. It throws `FileError`, and may then be tried again.
[[nodiscard]] bool applyChange(const Home& home, const FolderChange& change);

}  // namespace echoes::storage
