#include "storage/transfer/deleted_files.hpp"

#include "storage/backed_up_file.hpp"
#include "storage/pack_files.hpp"
#include "storage/transfer/file_placer.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::storage {
namespace {

Path deletedFolder(const Home& home) { return home.path / "deleted"; }

/// It is copied, since a link may have put the two folders on different disks.
void moveBetween(const Home& home, const Path& file, const Path& from, const Path& to) {
  const auto held = lockFolder(*home.files, home.path);
  std::optional<std::string> bytes = home.files->readIfThere(file, kMaxUnzippedBytes);
  if (!bytes) return;
  FilePlacer(*home.files, to).place({utf8Of(file.lexically_relative(from)), std::move(*bytes)});
  home.files->remove(file);
}

}  // namespace

void deleteFile(const Home& home, const Path& file) {
  moveBetween(home, file, home.path, deletedFolder(home));
}

std::vector<Path> deletedFiles(const Home& home) {
  std::vector<Path> paths;
  // Only these can be deleted, and a stranger's backup must not plant a file that comes back as any other.
  for (const char* folder : {"levels", "replays"}) {
    for (WalkedFile& file : walkFolder(*home.files, deletedFolder(home) / folder)) {
      if (!file.fault && file.path.parent_path() != deletedFolder(home))
        paths.push_back(std::move(file.path));
    }
  }
  return latestFirst(*home.files, std::move(paths));
}

void bringBack(const Home& home, const Path& deleted) {
  moveBetween(home, deleted, deletedFolder(home), home.path);
}

}  // namespace echoes::storage
