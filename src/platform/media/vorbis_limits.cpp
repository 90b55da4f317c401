#include "platform/media/vorbis_limits.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "base/translation.hpp"
#include "platform/media/media_error.hpp"

// The layouts are those of the Vorbis I specification, sections 3.2.1 and 5.2.1.
namespace echoes::platform {
namespace {

constexpr std::int64_t kMaxVorbisTags = 10'000;
constexpr std::int64_t kMaxCodebookValues = 1 << 20;

class HeaderBits {
 public:
  explicit HeaderBits(const ogg_packet& header) {
    oggpack_readinit(&bits_, header.packet, static_cast<int>(header.bytes));
  }

  std::int64_t read(int count) {
    const long value = oggpack_read(&bits_, count);
    if (value < 0) throw MediaError(tr("the Ogg's header is damaged"));
    return value;
  }
  void skip(std::int64_t count) {
    for (; count > 0; count -= 16) read(static_cast<int>(std::min<std::int64_t>(count, 16)));
  }

 private:
  oggpack_buffer bits_{};
};

void skipCodewordLengths(HeaderBits& bits, std::int64_t entries) {
  const bool ordered = bits.read(1) == 1;
  if (ordered) {
    bits.skip(5);
    while (entries > 0)
      entries -= bits.read(static_cast<int>(std::bit_width(static_cast<unsigned>(entries))));
    return;
  }
  const bool sparse = bits.read(1) == 1;
  for (; entries > 0; --entries) {
    if (!sparse || bits.read(1) == 1) bits.skip(5);
  }
}

void skipLookupTable(HeaderBits& bits, std::int64_t entries, std::int64_t dimensions) {
  const std::int64_t kind = bits.read(4);
  if (kind == 0) return;
  bits.skip(64);
  const std::int64_t valueBits = bits.read(4) + 1;
  bits.skip(1);
  // The half keeps the root of an exact power from falling just short.
  const double root = std::pow(static_cast<double>(entries) + 0.5, 1 / static_cast<double>(dimensions));
  bits.skip(valueBits * (kind == 1 ? static_cast<std::int64_t>(root) : entries * dimensions));
}

void checkCodebooks(HeaderBits& bits) {
  std::int64_t values = 0;
  for (std::int64_t books = bits.read(8) + 1; books > 0; --books) {
    bits.skip(24);
    const std::int64_t dimensions = bits.read(16);
    const std::int64_t entries = bits.read(24);
    if (dimensions == 0) throw MediaError(tr("the Ogg's header is damaged"));
    values += entries * dimensions;
    if (values > kMaxCodebookValues) {
      throw MediaError(
          tr("its codebooks hold more than the limit of {limit} values", {{"limit", kMaxCodebookValues}}));
    }
    skipCodewordLengths(bits, entries);
    skipLookupTable(bits, entries, dimensions);
  }
}

void checkTagCount(HeaderBits& bits) {
  const auto readLength = [&] {
    const std::int64_t low = bits.read(16);
    return low + (bits.read(16) << 16);
  };
  bits.skip(8 * readLength());  // The encoder's name.
  if (readLength() > kMaxVorbisTags)
    throw MediaError(tr("it has more than the limit of {limit} tags", {{"limit", kMaxVorbisTags}}));
}

}  // namespace

void checkVorbisHeaderIsModest(const ogg_packet& header) {
  constexpr int kTagsHeader = 3;
  constexpr int kSetupHeader = 5;
  HeaderBits bits(header);
  const std::int64_t kind = bits.read(8);
  bits.skip(6 * 8);  // "vorbis".
  if (kind == kTagsHeader) checkTagCount(bits);
  if (kind == kSetupHeader) checkCodebooks(bits);
}

}  // namespace echoes::platform
