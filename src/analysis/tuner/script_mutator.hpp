#pragma once

#include <vector>

#include "analysis/route.hpp"

/// Other ways to write a run. None is sure to win: the caller plays each to find out.
namespace echoes::analysis {

/// Plays a script once, and suggests changes from what its lines did.
class ScriptMutator {
 public:
  ScriptMutator(const Level& level, const Room& room, Script script);

  [[nodiscard]] const Script& script() const { return script_; }
  [[nodiscard]] world::Steps steps() const { return steps_; }

  /// Lines that end on what the player could see as this one ended, the most natural first.
  [[nodiscard]] std::vector<ScriptLine> cuesFor(int index) const;

  /// The script with one small change of the kind that a person would try.
  [[nodiscard]] Script varied(base::Rng& rng) const;

  /// A script, which must have a line, with one of its numbers moved.
  [[nodiscard]] static Script nudged(Script script, base::Rng& rng);

 private:
  struct PlayedLine {
    world::Player first;
    world::Player last;
    /// The doors that opened, and that shut, while it played.
    world::Letters opened;
    world::Letters shut;
    bool echoCameToRest = false;
  };

  void nameTheEnd();
  [[nodiscard]] ScriptLine pause(base::Rng& rng) const;
  [[nodiscard]] ScriptLine walk(int first, int last) const;

  Script script_;
  std::vector<PlayedLine> played_;
  world::Steps steps_ = 0;
  world::Letters doorsUsed_;
};

}  // namespace echoes::analysis
