#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/media/byte_source.hpp"
#include "platform/media/media_error.hpp"

namespace echoes::platform {

inline constexpr int kStereo = 2;
inline constexpr int kMaxAudioChannels = 8;
inline constexpr int kMinAudioRate = 4'000;
inline constexpr int kMaxAudioRate = 384'000;

/// A count of frames at a file's own rate, or a place in it.
using AudioFrames = std::int64_t;

/// Some of a sound: frames of left then right.
struct AudioBlock {
  /// In Hz. It can change from block to block, as in a chained Ogg.
  int rate = 0;
  std::vector<float> samples;

  [[nodiscard]] AudioFrames frames() const { return std::ssize(samples) / kStereo; }
  /// Each may be more than it has.
  void dropFirst(AudioFrames count);
  void keepFirst(AudioFrames count);
};

/// The stretch of a piece that repeats.
struct AudioLoop {
  AudioFrames start = 0;
  /// The first frame after it. With none, it runs to the end.
  std::optional<AudioFrames> end;

  bool operator==(const AudioLoop&) const = default;
};

/// What is known of a sound without decoding it.
struct AudioFacts {
  /// Of its beginning.
  int rate = 0;
  /// A chained Ogg is longer than this.
  AudioFrames frames = 0;
  AudioLoop loop;
  /// What is the matter with it, though it plays. Decoding may find more.
  std::vector<std::string> flaws;

  /// Once, however often it is found.
  void addFlaw(std::string flaw);
};

/// Reads a sound file a block at a time, in memory that does not grow with the file.
class AudioDecoder {
 public:
  virtual ~AudioDecoder() = default;

  [[nodiscard]] virtual const AudioFacts& facts() const = 0;
  /// Empty at the end. Throws `MediaError`.
  [[nodiscard]] virtual AudioBlock next() = 0;
  /// Exact, and quick for the first frame and for the start of a loop that has been reached once.
  virtual void seek(AudioFrames frame) = 0;
};

/// A WAV or an Ogg Vorbis file, told apart by content. It reads little more than the two ends. Throws
/// `MediaError`, also if there is no sound in it.
[[nodiscard]] std::unique_ptr<AudioDecoder> openAudio(ByteSource source);

/// Throws `MediaError` for what is past the limits above.
void checkChannelsAndRate(int channels, std::int64_t rate);
/// For a file in a format that is not read, such as "MP3".
[[nodiscard]] MediaError otherAudioFormat(std::string_view format);

}  // namespace echoes::platform
