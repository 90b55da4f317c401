#pragma once

#include "gfx/art.hpp"
#include "sound/mixer.hpp"
#include "storage/assets/asset_index.hpp"

/// Between a player's own files and the slots of art and sound.
namespace echoes::storage {

inline constexpr int kLongestEffectSeconds = 20;
inline constexpr int kExportedMusicSeconds = 30;

/// Each replaces what was loaded before, so a slot whose file has gone is built in again.
void loadSprites(AssetIndex& shelf, gfx::Art& art);
void loadSounds(AssetIndex& shelf, sound::Mixer& mixer);

/// Both, from the usual folders: for start-up and F5. Returns the warnings.
[[nodiscard]] std::vector<std::string> loadOverrides(FileSystem& files, const Path& home, gfx::Art& art,
                                                     sound::Mixer& mixer);

/// Something that a file can replace.
struct Asset {
  AssetKind kind;
  std::string name;
  /// Null for a sound.
  const gfx::Slot* sprite = nullptr;
};

/// Sprites, effects and then music. They point into `art`.
[[nodiscard]] std::vector<Asset> allAssets(const gfx::Art& art);
/// The built-in look or sound, as the bytes of the file that `fileOfAsset` names.
[[nodiscard]] std::string exportedFile(const Asset& asset);

}  // namespace echoes::storage
