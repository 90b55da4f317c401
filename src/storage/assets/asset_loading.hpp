#pragma once

#include "storage/assets/asset_store.hpp"

namespace echoes::storage {

inline std::vector<Path> assetFolders(FileSystem& files, const Path& home) {
  gfx::Art art;
  return AssetStore(files, home).load(art).folders;
}
struct AssetIndex {
  AssetIndex(FileSystem& files, std::span<const Path> folders, std::span<const gfx::Slot> /*sprites*/)
      : store(files, folders.front().parent_path()) {}
  const Path* sourceOf(AssetKind kind, std::string_view slot) const {
    const auto found = loaded.sources.find(fileOfAsset(kind, slot));
    return found == loaded.sources.end() ? nullptr : &found->second;
  }
  const std::vector<std::string>& warnings() const { return loaded.warnings; }
  AssetStore store;
  LoadedAssets loaded;
  gfx::Art* art = nullptr;
};
inline void loadSprites(AssetIndex& index, gfx::Art& art) {
  index.loaded = index.store.load(*(index.art = &art));
}
inline void loadSounds(AssetIndex& index, sound::Mixer& mixer) {
  index.loaded = index.store.load(*index.art, &mixer);
}

}  // namespace echoes::storage
