#pragma once

#include <optional>

#include "game/context.hpp"

namespace echoes::game {

/// Watches a level's file while it is played.
class LevelWatch {
 public:
  /// With an empty path it watches nothing.
  LevelWatch(Context& context, storage::Path path);

  /// Call once a step. Gives the level when its file has changed and can be played. If it cannot, the
  /// player is told why.
  [[nodiscard]] std::optional<content::LevelFile> step();

 private:
  [[nodiscard]] std::optional<content::LevelFile> load() const;

  Context* context_;
  storage::Path path_;
  storage::FileStamp loaded_;
  storage::FileStamp lastSeen_;
  int steps_ = 0;
};

}  // namespace echoes::game
