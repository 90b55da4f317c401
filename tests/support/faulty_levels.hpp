#pragma once

#include "support/levels.hpp"

namespace echoes::support {

/// A level with a fault that the audit or the tuner must see. They are apart from the rigs, which are all
/// sound.
inline content::LevelFile loadFaulty(const std::string& name) {
  const std::string path = ECHOES_SOURCE_DIR "/tests/analysis/faulty-levels/" + name + ".toml";
  return valueOf(content::parseLevel(contentsOf(path), path), path);
}

}  // namespace echoes::support
