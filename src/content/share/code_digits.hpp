#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "content/problem.hpp"

/// The body of a version 1 share code: three base-62 digits that count its blocks, then a zlib stream in
/// blocks of 8 bytes, each written as 11 digits. The stream carries the checksum.
namespace echoes::content {

inline constexpr std::size_t kMaxShareCodeLength = 60'000;

/// An error in a share code, which has no lines.
template <typename T = std::string>
[[nodiscard]] Parsed<T> codeError(std::string message) {
  return {std::nullopt, {{kWholeFile, std::move(message)}}};
}

[[nodiscard]] std::string packText(std::string_view text);
/// Ignores whatever follows the last block. Never inflates more than `kMaxFileBytes`.
[[nodiscard]] Parsed<std::string> unpackText(std::string_view digits);

/// How many digits there should be, by the first three.
[[nodiscard]] std::size_t declaredLengthOf(std::string_view digits);
/// Whether they begin as every body does, and no words would.
[[nodiscard]] bool beginsAsPackedText(std::string_view digits);

}  // namespace echoes::content
