#include "platform/media/vorbis_stream.hpp"

#include <array>

#include "base/translation.hpp"
#include "platform/media/vorbis_limits.hpp"

namespace echoes::platform {
namespace {

/// For each number of channels, the side that each is on, in Vorbis's order: left, centre or right.
constexpr std::array<std::string_view, kMaxAudioChannels> kChannelSides{
    "C", "LR", "LCR", "LRLR", "LCRLR", "LCRLRC", "LCRLRCC", "LCRLRLRC"};

/// Each side is the mean of the channels that are heard there, so it cannot clip.
void appendAsStereo(const float* const* channels, std::string_view sides, int frames,
                    std::vector<float>& stereo) {
  const std::size_t start = stereo.size();
  stereo.resize(start + static_cast<std::size_t>(frames) * kStereo);
  const float share = 1 / static_cast<float>(std::ssize(sides) - std::ranges::count(sides, 'R'));
  for (std::size_t channel = 0; channel < sides.size(); ++channel) {
    const float left = sides[channel] == 'R' ? 0 : share;
    const float right = sides[channel] == 'L' ? 0 : share;
    for (int frame = 0; frame < frames; ++frame) {
      stereo[start + frame * kStereo] += channels[channel][frame] * left;
      stereo[start + frame * kStereo + 1] += channels[channel][frame] * right;
    }
  }
}

}  // namespace

bool VorbisStream::beginsOn(const ogg_page& page) {
  const std::string_view body(reinterpret_cast<const char*>(page.body), page.body_len);
  return ogg_page_bos(&page) != 0 && body.starts_with("\1vorbis");
}

VorbisStream::VorbisStream(int serial) {
  ogg_stream_init(&packets_, serial);
  vorbis_info_init(&info_);
  vorbis_comment_init(&tags_);
}

VorbisStream::~VorbisStream() {
  vorbis_block_clear(&block_);
  vorbis_dsp_clear(&synthesis_);
  vorbis_comment_clear(&tags_);
  vorbis_info_clear(&info_);
  ogg_stream_clear(&packets_);
}

AudioBlock VorbisStream::decode(ogg_page& page) {
  AudioBlock sound;
  ogg_stream_pagein(&packets_, &page);
  ogg_packet packet{};
  while (const int result = ogg_stream_packetout(&packets_, &packet)) {
    if (result < 0) {
      hasGap_ = true;
    } else if (hasHeaders()) {
      appendSound(packet, sound.samples);
    } else {
      readHeader(packet);
    }
  }
  sound.rate = static_cast<int>(info_.rate);
  return sound;
}

void VorbisStream::forgetPlace() {
  ogg_stream_reset(&packets_);
  vorbis_synthesis_restart(&synthesis_);
}

std::vector<std::string_view> VorbisStream::tags() const {
  std::vector<std::string_view> tags;
  tags.reserve(tags_.comments);
  for (int index = 0; index < tags_.comments; ++index)
    tags.emplace_back(tags_.user_comments[index], tags_.comment_lengths[index]);
  return tags;
}

void VorbisStream::readHeader(ogg_packet& packet) {
  checkVorbisHeaderIsModest(packet);
  if (vorbis_synthesis_headerin(&info_, &tags_, &packet) != 0)
    throw MediaError(tr("the Ogg's header is damaged"));
  checkChannelsAndRate(info_.channels, info_.rate);
  if (headers_ == kHeaders - 1) {
    if (vorbis_synthesis_init(&synthesis_, &info_) != 0) throw MediaError(tr("the Ogg's header is damaged"));
    vorbis_block_init(&synthesis_, &block_);
  }
  ++headers_;
}

void VorbisStream::appendSound(ogg_packet& packet, std::vector<float>& stereo) {
  if (vorbis_synthesis(&block_, &packet) == 0) vorbis_synthesis_blockin(&synthesis_, &block_);
  float** channels = nullptr;
  const int frames = vorbis_synthesis_pcmout(&synthesis_, &channels);
  if (frames <= 0) return;
  appendAsStereo(channels, kChannelSides.at(info_.channels - 1), frames, stereo);
  vorbis_synthesis_read(&synthesis_, frames);
}

}  // namespace echoes::platform
