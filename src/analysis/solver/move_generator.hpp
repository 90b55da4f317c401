#pragma once

#include "analysis/solver/node_driver.hpp"
#include "analysis/solver/walker.hpp"

namespace echoes::analysis {

/// Plays one random move of the kind that a person makes: hold some keys, wait, walk to a plate, get on
/// an echo, jump and cast at the peak. Purposeful moves find in a few tries what twitching seldom does.
class MoveGenerator {
 public:
  /// All must outlive it.
  MoveGenerator(Terrain& terrain, NodeDriver& driver, base::Rng& rng)
      : terrain_(terrain),
        driver_(driver),
        rng_(rng),
        world_(driver.node().world),
        walker_(terrain.footing(), driver, rng) {}

  /// Ends early if the driver stops.
  void move();

 private:
  [[nodiscard]] world::Keys randomDirection();
  [[nodiscard]] bool changesCast() const;

  void wander();
  void useWhatIsHere(bool onPlate, bool mayPace);
  void holdKeys();
  void wait();
  void stand(world::Steps steps);
  void cast();
  void boardAndRide();
  void leap();
  void stroll();
  void runErrand(const DistanceField* way);
  bool goAndChangeCast();
  void paceAndCast();

  Terrain& terrain_;
  NodeDriver& driver_;
  base::Rng& rng_;
  const world::World& world_;
  Walker walker_;
};

}  // namespace echoes::analysis
