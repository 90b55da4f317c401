#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "analysis/solver/move_generator.hpp"
#include "analysis/solver/node_archive.hpp"

namespace echoes::analysis {

/// The waystones that a search may light and play on from.
struct Passage {
  bool any = true;
  /// Failing `any`, this one, and that on which it began.
  std::optional<world::Cell> only;

  bool operator==(const Passage&) const = default;
};

/// The search of one seed, from one world, with no respawn. An archive can fill with nodes that look good and
/// lead nowhere, so it starts afresh when it has stalled, and is more patient each time.
class Explorer {
 public:
  struct Setup {
    /// Its end, and the casts and the ember that a win may have.
    Room room;
    world::World from;
    Passage passage;
    Seed seed = 1;
    /// In bytes.
    std::size_t memory = 0;
  };

  /// The terrain and the visits, to which it adds, must outlive it.
  Explorer(Terrain& terrain, Visits& visits, const Setup& setup);
  Explorer(const Explorer&) = delete;
  Explorer& operator=(const Explorer&) = delete;
  ~Explorer() = default;

  /// Makes tries until it has a win, or has played `effort` more steps. Each goes back to a kept node and
  /// plays on from it, for as long as that keeps finding things.
  void explore(Effort effort);
  /// Plays these keys from the first world, and keeps nodes along them to go back to.
  void follow(const Route& lead);
  /// From now on. It can only fall.
  void limitCasts(int casts) { room_.maxCasts = casts; }

  [[nodiscard]] Effort simulated() const { return driver_.simulated(); }
  [[nodiscard]] std::size_t bytes() const { return archive_->bytes(); }
  /// The tile nearest to the room's end on which it has stood.
  [[nodiscard]] world::Cell closest() const { return closest_; }
  [[nodiscard]] std::optional<Route> takeWin() { return std::exchange(win_, std::nullopt); }
  /// The routes since the last call that light a waystone with fewer casts than any before.
  [[nodiscard]] std::vector<Route> takeArrivals() { return std::exchange(arrivals_, {}); }

 private:
  void startAfresh();
  void play(const Route& lead);
  [[nodiscard]] bool hasStalled();
  void makeTry();
  /// Notes what the last move came to. False if there is no going on from it.
  bool settleMove();
  void noteArrival();
  [[nodiscard]] bool isSpent() const;

  const Terrain& terrain_;
  Room room_;
  Passage passage_;
  base::Rng rng_;
  std::size_t memory_;
  std::optional<NodeArchive> archive_;
  NodeDriver driver_;
  MoveGenerator moves_;
  SearchNode first_;
  std::vector<Route> leads_;
  /// The steps that it goes on for without getting anywhere new, and the step on which it last did.
  Effort patience_;
  Effort lastAdvance_ = 0;
  int advances_ = 0;
  world::Cell closest_;
  std::optional<Route> win_;
  std::vector<Route> arrivals_;
  /// The cheapest lighting of each waystone, with the ember and without.
  std::vector<world::Checkpoint> lit_;
};

}  // namespace echoes::analysis
