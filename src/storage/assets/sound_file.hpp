#pragma once

#include "platform/media/audio_decoder.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// Decodes a sound from its file, a part at a time. The file is not held open, so another program may replace
/// it. Opening and decoding throw `FileError` or `platform::MediaError`: the latter too for a file of more
/// than `maxBytes`, and for one that has changed since it was opened. `files` must outlive the decoder.
[[nodiscard]] std::unique_ptr<platform::AudioDecoder> openSoundFile(FileSystem& files, const Path& path,
                                                                    std::uint64_t maxBytes);

}  // namespace echoes::storage
