#pragma once

#include "game/play/best_run_ghost.hpp"
#include "game/play/demonstration.hpp"
#include "game/play/hint_presenter.hpp"
#include "game/play/level_watch.hpp"
#include "game/play/progress_recorder.hpp"
#include "game/scene.hpp"

namespace echoes::game {

/// A level being played. It only joins its parts, and answers the pause and level-clear menus.
class PlayScene final : public Scene {
 public:
  PlayScene(Context& context, ToPlay request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void draw(gfx::Canvas& canvas, float fraction) override;
  void idle() override;
  void resume(const Reply& reply) override;
  [[nodiscard]] int speed() const override;

 private:
  void setUpLevel();
  void begin(const content::Resume& from);
  void restart(bool race);
  /// A new attempt from the checkpoint and clock of this one.
  [[nodiscard]] content::Resume whereWeAre() const;
  void reloadIfEdited();

  void pause();
  void carryOut(PlayChoice choice);
  void retry();
  void askForHint();
  void showRoom();
  void handRoomBack();
  void moveOn();

  Context& context_;
  ChosenLevel level_;
  LevelWatch watch_;
  // Each is made again when the level is edited, and the pilot and the score at each restart too.
  std::optional<Playfield> field_;
  std::optional<HintPresenter> hints_;
  std::optional<PlayerController> controller_;
  std::optional<ProgressRecorder> score_;
  std::unique_ptr<Demonstration> shown_;
  std::optional<BestRunGhost> bestRun_;
  int age_ = 0;
  int clearedFor_ = 0;
  /// A menu is over it.
  bool covered_ = false;
};

}  // namespace echoes::game
