#pragma once

#include "game/scene.hpp"
#include "game/title/title_menu.hpp"
#include "gfx/cutscenes/cutscene.hpp"

namespace echoes::game {

class TitleScene final : public Scene {
 public:
  TitleScene(Context& context, const ToTitle& request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void idle() override;
  void resume(const Reply& reply) override;
  void draw(gfx::Canvas& canvas, float fraction) override;

 private:
  [[nodiscard]] Request requestOf(TitleRow row) const;

  Context& context_;
  gfx::Cutscene cutscene_;
  TitleMenu menu_;
  /// It asks for a press before it shows its menu.
  bool greeting_;
  int time_ = 0;
  /// Counts up as the words fade in, and down under an overlay.
  int shown_ = 0;
};

}  // namespace echoes::game
