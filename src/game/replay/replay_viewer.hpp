#pragma once

#include "game/input.hpp"
#include "game/play/playfield.hpp"
#include "game/play/status_overlays.hpp"
#include "game/replay/replay_cursor.hpp"

namespace echoes::game {

/// Plays a replay, with pause, speed and scrubbing.
class ReplayViewer {
 public:
  /// It warns if the replay does not play as it was recorded.
  ReplayViewer(Context& context, const content::Replay& replay);

  void handle(const Input& input);
  void step(const platform::StepInput& input);
  void draw(gfx::Canvas& canvas, float fraction);
  /// For `Scene::speed`.
  [[nodiscard]] int speed() const;

 private:
  void act(platform::MenuAction action, bool repeated);
  void click(gfx::Pixel at);
  void togglePause();
  void changeSpeed(int notch);
  void cutTo(world::Steps step);
  void scrub(int direction);
  [[nodiscard]] int scrubDirection(const platform::StepInput& input) const;
  [[nodiscard]] bool playing() const { return !paused_ && !cursor_.ended(); }

  Context* context_;
  /// The level's name, and any assists.
  std::string heading_;
  Playfield field_;
  ReplayCursor cursor_;
  KeyDisplay keys_;
  bool paused_ = false;
  bool dragging_ = false;
  int notch_;
  /// In steps: before it starts, for how long a direction has been held, and since the last input.
  int leadIn_ = 30;
  int held_ = 0;
  int untouched_ = 0;
};

}  // namespace echoes::game
