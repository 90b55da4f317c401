#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace echoes::platform {

/// A file that is read a part at a time.
struct ByteSource {
  std::uint64_t size = 0;
  /// `count` bytes from `offset`, or fewer at the end. What it throws passes to the reader's caller.
  std::function<std::string(std::uint64_t offset, std::size_t count)> read;
};

/// The bytes must outlive it.
[[nodiscard]] inline ByteSource sourceOfBytes(std::string_view bytes) {
  return {bytes.size(), [bytes](std::uint64_t offset, std::size_t count) {
            const auto start = static_cast<std::size_t>(std::min<std::uint64_t>(offset, bytes.size()));
            return std::string(bytes.substr(start, count));
          }};
}

}  // namespace echoes::platform
