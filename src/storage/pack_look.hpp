#pragma once

#include "base/tints.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// What a pack changes while one of its acts is on the screen. The default changes nothing.
struct PackLook {
  /// The pack's own folder, whose `assets` come before the player's. Empty for none.
  Path pack;
  base::Tints tints;

  bool operator==(const PackLook&) const = default;
};

}  // namespace echoes::storage
