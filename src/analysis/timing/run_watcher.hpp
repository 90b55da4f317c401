#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/route.hpp"

namespace echoes::analysis {

/// Something that a person watching a run might blame for its loss.
struct Mishap {
  /// The index of the line on which it happened.
  int line = 0;
  /// The same for all of its kind.
  std::string_view kind;
  /// Such as "`jump` was still held on line 5".
  std::string text;
};

/// Plays a script, and notes what may explain a loss.
class RunWatcher {
 public:
  struct TakeOff {
    int line = 0;
    world::Point feet;
  };

  /// The level and the script must outlive it.
  RunWatcher(const Level& level, const Room& room, const Script& script);

  [[nodiscard]] const ScriptPlayer& end() const { return run_; }
  /// The run just before the first echo to run out of time since the last cast did so.
  [[nodiscard]] const std::optional<ScriptPlayer>& beforeLastFade() const { return beforeLastFade_; }
  /// In order.
  [[nodiscard]] const std::vector<Mishap>& mishaps() const { return mishaps_; }
  /// The player as each line began.
  [[nodiscard]] const std::vector<world::Player>& lineStarts() const { return lineStarts_; }
  [[nodiscard]] const std::vector<world::EchoPath>& casts() const { return casts_; }
  [[nodiscard]] const std::vector<TakeOff>& takeOffs() const { return takeOffs_; }
  /// It has not landed since its last jump.
  [[nodiscard]] bool endsInAJump() const { return takeOffs_.size() > landings_; }

 private:
  static constexpr std::size_t kMostKeptCasts = 100;

  void note(Message words, const base::Blanks& blanks);
  void watchEvents(const world::Player& before);
  void watchLineBegin(const world::Player& before, world::Keys keysBefore);
  void watchDoors();
  void watchJump();
  void watchRide(const world::Player& before);
  void watchBoarding();
  [[nodiscard]] int lineNumber() const;

  const Level& level_;
  ScriptPlayer run_;
  world::Events events_;
  std::optional<ScriptPlayer> beforeLastFade_;
  /// For each letter, the step on which its doors last shut; 0 if they have never opened.
  std::array<world::Steps, world::kAllLetters.size()> shutAt_{};
  /// The line that pressed `jump` with nothing underfoot, while that press may still count.
  std::optional<int> earlyJump_;
  /// Against a door, or another tile that is solid only at times.
  bool barred_ = false;
  /// How near this jump has come to an echo's top, and in what way it missed.
  std::optional<world::Units> nearestMiss_;
  std::string miss_;
  std::vector<Mishap> mishaps_;
  std::vector<world::Player> lineStarts_;
  std::vector<world::EchoPath> casts_;
  std::vector<TakeOff> takeOffs_;
  /// The jumps that had been made at the last landing.
  std::size_t landings_ = 0;
};

}  // namespace echoes::analysis
