#pragma once

#include "analysis/solver/distance_field.hpp"
#include "analysis/solver/search_node.hpp"
#include "world/events.hpp"

namespace echoes::analysis {

/// Plays one random move of the kind that a person makes: hold some keys, wait, walk to a plate, get on
/// an echo, jump and cast at the peak. Purposeful moves find in a few tries what twitching seldom does.
class MoveGenerator {
 public:
  /// All four must outlive it.
  MoveGenerator(const Level& level, const Room& room, const DistanceField& distances, base::Rng& rng);

  /// Stops early once the node is over or won.
  void move(SearchNode& node);
  [[nodiscard]] Effort simulated() const { return simulated_; }

 private:
  /// Plays one step. False if the move must stop.
  bool press(SearchNode& node, world::Keys keys);
  [[nodiscard]] bool mayCast(const SearchNode& node) const;
  [[nodiscard]] world::Keys randomDirection(const SearchNode& node);

  void holdKeys(SearchNode& node);
  void wait(SearchNode& node);
  void cast(SearchNode& node);
  void leap(SearchNode& node);
  void travel(SearchNode& node, world::Units x, world::Steps limit);
  void visitSomething(SearchNode& node);
  void boardEcho(SearchNode& node);
  void paceAndCast(SearchNode& node);

  const Level& level_;
  const Room& room_;
  const DistanceField& distances_;
  base::Rng& rng_;
  /// Plates, and tiles that change a cast.
  std::vector<world::Cell> destinations_;
  world::Events events_;
  Effort simulated_ = 0;
  bool stopped_ = false;
};

}  // namespace echoes::analysis
