#pragma once

#include <cstdint>
#include <string_view>

namespace echoes::content {

enum class FileKind : std::uint8_t { TomlLevel, Replay, ShareCode, Other };

/// What a text is meant to be, sound or damaged, so that its faults can be told in its own terms.
[[nodiscard]] FileKind kindOfFile(std::string_view text);

}  // namespace echoes::content
