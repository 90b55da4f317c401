#pragma once

#include <optional>
#include <vector>

#include "base/decoration.hpp"
#include "world/pose.hpp"

namespace echoes::gfx {

struct KeeperPose {
  world::Pose pose;
  bool seated = false;
};

/// Where one keeper is on each step of its scene, from the step `begins`.
struct KeeperTrack {
  world::Steps begins = 0;
  std::vector<KeeperPose> poses;
};

/// Keepers who walk together, again and again.
struct KeeperScene {
  /// The first lasts the whole scene, and the rest are its casts. None is empty.
  std::vector<KeeperTrack> tracks;
  /// It is not seen until the level's secret is found.
  bool awaitsSecret = false;
};

/// All that is seen of a level and is no part of its map.
struct LevelDecor {
  std::vector<base::Decoration> pieces;
  std::vector<KeeperScene> scenes;
  /// The kind of piece that is the level's secret.
  std::optional<base::DecorKind> secret;
  bool secretFound = false;
};

}  // namespace echoes::gfx
