#include "storage/level_save.hpp"

#include <algorithm>

#include "content/text.hpp"

namespace echoes::storage {
namespace {

bool isReadOnly(FileSystem& files, const Path& level) {
  try {
    checkWritable(files, level);
    return false;
  } catch (const FileError& error) {
    if (error.cause() == std::errc::permission_denied) return true;
    throw;
  }
}

}  // namespace

Fingerprint fingerprintOf(std::string_view bytes) {
  return Fingerprint{static_cast<std::uint64_t>(bytes.size()) << 32U | content::hashOfText(bytes)};
}

SaveOutcome saveLevel(FileSystem& files, const LevelSave& save) {
  const auto read = [&] { return files.readIfThere(save.level, content::kMaxFileBytes); };
  const auto mayReplace = [&](const std::optional<std::string>& found) {
    return !found || std::ranges::count(save.replaces, fingerprintOf(*found)) > 0;
  };
  const std::optional<std::string> found = read();
  if (found == save.text) return SaveOutcome::Saved;
  if (!mayReplace(found)) return SaveOutcome::ChangedOutside;
  if (found && save.ifReadOnly == IfReadOnly::Refuse && isReadOnly(files, save.level))
    return SaveOutcome::ReadOnly;
  files.makeFolders(save.level.parent_path());
  // A slow disk gives another program time to write the file meanwhile.
  const bool written = writeAtomicallyIf(files, save.level, save.text, [&] { return mayReplace(read()); });
  return written ? SaveOutcome::Saved : SaveOutcome::ChangedOutside;
}

}  // namespace echoes::storage
