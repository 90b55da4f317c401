#include "storage/files/file_watch.hpp"

#include <utility>

#include "content/text.hpp"

namespace echoes::storage {

FileWatch::FileWatch(FileSystem& files, Path path) : files_(&files), path_(std::move(path)) {
  told_ = lastSeen_ = look();
}

bool FileWatch::step() {
  constexpr int kStepsBetweenLooks = 6;
  constexpr int kStepsBetweenReads = 5 * kStepsBetweenLooks;
  if (++steps_ % kStepsBetweenLooks != 0) return false;
  const bool seemsUnchanged = lastSeen_ == told_ && files_->stamp(path_) == told_.stamp;
  if (seemsUnchanged && steps_ % kStepsBetweenReads != 0) return false;
  const Sight sight = look();
  return std::exchange(lastSeen_, sight) == sight && std::exchange(told_, sight) != sight;
}

FileWatch::Sight FileWatch::look() const {
  const FileStamp stamp = files_->stamp(path_);
  if (stamp.kind != EntryKind::File) return {stamp};
  try {
    return {stamp, std::hash<std::string>{}(files_->readStart(path_, content::kMaxFileBytes))};
  } catch (const FileError&) {
    // To be unreadable for a moment is not to have changed.
    return {stamp, lastSeen_.hashOfBytes};
  }
}

}  // namespace echoes::storage
