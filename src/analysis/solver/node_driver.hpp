#pragma once

#include <cstdint>

#include "analysis/solver/cell_map.hpp"
#include "analysis/solver/search_node.hpp"
#include "world/step.hpp"

namespace echoes::analysis {

/// The steps that a search has spent with the player in each tile.
using Visits = CellMap<std::uint32_t>;

/// Plays the steps of a search on one node, and keeps that node's notes and the search's counts.
class NodeDriver {
 public:
  /// All must outlive it.
  NodeDriver(const Level& level, const Room& room, Visits& visits)
      : level_(level), room_(room), visits_(visits) {}

  /// Goes on from a copy of this one.
  void resume(const SearchNode& from) {
    node_ = from;
    stopped_ = false;
  }
  /// Goes on from where it stopped.
  void resume() { stopped_ = false; }

  /// Plays one step, unless it has stopped. False once it has: the node is over or won, or has lit a
  /// waystone.
  bool press(world::Keys keys) {
    if (stopped_) return false;
    world::step(level_, node_.world, keys, events_);
    node_.remember(keys);
    ++visits_[node_.cell()];
    ++simulated_;
    if (!events_.empty()) noteEvents();
    return !stopped_;
  }

  [[nodiscard]] const SearchNode& node() const { return node_; }
  [[nodiscard]] bool stopped() const { return stopped_; }
  /// Those of the last step.
  [[nodiscard]] const world::Events& events() const { return events_; }
  [[nodiscard]] Effort simulated() const { return simulated_; }
  [[nodiscard]] bool mayCast() const {
    return !stopped_ && node_.world.casts < room_.maxCasts && !node_.world.previousKeys.has(world::Key::Cast);
  }

 private:
  void noteEvents();

  const Level& level_;
  const Room& room_;
  Visits& visits_;
  SearchNode node_;
  world::Events events_;
  Effort simulated_ = 0;
  bool stopped_ = false;
};

}  // namespace echoes::analysis
