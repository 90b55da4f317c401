#include "storage/recovery_store.hpp"

#include <fmt/core.h>

#include "storage/level_store.hpp"

namespace echoes::storage {

std::optional<UnsavedWork> RecoveryStore::find(const Path& level) const {
  if (!has(level)) return std::nullopt;
  return UnsavedWork{files_->read(pathFor(level), content::kMaxFileBytes),
                     files_->readIfThere(originFor(level), content::kMaxFileBytes)};
}

void RecoveryStore::keep(const Path& level, const UnsavedWork& work) {
  files_->makeFolders(folder_);
  writeAtomically(*files_, originFor(level), work.origin.value_or(""));
  writeAtomically(*files_, pathFor(level), work.text);
}

void RecoveryStore::remove(const Path& level) {
  files_->remove(pathFor(level));
  files_->remove(originFor(level));
}

/// Levels of one name in two folders must not share it, so it ends in a hash of the system's own whole path.
Path RecoveryStore::pathFor(const Path& level) const {
  std::uint32_t hash = 0;
  for (const char8_t letter : absolutePath(level).lexically_normal().u8string())
    hash = hash * 65599U + letter;
  return folder_ / fmt::format("{}-{:08x}{}", fileStemFor(utf8Of(level.stem())), hash,
                               content::isBareMapPath(utf8Of(level)) ? ".txt" : ".toml");
}

}  // namespace echoes::storage
