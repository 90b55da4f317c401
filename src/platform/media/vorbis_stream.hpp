#pragma once

#include <vorbis/codec.h>

#include "platform/media/audio_decoder.hpp"

namespace echoes::platform {

/// Decodes one Vorbis stream from its pages.
class VorbisStream {
 public:
  [[nodiscard]] static bool beginsOn(const ogg_page& page);

  explicit VorbisStream(int serial);
  VorbisStream(const VorbisStream&) = delete;
  VorbisStream& operator=(const VorbisStream&) = delete;
  ~VorbisStream();

  /// The sound that this page completes, mixed down to stereo. Throws `MediaError` for a bad header.
  [[nodiscard]] AudioBlock decode(ogg_page& page);
  /// The next page will not follow the last.
  void forgetPlace();

  [[nodiscard]] int serial() const { return static_cast<int>(packets_.serialno); }
  [[nodiscard]] bool hasHeaders() const { return headers_ == kHeaders; }
  /// Whether a page has been missing.
  [[nodiscard]] bool hasGap() const { return hasGap_; }
  /// Each is "NAME=value".
  [[nodiscard]] std::vector<std::string_view> tags() const;

 private:
  static constexpr int kHeaders = 3;

  void readHeader(ogg_packet& packet);
  void appendSound(ogg_packet& packet, std::vector<float>& stereo);

  ogg_stream_state packets_{};
  vorbis_info info_{};
  vorbis_comment tags_{};
  vorbis_dsp_state synthesis_{};
  vorbis_block block_{};
  int headers_ = 0;
  bool hasGap_ = false;
};

}  // namespace echoes::platform
