#pragma once

#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// The machine's real files.
[[nodiscard]] FileSystem& disk();

/// As `FileSystem::readStart` and `open`, for the program's own streams.
[[nodiscard]] std::string readStandardInput(std::size_t count);
[[nodiscard]] std::unique_ptr<OpenFile> openStandardOutput();

/// Whether two paths on the disk lead to one file, be it by a hard link.
[[nodiscard]] bool isSameFile(const Path& one, const Path& other);

class Disk final : public FileSystem {
 public:
  std::string readStart(const Path& p, std::size_t n) override { return disk().readStart(p, n); }
  FileStamp stamp(const Path& p) override { return disk().stamp(p); }
  std::vector<Path> list(const Path& p) override { return disk().list(p); }
  Path resolve(const Path& p) override { return disk().resolve(p); }
  std::unique_ptr<OpenFile> open(const Path& p, WriteMode m) override { return disk().open(p, m); }
  void copyPermissions(const Path& a, const Path& b) override { disk().copyPermissions(a, b); }
  void rename(const Path& a, const Path& b) override { disk().rename(a, b); }
  void remove(const Path& p) override { disk().remove(p); }
  void makeFolders(const Path& p) override { disk().makeFolders(p); }
};

}  // namespace echoes::storage
