#pragma once

#include <cstdint>
#include <functional>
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

struct PictureSize {
  int width = 0;
  int height = 0;
};

inline constexpr int kMaxPictureSide = 4096;

/// From the header alone. Throws `MediaError`, also for a side of more than `kMaxPictureSide`.
[[nodiscard]] PictureSize sizeOfPng(std::string_view bytes);
/// Takes any colour type, depth and interlacing, and gives the values as they are stored: gamma, profiles and
/// text are passed over unread. Throws `MediaError`.
[[nodiscard]] Pixels decodePng(std::string_view bytes);

/// The row at `y`, laid out as in `Pixels`. It need last only until the next call.
using RowSource = std::function<const std::uint8_t*(int y)>;
/// Asks for each row once, from the top, so the picture need never be whole in memory.
[[nodiscard]] std::string encodePng(PictureSize size, const RowSource& rowAt);

}  // namespace echoes::platform
