#pragma once

#include <optional>

#include "game/context.hpp"

namespace echoes::game {

/// Watches a level's file while it is played.
class LevelWatch {
 public:
  /// With an empty path it watches nothing.
  LevelWatch(Context& context, const storage::Path& path)
      : context_(&context), path_(path), watch_(context.levels.watch(path)) {}

  /// Call once a step. Gives the level when its file has changed and can be played. If it cannot, the
  /// player is told why.
  [[nodiscard]] std::optional<content::LevelFile> step();

 private:
  Context* context_;
  storage::Path path_;
  storage::FileWatch watch_;
};

}  // namespace echoes::game
