#include "platform/media/audio_decoder.hpp"

#include "base/translation.hpp"
#include "platform/media/format_name.hpp"
#include "platform/media/ogg.hpp"
#include "platform/media/wav.hpp"

namespace echoes::platform {

void AudioBlock::dropFirst(AudioFrames count) {
  const auto dropped = static_cast<std::ptrdiff_t>(std::clamp<AudioFrames>(count, 0, frames()));
  samples.erase(samples.begin(), samples.begin() + dropped * kStereo);
}

void AudioBlock::keepFirst(AudioFrames count) {
  samples.resize(static_cast<std::size_t>(std::clamp<AudioFrames>(count, 0, frames())) * kStereo);
}

void AudioFacts::addFlaw(std::string flaw) {
  if (std::ranges::find(flaws, flaw) == flaws.end()) flaws.push_back(std::move(flaw));
}

std::unique_ptr<AudioDecoder> openAudio(ByteSource source) {
  constexpr std::size_t kSignatureBytes = 16;
  if (source.size == 0) throw MediaError(tr("it is empty; save it as WAV or Ogg Vorbis"));
  const std::optional<std::string_view> format = formatNameOf(source.read(0, kSignatureBytes));
  if (format == "WAV") return openWav(std::move(source));
  if (format == "Ogg") return openOgg(source);
  throw format ? otherAudioFormat(*format) : MediaError(tr("it is neither a WAV nor an Ogg Vorbis file"));
}

void checkChannelsAndRate(int channels, std::int64_t rate) {
  if (channels < 1 || channels > kMaxAudioChannels) {
    throw MediaError(trn("it has {count} channel, and must have 1 to {most}",
                         "it has {count} channels, and must have 1 to {most}", channels,
                         {{"most", kMaxAudioChannels}}));
  }
  if (rate < kMinAudioRate || rate > kMaxAudioRate) {
    throw MediaError(tr("its sample rate is {rate} Hz, and must be from {least} to {most}",
                        {{"rate", rate}, {"least", kMinAudioRate}, {"most", kMaxAudioRate}}));
  }
}

MediaError otherAudioFormat(std::string_view format) {
  MediaError error(tr("its format is {format}, whatever its name says; save it as WAV or Ogg Vorbis",
                      {{"format", format}}));
  return error;
}

}  // namespace echoes::platform
