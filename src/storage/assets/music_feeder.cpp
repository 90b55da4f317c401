#include "storage/assets/music_feeder.hpp"

#include "storage/assets/asset_warnings.hpp"

namespace echoes::storage {

MusicTrack::MusicTrack(Path path, std::unique_ptr<platform::AudioDecoder> decoder)
    : file(std::move(path)),
      piece(std::move(decoder), sound::kSampleRate),
      flawsTold(piece.facts().flaws.size()) {}

MusicFeeder::MusicFeeder(std::vector<MusicTrack> tracks, base::Scheduler::Mode mode)
    : tracks_(std::move(tracks)) {
  if (mode != base::Scheduler::Mode::OwnThread) return;
  // It looks for itself: the device's thread may take no lock to wake it, and frames stop while a window is
  // dragged.
  ownThread_.emplace(mode).add([this] {
    constexpr std::chrono::milliseconds kRest{20};
    if (!feedAll()) std::this_thread::sleep_for(kRest);
    return true;
  });
}

std::vector<std::string> MusicFeeder::update() {
  constexpr int kTurnsAFrame = 4;
  if (ownThread_) {
    ownThread_->lend({});  // For what the thread may have thrown.
  } else {
    for (int turn = 0; turn < kTurnsAFrame; ++turn) feedAll();
  }
  const std::scoped_lock lock(warningsMutex_);
  return std::exchange(warnings_, {});
}

bool MusicFeeder::feedAll() {
  bool needed = false;
  for (auto track = tracks_.begin(); track != tracks_.end();) {
    try {
      needed = feed(*track) || needed;
      ++track;
      continue;
    } catch (const FileError& error) {
      warn(error.what());
    } catch (const platform::MediaError& error) {
      warn(notUsedWarning(track->file, error.what()));
    }
    track->stream->abandon();
    track = tracks_.erase(track);
  }
  return needed;
}

bool MusicFeeder::feed(MusicTrack& track) {
  constexpr std::size_t kFramesATurn = 4096;
  if (track.stream->restarting()) {
    track.piece.restart();
    track.stream->restarted();
  }
  if (track.stream->room() < kFramesATurn) return false;
  track.stream->write(track.piece.next(kFramesATurn));
  const std::vector<std::string>& flaws = track.piece.facts().flaws;
  while (track.flawsTold < flaws.size()) warn(flawWarning(track.file, flaws[track.flawsTold++]));
  return true;
}

void MusicFeeder::warn(std::string warning) {
  const std::scoped_lock lock(warningsMutex_);
  warnings_.push_back(std::move(warning));
}

}  // namespace echoes::storage
