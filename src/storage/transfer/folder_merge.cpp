#include "storage/transfer/folder_merge.hpp"

#include <algorithm>

#include "content/profile/save_file.hpp"
#include "storage/pack_files.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::storage {

FolderMerge::FolderMerge(Stores& stores, const Path& folder) : stores_(&stores) {
  FileSystem& disk = *stores.home.files;
  try {
    std::vector<NamedFile> files;
    for (const WalkedFile& file : walkFolder(disk, folder)) {
      sources_.emplace_back(file.path, disk.stamp(file.path));
      files.push_back(
          {utf8Of(file.path.lexically_relative(folder)), disk.read(file.path, kMaxUnzippedBytes)});
    }
    if (files.empty()) return;
    // Drafts or options alone would not be known for a player's folder.
    if (std::ranges::count(files, "save.toml", &NamedFile::name) == 0)
      files.push_back({"save.toml", printSave(content::Progress{})});
    restoration_.emplace(stores, backupIn(std::move(files)));
  } catch (const std::runtime_error& error) {
    stores.notices->add({msg("What an older Echoes has saved could not be brought over."), error.what()});
  }
}

void FolderMerge::update() {
  if (!restoration_ || !restoration_->advance()) return;
  restoration_.reset();
  stores_->writes.post("merged folder", [files = stores_->home.files, sources = std::move(sources_)] {
    for (const auto& [path, stamp] : sources) {
      if (files->stamp(path) == stamp) files->remove(path);
    }
  });
}

}  // namespace echoes::storage
