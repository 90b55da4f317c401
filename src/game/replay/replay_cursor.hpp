#pragma once

#include <vector>

#include "content/replay/replay.hpp"
#include "world/attempt.hpp"

namespace echoes::game {

/// A replay that can be played, and wound to any step.
class ReplayCursor {
 public:
  /// Something worth marking on a timeline: a cast, a death, a waystone or the ember.
  struct Mark {
    world::Steps step;
    world::Event event;
  };

  /// `level` is that of the replay's map. It stands at its start.
  ReplayCursor(std::shared_ptr<const world::Level> level, const content::Replay& replay);

  /// Plays one step. At the end it does nothing.
  world::Events advance();
  /// It is held between 0 and `length()`.
  void windTo(world::Steps step);

  [[nodiscard]] const world::World& world() const { return world_; }
  [[nodiscard]] world::Steps position() const { return position_; }
  [[nodiscard]] world::Steps length() const { return whole_.steps(); }
  [[nodiscard]] bool ended() const { return position_ == length(); }
  /// Those that were held in the last step.
  [[nodiscard]] world::Keys keys() const;
  [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }
  /// It ends on the step and the hash that the replay records.
  [[nodiscard]] bool faithful() const { return faithful_; }

 private:
  void mark(world::Steps step, const world::Events& events);

  /// Before `whole_`, since playing that fills them.
  std::vector<Mark> marks_;
  world::Attempt whole_;
  world::World world_;
  world::Steps position_ = 0;
  bool faithful_;
};

}  // namespace echoes::game
