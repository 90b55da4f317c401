#pragma once

#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// Tells when a file has changed, once for each change. It goes by the bytes as well as the stamp, since on
/// Windows and on FAT two saves within a second or two have the same time, and a copy can bring its time with
/// it.
class FileWatch {
 public:
  /// `files` must outlive it.
  FileWatch(FileSystem& files, Path path);

  /// Call once a step. A text editor saves in several moves, so it waits for the file to stand still.
  [[nodiscard]] bool step();

 private:
  struct Sight {
    FileStamp stamp;
    std::size_t hashOfBytes = 0;

    bool operator==(const Sight&) const = default;
  };

  [[nodiscard]] Sight look() const;

  FileSystem* files_;
  Path path_;
  Sight lastSeen_;
  Sight told_;
  int steps_ = 0;
};

}  // namespace echoes::storage
