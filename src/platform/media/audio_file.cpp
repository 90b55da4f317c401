#include "platform/media/audio_file.hpp"

#include <SDL_audio.h>
#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>

namespace echoes::platform {
namespace {

constexpr int kStereo = 2;

/// Turns blocks of any format, channel count and rate into float stereo at one rate.
class Resampler {
 public:
  Resampler(SDL_AudioFormat format, int channels, std::int64_t fromRate, int toRate, int maxSeconds)
      : maxSeconds_(maxSeconds), toRate_(toRate), silence_(format == AUDIO_U8 ? 0x80 : 0) {
    if (fromRate < 4000 || fromRate > 384000 || channels < 1 || channels > 8) {
      throw MediaError("it must have 1 to 8 channels, at 4,000 to 384,000 Hz");
    }
    bytesASecond_ = fromRate * channels * (SDL_AUDIO_BITSIZE(format) / 8);
    stream_.reset(SDL_NewAudioStream(format, static_cast<Uint8>(channels), static_cast<int>(fromRate),
                                     AUDIO_F32SYS, kStereo, toRate));
    if (!stream_) throw MediaError(SDL_GetError());
  }

  void add(const void* block, int bytes) {
    bytesAdded_ += bytes;
    if (bytesAdded_ > bytesASecond_ * maxSeconds_)
      throw MediaError("it is longer than the limit of " + std::to_string(maxSeconds_) + " s");
    if (bytes > 0 && SDL_AudioStreamPut(stream_.get(), block, bytes) != 0) throw MediaError(SDL_GetError());
  }

  std::vector<float> finish() {
    std::vector<float> samples(static_cast<std::size_t>(bytesAdded_ * toRate_ / bytesASecond_ * kStereo));
    if (samples.empty()) throw MediaError("it holds no sound");
    // SDL keeps back the end of a sound even when flushed, so a second of silence pushes it out.
    const std::vector<Uint8> tail(static_cast<std::size_t>(bytesASecond_), silence_);
    SDL_AudioStreamPut(stream_.get(), tail.data(), static_cast<int>(tail.size()));
    SDL_AudioStreamFlush(stream_.get());
    SDL_AudioStreamGet(stream_.get(), samples.data(), static_cast<int>(samples.size() * sizeof(float)));
    // A float WAV can hold anything, and one NaN would silence a whole mix.
    for (float& sample : samples) sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
    return samples;
  }

 private:
  std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)> stream_{nullptr, &SDL_FreeAudioStream};
  int maxSeconds_;
  int toRate_;
  Uint8 silence_;
  std::int64_t bytesASecond_ = 0;
  std::int64_t bytesAdded_ = 0;
};

std::vector<float> decodeWav(std::string_view bytes, int rate, int maxSeconds) {
  SDL_AudioSpec spec{};
  Uint8* data = nullptr;
  Uint32 size = 0;
  if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, &spec, &data,
                      &size)) {
    throw MediaError(std::string("the WAV cannot be read: ") + SDL_GetError());
  }
  const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner(data, &SDL_FreeWAV);
  Resampler resampler(spec.format, spec.channels, spec.freq, rate, maxSeconds);
  resampler.add(data, static_cast<int>(size));
  return resampler.finish();
}

std::vector<float> decodeOgg(std::string_view bytes, int rate, int maxSeconds) {
  const std::unique_ptr<stb_vorbis, decltype(&stb_vorbis_close)> vorbis(
      stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                             static_cast<int>(bytes.size()), nullptr, nullptr),
      &stb_vorbis_close);
  if (!vorbis) throw MediaError("the Ogg is damaged, or its sound is not Vorbis");

  // Vorbis orders surround channels unlike SDL. The 16-bit call mixes them down by its own table.
  Resampler resampler(AUDIO_S16SYS, kStereo, stb_vorbis_get_info(vorbis.get()).sample_rate, rate, maxSeconds);
  std::vector<short> block(16384);
  while (const int frames = stb_vorbis_get_samples_short_interleaved(vorbis.get(), kStereo, block.data(),
                                                                     static_cast<int>(block.size()))) {
    resampler.add(block.data(), frames * kStereo * static_cast<int>(sizeof(short)));
  }
  return resampler.finish();
}

void appendLittleEndian(std::string& bytes, std::uint32_t value, int size) {
  for (int index = 0; index < size; ++index) bytes += static_cast<char>(value >> (8 * index));
}

}  // namespace

std::vector<float> decodeAudio(std::string_view bytes, int rate, int maxSeconds) {
  if (bytes.starts_with("RIFF")) return decodeWav(bytes, rate, maxSeconds);
  if (bytes.starts_with("OggS")) return decodeOgg(bytes, rate, maxSeconds);
  throw MediaError("it is neither a WAV nor an Ogg Vorbis file");
}

std::string encodeWav(std::span<const float> stereo, int rate) {
  constexpr int kSampleBytes = 2;
  const auto dataBytes = static_cast<std::uint32_t>(stereo.size() * kSampleBytes);
  std::string bytes = "RIFF";
  appendLittleEndian(bytes, 36 + dataBytes, 4);
  bytes += "WAVEfmt ";
  appendLittleEndian(bytes, 16, 4);  // The size of this chunk.
  appendLittleEndian(bytes, 1, 2);   // PCM.
  appendLittleEndian(bytes, kStereo, 2);
  appendLittleEndian(bytes, rate, 4);
  appendLittleEndian(bytes, rate * kStereo * kSampleBytes, 4);
  appendLittleEndian(bytes, kStereo * kSampleBytes, 2);
  appendLittleEndian(bytes, kSampleBytes * 8, 2);
  bytes += "data";
  appendLittleEndian(bytes, dataBytes, 4);
  for (const float sample : stereo) {
    const auto level =
        static_cast<std::uint32_t>(std::lround(std::clamp(sample * 32768, -32768.0F, 32767.0F)));
    appendLittleEndian(bytes, level, kSampleBytes);
  }
  return bytes;
}

}  // namespace echoes::platform
