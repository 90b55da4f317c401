#pragma once

#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// The player's folder, for what concerns more than one store. A work of the queue may hold a copy.
struct Home {
  FileSystem* files;
  Path path;
};

}  // namespace echoes::storage
