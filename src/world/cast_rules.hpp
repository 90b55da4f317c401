#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include "base/translation.hpp"
#include "world/pose.hpp"

/// How tiles change the echo of a cast made near them. A tile's row in `kTileRegistry` names its rule.
namespace echoes::world {

struct CastRule {
  /// The word for such an echo in traces. Its sound is the slot "cast-" and this, where there is one.
  std::string_view name;
  /// The same word, for a person.
  Message adjective;
  /// From the centre of the tile to that of the body. The nearest such tile in reach is the one that acts.
  Units reach = 0;
  /// `path` is the recording, oldest pose first. Veils stop it afterwards.
  void (*change)(std::span<Pose> path, Cell tile) = nullptr;
};

inline void reflectAboutTile(std::span<Pose> path, Cell tile) {
  for (Pose& pose : path) pose = pose.reflectedAbout(tile.centre().x);
}
inline constexpr CastRule kReflection{"mirrored", msg("an echo is", "mirrored"), kShrineReach,
                                      reflectAboutTile};

inline void playBackwards(std::span<Pose> path, Cell /*tile*/) {
  std::ranges::reverse(path);
  // A cut is marked on the pose after it, which has become the pose before it.
  bool cutBefore = false;
  for (Pose& pose : path) pose = pose.withCut(std::exchange(cutBefore, pose.cut()));
}
inline constexpr CastRule kReversal{"reversed", msg("an echo is", "reversed"), kShrineReach, playBackwards};

}  // namespace echoes::world
