#include <ogg/ogg.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "platform/media/looping_sound.hpp"
#include "platform/media/png.hpp"
#include "platform/media/whole_sound.hpp"
#include "properties.hpp"

namespace echoes::fuzz {
namespace {

// A changed byte seldom passes a checksum, and would then reach no decoder.

std::string withPngChecksums(std::string png) {
  auto* bytes = reinterpret_cast<unsigned char*>(png.data());
  for (std::size_t chunk = 8; chunk + 12 <= png.size();) {
    std::size_t size = 0;
    for (int index = 0; index < 4; ++index) size = size << 8U | bytes[chunk + index];
    if (size > png.size() - chunk - 12) break;
    const uLong checksum = crc32_z(0, bytes + chunk + 4, size + 4);
    chunk += size + 12;
    for (int index = 0; index < 4; ++index)
      bytes[chunk - 1 - index] = static_cast<unsigned char>(checksum >> (8 * index));
  }
  return png;
}

std::string withOggChecksums(std::string ogg) {
  constexpr long kFixedBytes = 27;
  for (std::size_t at = ogg.find("OggS"); at != std::string::npos; at = ogg.find("OggS", at + 1)) {
    auto* header = reinterpret_cast<unsigned char*>(&ogg[at]);
    const auto rest = static_cast<long>(ogg.size() - at);
    if (rest < kFixedBytes || rest < kFixedBytes + header[kFixedBytes - 1]) break;
    unsigned char* body = header + kFixedBytes + header[kFixedBytes - 1];
    ogg_page page{header, body - header, body, std::accumulate(header + kFixedBytes, body, 0L)};
    if (page.header_len + page.body_len <= rest) ogg_page_checksum_set(&page);
  }
  return ogg;
}

void requireSound(const std::vector<float>& samples) {
  require(samples.size() % platform::kStereo == 0, "sound comes in whole frames");
  // The filter overshoots a little.
  require(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) < 3; }),
          "samples are in range");
}

}  // namespace

void checkPicture(std::string_view bytes) {
  try {
    // As the game does, which decodes only a picture of its slot's size.
    const platform::PictureSize size = platform::sizeOfPng(bytes);
    if (size.width * size.height > 1 << 16) return;
    const platform::Pixels pixels = platform::decodePng(withPngChecksums(std::string(bytes)));
    const auto rowAt = [&](int y) { return &pixels.rgba.at(static_cast<std::size_t>(y) * size.width * 4); };
    require(platform::decodePng(platform::encodePng(size, rowAt)) == pixels,
            "a written picture reads back the same");
  } catch (const platform::MediaError& error) {
    require(*error.what() != 0, "a refusal has a reason");
  }
}

void checkSound(std::string_view bytes) {
  constexpr int kRate = 8000;
  const std::string file = withOggChecksums(std::string(bytes));
  try {
    platform::LoopingSound music(platform::openAudio(platform::sourceOfBytes(file)), kRate);
    for (int turn = 0; turn < 8; ++turn) requireSound(music.next(2048));
    music.restart();
    requireSound(music.next(2048));
    requireSound(platform::decodeWholeSound(*platform::openAudio(platform::sourceOfBytes(file)), kRate, 2));
  } catch (const platform::MediaError& error) {
    require(*error.what() != 0, "a refusal has a reason");
  }
}

}  // namespace echoes::fuzz
