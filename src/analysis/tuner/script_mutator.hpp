#pragma once

#include <vector>

#include "analysis/route.hpp"

/// Other ways to write a run. None is sure to win: the caller plays each to find out.
namespace echoes::analysis {

/// Plays a script once, and suggests changes from what its lines did.
class ScriptMutator {
 public:
  ScriptMutator(const world::Level& level, const Room& room, content::Script script);

  [[nodiscard]] const content::Script& script() const { return script_; }
  [[nodiscard]] world::Steps steps() const { return steps_; }

  /// Lines that end on what the player could see as this one ended, the most natural first.
  [[nodiscard]] std::vector<content::ScriptLine> cuesFor(int index) const;

  /// The script with one small change of the kind that a person would try.
  [[nodiscard]] content::Script varied(base::Rng& rng) const;

  /// A script, which must have a line, with one of its numbers moved.
  [[nodiscard]] static content::Script nudged(content::Script script, base::Rng& rng);

 private:
  struct PlayedLine {
    world::Player first;
    world::Player last;
    world::Steps steps = 0;
    /// The doors that opened, and that shut, while it played.
    world::Letters opened;
    world::Letters shut;
    bool echoCameToRest = false;
  };

  void nameTheEnd();
  [[nodiscard]] content::ScriptLine pause(base::Rng& rng) const;
  [[nodiscard]] content::ScriptLine walk(int first, int last) const;
  static void rekey(content::ScriptLine& line, base::Rng& rng);

  content::Script script_;
  std::vector<PlayedLine> played_;
  world::Steps steps_ = 0;
  world::Letters doorsUsed_;
};

}  // namespace echoes::analysis
