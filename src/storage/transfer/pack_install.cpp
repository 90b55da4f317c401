#include "storage/transfer/pack_install.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "storage/pack_files.hpp"
#include "storage/transfer/deleted_files.hpp"
#include "storage/transfer/file_placer.hpp"

namespace echoes::storage {
namespace {

/// What a link leads to may be shared with other packs, and is left out.
PackPaths filesOfPack(FileSystem& files, const Path& folder) {
  PackPaths found;
  const Path real = files.resolve(folder);
  for (WalkedFile& file : walkFolder(files, folder)) {
    const Path within = file.path.lexically_relative(folder);
    if (!file.fault && travelsWithPack(utf8Of(within)) &&
        files.resolve(file.path.parent_path()) / within.filename() == real / within)
      found.emplace(utf8Of(within), std::move(file.path));
  }
  return found;
}

NamedFile onShelf(const Path& folder, const NamedFile& file) {
  return {utf8Of(folder.filename()) + "/" + file.name, file.bytes};
}

}  // namespace

std::optional<content::Pack> installedVersionOf(const LevelStore& levels, const content::Pack& pack) {
  std::vector<content::Pack> own = levels.ownPacks();
  const auto found = std::ranges::find_if(own.begin() + 1, own.end(), [&](const content::Pack& each) {
    if (each.cover.identity.empty() || pack.cover.identity.empty())
      return !each.levels.empty() && each.cover.title == pack.cover.title;
    return each.cover.identity == pack.cover.identity;
  });
  return found == own.end() ? std::nullopt : std::optional(std::move(*found));
}

bool isInstalledIn(const Home& home, const Path& folder, const PackFiles& pack) {
  const FilePlacer placer(*home.files, folder);
  return filesOfPack(*home.files, folder).size() == pack.files.size() &&
         std::ranges::all_of(pack.files, [&](const NamedFile& file) { return placer.has(file); });
}

Path unusedPackFolder(const Home& home, const LevelStore& levels, const std::string& name) {
  for (int number = 1;; ++number) {
    Path folder = levels.folder() / pathFromUtf8(number == 1 ? name : fmt::format("{}-{}", name, number));
    if (!home.files->exists(folder)) return folder;
  }
}

void installPack(const Home& home, const Path& folder, const PackFiles& pack) {
  FilePlacer placer(*home.files, folder.parent_path());
  const PackPaths whole = filesOfPack(*home.files, folder);
  PackPaths old = whole;
  for (const NamedFile& file : pack.files) {
    if (placer.has(onShelf(folder, file))) old.erase(file.name);
  }
  if (!old.empty()) keepDeletedPack(home, folder, whole);
  removeFromPack(home, folder, std::move(old));
  // The act file tells which pack the folder is, so it is the first to come.
  for (const bool covers : {true, false}) {
    for (const NamedFile& file : pack.files) {
      if ((file.name == content::kActFileName) == covers) placer.place(onShelf(folder, file));
    }
  }
}

void deletePack(const Home& home, const Path& folder) { installPack(home, folder, {}); }

}  // namespace echoes::storage
