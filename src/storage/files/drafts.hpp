#pragma once

#include "storage/files/file_system.hpp"

/// A draft is a file that is being written, to take another's place once it is whole.
namespace echoes::storage {

/// A new name beside the target, because a rename is atomic only within one disk.
[[nodiscard]] Path draftPathFor(const Path& target);

/// Removes the drafts that a kill or a power cut left in a folder or below it. It spares those modified since
/// `before`, in the ticks of a `FileStamp`, which another copy may be writing. It follows no link, and never
/// throws.
void removeStrayDrafts(FileSystem& files, const Path& folder, std::int64_t before);

}  // namespace echoes::storage
