#pragma once

#include <optional>

#include "storage/transfer/restoration.hpp"

namespace echoes::storage {

/// Restores a folder of a player's files as if it were a backup, and then removes them from it.
class FolderMerge {
 public:
  /// The stores must outlive it. A folder that cannot be restored is a notice, and stays as it is.
  FolderMerge(Stores& stores, const Path& folder);

  /// Call once a frame.
  void update();

 private:
  Stores* stores_;
  std::vector<std::pair<Path, FileStamp>> sources_;
  std::optional<Restoration> restoration_;
};

}  // namespace echoes::storage
