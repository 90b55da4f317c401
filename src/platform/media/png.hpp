#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "platform/media/media_error.hpp"

namespace echoes::platform {

/// Rows from the top; four bytes a pixel, in the order R, G, B, A; alpha not premultiplied.
struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;

  bool operator==(const Pixels&) const = default;
};

inline constexpr int kMaxPictureSide = 4096;

/// Takes any colour type, depth and interlacing. Throws `MediaError`, and for a picture wider or taller
/// than `maxSide` does so before decoding it.
[[nodiscard]] Pixels decodePng(std::string_view bytes, int maxSide = kMaxPictureSide);
[[nodiscard]] std::string encodePng(const Pixels& pixels);

}  // namespace echoes::platform
