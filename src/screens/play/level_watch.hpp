#pragma once

#include <optional>

#include "screens/context.hpp"

namespace echoes::screens {

/// Watches a level's file while it is played.
class LevelWatch {
 public:
  /// With an empty path it watches nothing.
  LevelWatch(Context& context, platform::Path path);

  /// Call once a step. Gives the level when its file has changed and can be played. If it cannot, the
  /// player is told why.
  [[nodiscard]] std::optional<content::LevelFile> step();

 private:
  [[nodiscard]] std::optional<content::LevelFile> load() const;

  Context* context_;
  platform::Path path_;
  platform::FileStamp loaded_;
  platform::FileStamp lastSeen_;
  int steps_ = 0;
};

}  // namespace echoes::screens
