#pragma once

#include "game/play/caption.hpp"
#include "game/play/demonstration.hpp"
#include "game/play/player_controller.hpp"
#include "game/scene.hpp"

namespace echoes::game {

/// A level played from the editor. Nothing is saved.
class TryOutScene final : public Scene {
 public:
  TryOutScene(Context& context, ToTryOut request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void draw(gfx::Canvas& canvas, float fraction) override;
  void idle() override { field_.hold(); }
  [[nodiscard]] int speed() const override { return shown_ ? shown_->speed() : controller_.speed(); }

 private:
  void leave();

  Context& context_;
  ToTryOut tryOut_;
  Playfield field_;
  PlayerController controller_;
  std::unique_ptr<Demonstration> shown_;
  Caption caption_;
  int clearedFor_ = 0;
  /// Focus or the pad was lost. The next key carries on.
  bool halted_ = false;
};

}  // namespace echoes::game
