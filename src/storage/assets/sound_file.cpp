#include "storage/assets/sound_file.hpp"

#include "base/translation.hpp"

namespace echoes::storage {

std::unique_ptr<platform::AudioDecoder> openSoundFile(FileSystem& files, const Path& path,
                                                      std::uint64_t maxBytes) {
  const FileStamp opened = files.stamp(path);
  // Reading is what tells the cause for a folder, a pipe or a broken link.
  if (opened.kind != EntryKind::File) static_cast<void>(files.readPart(path, 0, 1));
  if (opened.size > maxBytes)
    throw platform::MediaError(tr("it is larger than the limit of {size} MiB", {{"size", maxBytes >> 20U}}));

  const auto read = [&files, path, opened](std::uint64_t offset, std::size_t count) {
    std::string bytes = files.readPart(path, offset, count);
    // Looking afterwards means that no byte of another file is ever played as part of this one.
    if (files.stamp(path) != opened) throw platform::MediaError(tr("it has changed, and F5 loads it again"));
    return bytes;
  };
  return platform::openAudio({opened.size, read});
}

}  // namespace echoes::storage
