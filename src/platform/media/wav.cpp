#include "platform/media/wav.hpp"

#include <SDL_audio.h>

#include <cmath>
#include <cstring>

#include "base/translation.hpp"

namespace echoes::platform {
namespace {

constexpr std::size_t kChunkHeaderBytes = 8;

/// Bytes past the end count as zero.
std::uint32_t littleEndianAt(std::string_view bytes, std::size_t offset, std::size_t size) {
  std::uint32_t value = 0;
  for (std::size_t at = std::min(offset + size, bytes.size()); at > offset; --at)
    value = value << 8U | static_cast<std::uint8_t>(bytes[at - 1]);
  return value;
}

void appendLittleEndian(std::string& bytes, std::size_t value, int size) {
  for (int index = 0; index < size; ++index) bytes += static_cast<char>(value >> (8 * index));
}

/// All of a WAV file that comes before its samples.
std::string wavHeader(std::string_view format, std::size_t dataBytes) {
  std::string bytes = "RIFF";
  appendLittleEndian(bytes, 4 + 2 * kChunkHeaderBytes + format.size() + dataBytes, 4);
  bytes += "WAVEfmt ";
  appendLittleEndian(bytes, format.size(), 4);
  bytes += format;
  bytes += "data";
  appendLittleEndian(bytes, dataBytes, 4);
  return bytes;
}

struct WavChunks {
  std::string format;
  /// The true length of a packed sound, whose last block is padded.
  std::optional<AudioFrames> frames;
  std::uint64_t dataOffset = 0;
  /// As the file claims.
  std::uint64_t dataBytes = 0;
};

WavChunks findWavChunks(const ByteSource& source) {
  constexpr int kMaxChunks = 1000;
  constexpr std::uint64_t kMaxFormatBytes = 2048;
  WavChunks chunks;
  std::uint64_t offset = 12;
  for (int count = 0; count < kMaxChunks; ++count) {
    const std::string header = offset < source.size ? source.read(offset, kChunkHeaderBytes) : "";
    if (header.size() < kChunkHeaderBytes)
      throw MediaError(tr("the WAV is cut short before its sound begins"));
    const std::uint64_t size = littleEndianAt(header, 4, 4);
    const std::uint64_t paddedSize = size + size % 2;
    offset += kChunkHeaderBytes;
    if (header.starts_with("fmt ")) {
      chunks.format = source.read(offset, static_cast<std::size_t>(std::min(paddedSize, kMaxFormatBytes)));
    } else if (header.starts_with("fact")) {
      chunks.frames = littleEndianAt(source.read(offset, 4), 0, 4);
    } else if (header.starts_with("data")) {
      if (chunks.format.empty()) break;
      chunks.dataOffset = offset;
      chunks.dataBytes = size;
      return chunks;
    }
    offset += paddedSize;
  }
  throw MediaError(tr("the WAV's header is damaged"));
}

/// SDL decodes only whole files. Every encoding has blocks that stand alone, so it is given a few at a time,
/// as a little file with the same format.
std::vector<float> decodeWavBlocks(std::string_view format, std::string_view blocks) {
  const auto failure = [] { return tr("the WAV cannot be read ({detail})", {{"detail", SDL_GetError()}}); };
  const std::string file = wavHeader(format, blocks.size()).append(blocks);
  SDL_AudioSpec spec{};
  Uint8* data = nullptr;
  Uint32 size = 0;
  SDL_RWops* stream = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
  if (SDL_LoadWAV_RW(stream, 1, &spec, &data, &size) == nullptr) throw MediaError(failure());
  const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner(data, &SDL_FreeWAV);
  if (size == 0) return {};

  SDL_AudioCVT conversion{};
  if (SDL_BuildAudioCVT(&conversion, spec.format, spec.channels, spec.freq, AUDIO_F32SYS, kStereo,
                        spec.freq) < 0)
    throw MediaError(failure());
  std::vector<float> samples(size * conversion.len_mult / sizeof(float) + 1);
  std::memcpy(samples.data(), data, size);
  conversion.buf = reinterpret_cast<Uint8*>(samples.data());
  conversion.len = static_cast<int>(size);
  if (SDL_ConvertAudio(&conversion) != 0) throw MediaError(failure());
  samples.resize(conversion.len_cvt / sizeof(float));
  return samples;
}

class WavDecoder final : public AudioDecoder {
 public:
  explicit WavDecoder(ByteSource source) : source_(std::move(source)), chunks_(findWavChunks(source_)) {
    const std::uint32_t channels = littleEndianAt(chunks_.format, 2, 2);
    const std::uint32_t rate = littleEndianAt(chunks_.format, 4, 4);
    const std::uint32_t sampleBits = littleEndianAt(chunks_.format, 14, 2);
    if (littleEndianAt(chunks_.format, 0, 2) == kMp3Encoding) throw otherAudioFormat("MP3");
    checkChannelsAndRate(static_cast<int>(channels), rate);
    facts_.rate = static_cast<int>(rate);
    blockBytes_ = std::max({littleEndianAt(chunks_.format, 12, 2), channels * sampleBits / 8, 1U});
    measure();
  }

