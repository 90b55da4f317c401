#pragma once

#include <array>
#include <memory>
#include <vector>

#include "analysis/proof/echo_help.hpp"
#include "analysis/proof/state_set.hpp"

namespace echoes::analysis::proof {

/// Every state that the player may come to, with the help that it is given. It is the second statement of
/// `world::step`: looser wherever that is simpler, and never tighter.
class Flood {
 public:
  /// From a fresh world. The level and the model must outlive it.
  Flood(const world::Level& level, const Model& model, Cell start);

  /// One that holds what a recording can show from the time that the player is in one of these places. This
  /// one must have had no help.
  [[nodiscard]] Flood recordingFrom(const Places& places) const;

  /// From now on echoes do this, and no longer what they did before. They open no doors but those named.
  void setHelp(std::shared_ptr<const EchoHelp> help, Traits doors = kEveryDoor);
  /// Takes steps until they lead to nothing new. Its result means nothing.
  base::Job<bool> spread();

  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] const StateSet& states() const { return states_; }
  /// The start, and each waystone that may have been lit.
  [[nodiscard]] const std::vector<Cell>& spawns() const { return spawns_; }
  /// Whether the player may be somewhere in the box, alive or dying.
  [[nodiscard]] bool visits(const Box& feet) const;
  [[nodiscard]] bool touches(Cell cell) const { return visits(feetTouching(cell.box())); }
  /// Whether the centre of their body may come this near to that of a cell.
  [[nodiscard]] bool nears(Cell cell, Units reach) const;

 private:
  static constexpr std::array kOpenedByPlayer{Trait::DoorA, Trait::DoorB, Trait::DoorC, Trait::DoorD,
                                              Trait::Ice};

  /// One step in the making.
  struct Step {
    Condition from;
    /// The doors and ice that may be open during it, and those that are sure to be.
    Traits open;
    Traits gone;
  };

  Flood(Terrain terrain, const Model& model);

  void spawnAt(Cell cell);
  void revisit(const Box& feet);
  [[nodiscard]] Step beginStep(const States& from);
  void leaveAjar(Zone zone, Traits opened);
  [[nodiscard]] Traits ajarIn(const Box& feet) const;
  void takeStep(const States& from);
  void ride(const States& from);
  void rise(const Step& step, Zone zone, const Box& box, const Move& move);
  void slidePastCorner(const Step& step, Zone zone, const Box& target, Phase next);
  void fall(const Step& step, Zone zone, const Box& box, const Move& move);
  void land(const Step& step, Zone zone, Box box);
  void arrive(States states);
  void board(const States& states);
  void keep(const States& states);
  void respawn();
  base::Effort wakeIn(const Box& poses, int depth);
  /// Whether the steps are counted. A ride takes none, so with echoes a flame may last for ever.
  [[nodiscard]] bool ages(bool lit) const { return recording_ || (lit && help_ == nullptr); }
  [[nodiscard]] Box survivorsOf(Zone zone, const Box& box) const;

  const world::Level* level_;
  const Model* model_;
  Phases phases_;
  Terrain terrain_;
  /// Null while there is no echo.
  std::shared_ptr<const EchoHelp> help_;
  StateSet states_;
  /// The hull of all places in each zone, those of deaths among them.
  ZoneMap<Box> visited_;
  std::vector<Cell> spawns_;
  /// The doors that echoes may hold open.
  Traits heldOpen_;
  /// For each of `kOpenedByPlayer`: where a rider may find it still open, having opened it a step ago.
  std::array<Places, kOpenedByPlayer.size()> ajar_;
  /// It covers one recording, so an age counts the poses recorded, and a flame is taken to last.
  bool recording_ = false;
  bool enteredRift_ = false;
  /// Since the last pause.
  base::Effort effort_ = 0;
};

}  // namespace echoes::analysis::proof
