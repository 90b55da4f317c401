#pragma once

#include "game/scene.hpp"
#include "game/ui/dialog.hpp"

namespace echoes::game {

class PauseScene final : public Scene {
 public:
  PauseScene(Context& context, ToPause request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void draw(gfx::Canvas& canvas, float fraction) override;

 private:
  void openMain(int chosen);
  void openHelp();
  void askToRestart();
  [[nodiscard]] MenuItems mainItems();
  [[nodiscard]] MenuItems helpItems();
  [[nodiscard]] Button reply(PlayChoice choice);

  Context& context_;
  ToPause level_;
  std::optional<Dialog> dialog_;
  bool onSubpage_ = false;
};

}  // namespace echoes::game
