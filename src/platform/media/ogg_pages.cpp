#include "platform/media/ogg_pages.hpp"

#include <new>

namespace echoes::platform {

OggPages::OggPages(ByteSource source) : source_(std::move(source)) { ogg_sync_init(&sync_); }

void OggPages::jumpTo(std::uint64_t offset) {
  ogg_sync_reset(&sync_);
  offset_ = readUpTo_ = offset;
  falseStarts_ = 0;
}

std::optional<OggPages::Page> OggPages::next() {
  while (!hasGivenUp()) {
    Page page{.offset = offset_};
    const long taken = ogg_sync_pageseek(&sync_, &page.raw);
    offset_ += taken < 0 ? -taken : taken;
    if (taken > 0) return page;
    if (taken < 0) {
      ++falseStarts_;
    } else if (!readMore()) {
      break;
    }
  }
  return std::nullopt;
}

bool OggPages::endsInsideAPage() const {
  return offset_ < source_.size && source_.read(offset_, 4) == "OggS";
}

bool OggPages::readMore() {
  constexpr std::size_t kBytesAtOnce = 1 << 16;
  if (readUpTo_ >= source_.size) return false;
  const std::string bytes = source_.read(readUpTo_, kBytesAtOnce);
  const auto count = static_cast<long>(bytes.size());
  char* buffer = ogg_sync_buffer(&sync_, count);
  if (buffer == nullptr) throw std::bad_alloc();
  std::ranges::copy(bytes, buffer);
  ogg_sync_wrote(&sync_, count);
  readUpTo_ += bytes.size();
  return count > 0;
}

}  // namespace echoes::platform
