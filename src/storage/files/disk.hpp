#pragma once

#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// The machine's real files. It has no state, so make one wherever it is needed.
class Disk final : public FileSystem {
 public:
  [[nodiscard]] std::string read(const Path& path, std::size_t limit) override;
  [[nodiscard]] FileStamp stamp(const Path& path) override;
  [[nodiscard]] std::vector<Path> list(const Path& folder) override;
  [[nodiscard]] Path followLinks(const Path& path) override;

  void write(const Path& path, std::string_view bytes) override;
  void copyPermissions(const Path& from, const Path& to) override;
  void rename(const Path& from, const Path& to) override;
  void remove(const Path& path) override;
  void makeFolders(const Path& folder) override;
  [[nodiscard]] std::unique_ptr<FileLock> lock(const Path& path) override;
};

}  // namespace echoes::storage
