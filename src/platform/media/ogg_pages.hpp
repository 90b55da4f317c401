#pragma once

#include <ogg/ogg.h>

#include <optional>

#include "platform/media/byte_source.hpp"

namespace echoes::platform {

/// The pages of an Ogg file, in order from any place in it.
class OggPages {
 public:
  struct Page {
    /// Points into the reader, until its next call.
    ogg_page raw{};
    std::uint64_t offset = 0;
  };

  explicit OggPages(ByteSource source);
  OggPages(const OggPages&) = delete;
  OggPages& operator=(const OggPages&) = delete;
  ~OggPages() { ogg_sync_clear(&sync_); }

  void jumpTo(std::uint64_t offset);
  /// Passes over damage. Nothing at the end of the file, or once there has been too much damage.
  [[nodiscard]] std::optional<Page> next();

  /// Just after the last page given, or the damage that followed it.
  [[nodiscard]] std::uint64_t offset() const { return offset_; }
  [[nodiscard]] std::uint64_t fileSize() const { return source_.size; }
  /// Since the last jump.
  [[nodiscard]] bool hasMetDamage() const { return falseStarts_ > 0; }
  [[nodiscard]] bool hasGivenUp() const { return falseStarts_ == kMaxFalseStarts; }
  /// Once `next` has given nothing: whether a page begins that the file does not finish.
  [[nodiscard]] bool endsInsideAPage() const;

 private:
  /// Each can cost the checksum of a whole page. Noise has one in 256 bytes.
  static constexpr int kMaxFalseStarts = 4096;

  /// False at the end of the file.
  bool readMore();

  ByteSource source_;
  ogg_sync_state sync_{};
  std::uint64_t offset_ = 0;
  std::uint64_t readUpTo_ = 0;
  int falseStarts_ = 0;
};

}  // namespace echoes::platform
