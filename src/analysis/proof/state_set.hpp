#pragma once

#include <optional>
#include <vector>

#include "analysis/proof/model.hpp"
#include "analysis/proof/zones.hpp"

namespace echoes::analysis::proof {

/// All that the proof keeps of the player but their place. Each number is at most the true one.
struct Condition {
  Phase phase = kOnGround;
  int depth = 0;
  bool lit = false;
  /// The steps since they were lit, or since a recording began.
  Steps age = 0;

  /// Whether it can do all that the other can.
  [[nodiscard]] bool covers(const Condition& other) const {
    return phase <= other.phase && depth <= other.depth && lit == other.lit && age <= other.age;
  }
  bool operator==(const Condition&) const = default;
};

/// The player in one condition, anywhere in a box that lies in one zone.
struct States {
  Zone zone;
  Box box;
  Condition condition;
};

/// The states found so far, and those among them whose next step is still to be taken.
class StateSet {
 public:
  struct Entry {
    Box box;
    Condition condition;
    bool waiting = false;
  };

  StateSet(const world::TileGrid& grid, int phases);

  /// Does nothing if they are covered.
  void add(const States& states);
  /// Makes those in a zone wait again, since more has become possible.
  void revisit(Zone zone);
  /// Takes one that waits, the earliest in a flight first: it outdoes the later ones before they are taken.
  [[nodiscard]] std::optional<States> take();

  [[nodiscard]] const std::vector<Entry>& in(Zone zone) const { return entries_[zone]; }
  [[nodiscard]] bool anyWaits() const { return queued_ > 0; }

 private:
  [[nodiscard]] std::size_t queueOf(const Condition& condition) const;
  void enqueue(Zone zone, Entry& entry);

  ZoneMap<std::vector<Entry>> entries_;
  int phases_;
  /// One for each phase, then one for each age.
  std::vector<std::vector<Zone>> queues_;
  /// All before this one are empty.
  std::size_t turn_ = 0;
  int queued_ = 0;
};

}  // namespace echoes::analysis::proof
