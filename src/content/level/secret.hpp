#pragma once

#include <optional>
#include <span>
#include <vector>

#include "content/level/level_file.hpp"
#include "world/world.hpp"

/// Decoration that answers an echo. It watches a world and never changes it.
namespace echoes::content {

/// The kinds of which there are enough to make a secret, in the order listed. Only the first is one.
[[nodiscard]] std::vector<base::DecorKind> secretsAmong(std::span<const base::Decoration> decor);
[[nodiscard]] std::optional<base::DecorKind> secretOf(const LevelFile& level);
[[nodiscard]] inline bool hasSecret(const LevelFile& level) { return secretOf(level).has_value(); }

/// Whether a keeper starts at the level's secret, and so appears only once that is found.
[[nodiscard]] bool awaitsSecret(const LevelFile& level, const KeeperWalk& keeper);

class SecretWatch {
 public:
  /// Where something is to be heard after a step.
  struct News {
    std::vector<world::Point> bells;
    std::optional<world::Point> found;
  };

  SecretWatch() = default;
  /// A secret that is `found` already is not found again.
  explicit SecretWatch(const LevelFile& level, bool found = false);

  /// Call after each step of play.
  News step(const world::World& world);

  [[nodiscard]] bool found() const { return found_; }
  /// For each piece of the level's decoration, whether it is answering.
  [[nodiscard]] std::vector<bool> stirred() const;

 private:
  std::vector<base::Decoration> decor_;
  std::optional<base::DecorKind> secret_;
  /// For each piece, the steps for which it has been answering.
  std::vector<world::Steps> stirredFor_;
  /// The steps in a row for which all has been as the secret asks.
  world::Steps metFor_ = 0;
  world::Steps clock_ = 0;
  bool found_ = false;
};

}  // namespace echoes::content
