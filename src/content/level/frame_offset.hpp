#pragma once

#include <optional>
#include <string>
#include <vector>

namespace echoes::content {

/// From where a room begins to the middle of its view, in tiles. Being relative, it outlasts rows and columns
/// that are added to the map.
struct FrameOffset {
  int right = 0;
  int down = 0;

  bool operator==(const FrameOffset&) const = default;
};

class TomlReader;
/// Reads `room_frames`. An entry that is blank or at fault gives nothing.
[[nodiscard]] std::vector<std::optional<FrameOffset>> readFrameOffsets(TomlReader& file);
/// "right 12, up 3", or empty for nothing.
[[nodiscard]] std::string printFrameOffset(std::optional<FrameOffset> offset);

}  // namespace echoes::content
