#pragma once

#include <mutex>

#include "base/scheduler.hpp"
#include "platform/media/looping_sound.hpp"
#include "sound/mixing/music_stream.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// A piece of music on its way from its file to the mixer.
struct MusicTrack {
  MusicTrack(Path path, std::unique_ptr<platform::AudioDecoder> decoder);

  Path file;
  platform::LoopingSound piece;
  /// Those found on opening are for the opener to tell.
  std::size_t flawsTold;
  std::shared_ptr<sound::MusicStream> stream = std::make_shared<sound::MusicStream>();
};

/// Keeps the mixer's streams full for as long as it lives. A track whose file fails is abandoned, and the
/// built-in piece takes over.
class MusicFeeder {
 public:
  MusicFeeder(std::vector<MusicTrack> tracks, base::Scheduler::Mode mode);

  /// Call once a frame. With no thread, this is when the files are read. Returns any new warnings.
  [[nodiscard]] std::vector<std::string> update();

 private:
  /// Does a little for each track, and says whether any needed it.
  bool feedAll();
  bool feed(MusicTrack& track);
  void warn(std::string warning);

  std::vector<MusicTrack> tracks_;
  std::mutex warningsMutex_;
  std::vector<std::string> warnings_;
  /// Last, so that its thread ends before the rest goes.
  std::optional<base::Scheduler> ownThread_;
};

}  // namespace echoes::storage
