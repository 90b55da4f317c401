#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "analysis/tuner/rehearsal.hpp"

namespace echoes::analysis {

/// Looks for a win that is made of a person's moves from the start. A solver's win may rest on a trick that
/// no small change makes easy, but this builds only on beginnings that an unsteady hand can follow.
class Planner {
 public:
  /// The `guide` wins the course. It tells which places are worth going to, and which are far along.
  Planner(Course& course, const Script& guide, Seed seed);

  /// Takes each beginning of a script as a plan, so that the steady part of a tight win is not lost.
  void learnFrom(const Rehearsal& run);

  /// Searches on from where it stopped, and gives the steadiest win that these steps turn up.
  Job<std::optional<Script>> nextWin(Effort effort);

 private:
  /// The beginning of a script. It ends with the player on their feet.
  struct Plan {
    Script script;
    /// Plans that leave much the same echoes and recording have the same.
    std::uint64_t likeness = 0;
    int cost = 0;
    /// The part of that which its sequels inherit.
    int strayCost = 0;
    bool provedSteady = false;
  };

  /// The plans that end in one place, with the same casts made, doors open and use for their echoes.
  struct Stage {
    std::vector<Plan> plans;
    /// Its share of the work, and what it has had.
    int share = 1;
    Effort worked = 0;
    bool reached = false;
  };

  /// Where a steady plan has stood on a tile, and with how many casts made.
  struct Foothold {
    world::Point feet;
    int casts = 0;
  };

  struct Win {
    Script script;
    int losses = 0;
  };

  [[nodiscard]] Stage& someStage();
  void workOn(Stage& stage);
  void goOnFrom(const Script& script, const world::World& world, int strayCost);
  void keep(Script script, const world::World& world, int strayCost);
  /// How far a place is from all that fewer casts reach, from 0 to 3.
  [[nodiscard]] int remoteness(world::Point feet, int casts) const;
  /// That of the remotest place to which an echo has still to go.
  [[nodiscard]] int reachOfEchoes(const world::World& world) const;
  [[nodiscard]] int shareOf(const world::World& world) const;
  [[nodiscard]] std::vector<world::Units> placesAround(const world::World& world);
  /// How many unsteady tries neither win nor end as the script does. It stops counting past `most`.
  [[nodiscard]] int strayTries(const Script& script, const world::World& end, int tries, int most);

  Course& course_;
  Rehearsal guide_;
  base::Rng rng_;
  std::map<std::uint64_t, Stage> stages_;
  std::vector<Foothold> footholds_;
  std::optional<Win> win_;
};

}  // namespace echoes::analysis
