#pragma once

#include "storage/home.hpp"
#include "storage/level_store.hpp"
#include "storage/transfer/pack_zip.hpp"

/// Puts a pack among the player's own, or takes one away. The version that goes waits whole in `deleted/`.
namespace echoes::storage {

/// The one of `ownPacks` that this is a version of: that with its identity or, if either has none, with its
/// title.
[[nodiscard]] std::optional<content::Pack> installedVersionOf(const LevelStore& levels,
                                                              const content::Pack& pack);
/// Whether the folder holds these very files, and no others of a pack.
[[nodiscard]] bool isInstalledIn(const Home& home, const Path& folder, const PackFiles& pack);
/// Among the player's own, and not yet there: "caves", or else "caves-2".
[[nodiscard]] Path unusedPackFolder(const Home& home, const LevelStore& levels, const std::string& name);

// These throw `FileError`, and may be called again after they have failed part way.
/// Makes the folder hold this pack, in place of any that it held.
void installPack(const Home& home, const Path& folder, const PackFiles& pack);
void deletePack(const Home& home, const Path& folder);

}  // namespace echoes::storage