  [[nodiscard]] const AudioFacts& facts() const override { return facts_; }

  AudioBlock next() override {
    constexpr std::size_t kBytesAtOnce = 1 << 16;
    if (position_ >= facts_.frames) return {};
    const AudioFrames first = position_ / blockFrames_;
    const auto wanted = static_cast<std::int64_t>(std::max<std::size_t>(kBytesAtOnce / blockBytes_, 1));
    AudioBlock block = decode(first, std::min(wanted, blocks_ - first));
    block.dropFirst(position_ % blockFrames_);
    block.keepFirst(facts_.frames - position_);
    position_ += block.frames();
    return block;
  }

  void seek(AudioFrames frame) override { position_ = frame; }

 private:
  static constexpr std::uint32_t kMp3Encoding = 0x55;
  /// A program that writes to a pipe cannot go back to fill in the size, and claims about the most there is.
  static constexpr std::uint64_t kUnknownSize = 0x7fff'0000;

  void measure() {
    const std::uint64_t present = source_.size - std::min(source_.size, chunks_.dataOffset);
    const bool cutShort = chunks_.dataBytes > present && chunks_.dataBytes < kUnknownSize;
    blocks_ = static_cast<std::int64_t>(std::min(chunks_.dataBytes, present) / blockBytes_);
    blockFrames_ = blocks_ > 0 ? decode(0, 1).frames() : 0;
    if (blockFrames_ == 0)
      throw MediaError(cutShort ? tr("the WAV is cut short before its sound begins")
                                : tr("it holds no sound"));
    facts_.frames = blocks_ * blockFrames_;
    if (chunks_.frames > facts_.frames - blockFrames_)
      facts_.frames = std::min(facts_.frames, *chunks_.frames);
    if (cutShort) facts_.addFlaw(tr("it is cut short, so its end is missing"));
  }

  [[nodiscard]] AudioBlock decode(std::int64_t firstBlock, std::int64_t count) const {
    const std::string bytes =
        source_.read(chunks_.dataOffset + static_cast<std::uint64_t>(firstBlock) * blockBytes_,
                     static_cast<std::size_t>(count) * blockBytes_);
    return {facts_.rate, decodeWavBlocks(chunks_.format, bytes)};
  }

  ByteSource source_;
  WavChunks chunks_;
  AudioFacts facts_;
  /// A block is one frame, unless the sound is packed.
  std::size_t blockBytes_ = 0;
  AudioFrames blockFrames_ = 0;
  std::int64_t blocks_ = 0;
  AudioFrames position_ = 0;
};

}  // namespace

std::unique_ptr<AudioDecoder> openWav(ByteSource source) {
  return std::make_unique<WavDecoder>(std::move(source));
}

std::string encodeWav(std::span<const float> stereo, int rate) {
  constexpr int kSampleBytes = 2;
  std::string format;
  appendLittleEndian(format, 1, 2);  // PCM.
  appendLittleEndian(format, kStereo, 2);
  appendLittleEndian(format, rate, 4);
  appendLittleEndian(format, rate * kStereo * kSampleBytes, 4);
  appendLittleEndian(format, kStereo * kSampleBytes, 2);
  appendLittleEndian(format, kSampleBytes * 8, 2);
  std::string bytes = wavHeader(format, stereo.size() * kSampleBytes);
  for (const float sample : stereo) {
    const auto level =
        static_cast<std::uint32_t>(std::lround(std::clamp(sample * 32768, -32768.0F, 32767.0F)));
    appendLittleEndian(bytes, level, kSampleBytes);
  }
  return bytes;
}

}  // namespace echoes::platform
