#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace echoes::storage {

/// Something about the player's files that they should be told. The game plays on after each.
struct Notice {
  enum class Kind : std::uint8_t {
    /// What changes from now on lasts only until the game closes, unless a later save works.
    CannotSave,
    /// The file is there and cannot be read, so it is left alone.
    CannotRead,
    /// A damaged save was set aside, and the last good one is in use.
    SaveRestored,
    /// A damaged save was set aside, and there is no good one.
    SaveLost,
    /// The file comes from a later release, and is left alone.
    NewerFormat,
    SettingIgnored,
  };

  Kind kind = Kind::CannotSave;
  /// A line for standard error that names the file and the cause.
  std::string detail;

  bool operator==(const Notice&) const = default;
};
using Notices = std::vector<Notice>;

}  // namespace echoes::storage
