#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/level/pack.hpp"
#include "content/profile/progress.hpp"

namespace echoes::content {

/// An index into `Pack::levels`.
using LevelIndex = std::size_t;

/// Levels of the campaign that belong together.
struct Road {
  enum class Kind : std::uint8_t {
    /// The acts that lead to the great lantern, as one road.
    Main,
    /// An act that leaves the main road at its fork.
    Side,
    /// Each stands alone, and is opened by embers.
    Trials,
    /// It opens once every side road is finished.
    Last,
  };

  Kind kind = Kind::Main;
  std::vector<LevelIndex> levels;
  /// Only a side road has one.
  std::optional<LevelIndex> fork;
};

/// The lesson that marks the great lantern as lit.
inline constexpr std::string_view kLanternLit = "lantern-lit";

/// Why a level is not open.
struct Lock {
  enum class Kind : std::uint8_t {
    /// Too many levels before it on its road are not passed.
    Ahead,
    /// `level` is its road's fork.
    Fork,
    /// `level` brings in a mechanic that it has.
    Mechanic,
    /// It takes `embers` in all.
    Embers,
    SideRoads,
    Lantern,
  };

  Kind kind = Kind::Ahead;
  LevelIndex level = 0;
  int embers = 0;
};

/// How the campaign's levels lead to one another, and which of them a player has opened.
class Roads {
 public:
  /// The campaign must outlive it, and have no broken level.
  explicit Roads(const Pack& campaign);

  /// The main road comes first, as its levels do.
  [[nodiscard]] std::span<const Road> all() const { return roads_; }
  [[nodiscard]] const Road& main() const { return roads_.at(0); }
  [[nodiscard]] const Road& roadOf(LevelIndex level) const;

  /// Nothing if the level is open. One that was ever played stays open.
  [[nodiscard]] std::optional<Lock> lockOf(const Progress& progress, LevelIndex level) const;
  /// The level that follows with no choice to make. There is none at a fork, at a road's end, or before a
  /// lock.
  [[nodiscard]] std::optional<LevelIndex> straightOn(const Progress& progress, LevelIndex level) const;
  /// Where Continue leads: a level under way, or else on along the road last taken, or else the main one.
  [[nodiscard]] std::optional<LevelIndex> continueAt(const Progress& progress) const;
  [[nodiscard]] bool isPassed(const Progress& progress, LevelIndex level) const;
  /// Whether the player has come to the main road's end, and has yet to light the lantern.
  [[nodiscard]] bool lanternWaits(const Progress& progress) const;
  [[nodiscard]] int embersFound(const Progress& progress) const;

 private:
  struct Mechanic {
    /// The levels that have it. The first brings it in.
    std::vector<LevelIndex> levels;
  };

  [[nodiscard]] std::vector<std::string> idsOn(const Road& road) const;
  [[nodiscard]] std::optional<Lock> lockOfRoad(const Progress& progress, LevelIndex level) const;
  [[nodiscard]] std::optional<LevelIndex> nextOn(const Road& road, const Progress& progress) const;

  const Pack* campaign_;
  std::vector<Road> roads_;
  std::vector<Mechanic> mechanics_;
};

}  // namespace echoes::content
