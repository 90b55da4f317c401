#include "storage/transfer/deleted_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "storage/backed_up_file.hpp"
#include "storage/pack_files.hpp"
#include "storage/transfer/file_placer.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::storage {
namespace {

Path deletedFolder(const Home& home) { return home.path / "deleted"; }
Path deletedPacks(const Home& home) { return deletedFolder(home) / "packs"; }

/// It is copied, since a link may have put the two folders on different disks.
void moveBetween(const Home& home, const Path& file, const Path& from, const Path& to) {
  const auto held = lockFolder(*home.files, home.path);
  std::optional<std::string> bytes = home.files->readIfThere(file, kMaxUnzippedBytes);
  if (!bytes) return;
  FilePlacer(*home.files, to).place({utf8Of(file.lexically_relative(from)), std::move(*bytes)});
  home.files->remove(file);
}

PackPaths filesUnder(FileSystem& files, const Path& folder) {
  PackPaths found;
  for (WalkedFile& file : walkFolder(files, folder)) {
    std::string name = utf8Of(file.path.lexically_relative(folder));
    if (!file.fault) found.emplace(std::move(name), std::move(file.path));
  }
  return found;
}

/// Into the first of "grove", "grove-2" and so on that has no other file of the same name, so that a second
/// try goes on where the first stopped.
void copyPack(const Home& home, const PackPaths& pack, const Path& shelf, const std::string& name) {
  const auto held = lockFolder(*home.files, home.path);
  FilePlacer placer(*home.files, shelf);
  std::string folder = name;
  const auto copyOf = [&](const PackPaths::value_type& file) {
    return NamedFile{folder + "/" + file.first, home.files->read(file.second, kMaxUnzippedBytes)};
  };
  const auto clashes = [&](const PackPaths::value_type& file) {
    return home.files->exists(shelf / pathFromUtf8(folder + "/" + file.first)) && !placer.has(copyOf(file));
  };
  for (int number = 2; std::ranges::any_of(pack, clashes); ++number)
    folder = fmt::format("{}-{}", name, number);
  for (const PackPaths::value_type& file : pack) placer.place(copyOf(file));
}

}  // namespace

void keepDeletedPack(const Home& home, const Path& folder, const PackPaths& pack) {
  copyPack(home, pack, deletedPacks(home), utf8Of(folder.filename()));
}

void removeFromPack(const Home& home, const Path& folder, PackPaths pack) {
  const auto cover = pack.extract(std::string(content::kActFileName));
  for (const auto& [name, path] : pack) home.files->remove(path);
  if (cover) home.files->remove(cover.mapped());
  removeEmptyFolders(*home.files, folder);
}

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
  // A pack is as old as any of its files there. A browser's folders have no age.
  std::map<Path, Path> packOfFile;
  for (const Path& folder : home.files->list(deletedPacks(home))) {
    if (home.files->stamp(folder).kind != EntryKind::Folder) continue;
    if (const PackPaths pack = filesUnder(*home.files, folder); !pack.empty())
      packOfFile[paths.emplace_back(pack.begin()->second)] = folder;
  }
  paths = latestFirst(*home.files, std::move(paths));
  for (Path& path : paths) {
    if (packOfFile.contains(path)) path = packOfFile.at(path);
  }
  return paths;
}

void bringBack(const Home& home, const Path& deleted) {
  if (deleted.parent_path() != deletedPacks(home)) {
    moveBetween(home, deleted, deletedFolder(home), home.path);
    return;
  }
  PackPaths pack = filesUnder(*home.files, deleted);
  copyPack(home, pack, home.path / "levels", utf8Of(deleted.filename()));
  removeFromPack(home, deleted, std::move(pack));
}

}  // namespace echoes::storage
