#pragma once

#include <array>
#include <optional>
#include <string>

#include "analysis/timing/playback.hpp"

namespace echoes::analysis {

/// Plays a losing script, and notes the things that a person watching would blame.
class LossDiagnosis {
 public:
  /// The level and the script must outlive it.
  LossDiagnosis(const Course& course, const content::Script& script);

  [[nodiscard]] const Playback& end() const { return playback_; }
  /// The run just before the first echo to run out of time since the last cast did so.
  [[nodiscard]] const std::optional<Playback>& beforeLastFade() const { return beforeLastFade_; }
  /// The latest mishap, such as "`jump` was still held on line 5". Empty if it saw none.
  [[nodiscard]] const std::string& cause() const { return cause_; }

 private:
  void watchLineBegin(const world::Player& before, world::Keys keysBefore);
  void watchDoors();
  void watchJump();
  void watchRide(const world::Player& before);
  void watchBoarding();
  [[nodiscard]] std::string thisLine() const;

  const world::Level& level_;
  const content::Script& script_;
  Playback playback_;
  world::Events events_;
  std::optional<Playback> beforeLastFade_;
  /// For each letter, the step on which its doors last shut; 0 if they have never opened.
  std::array<world::Steps, world::kAllLetters.size()> shutAt_{};
  /// The line that pressed `jump` with nothing underfoot, while that press may still count.
  std::string earlyJump_;
  bool atShutDoor_ = false;
  /// How near this jump has come to an echo's top, and in what way it missed.
  std::optional<world::Units> nearestMiss_;
  std::string miss_;
  std::string cause_;
};

}  // namespace echoes::analysis
