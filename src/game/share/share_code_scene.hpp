#pragma once

#include "game/scene.hpp"
#include "game/select/level_picture.hpp"
#include "game/ui/dialog.hpp"

namespace echoes::game {

/// Takes a share code from the clipboard, and offers its level or says what is wrong with it.
class ShareCodeScene final : public Scene {
 public:
  ShareCodeScene(Context& context, const ToShareCode& request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void draw(gfx::Canvas& canvas, float fraction) override;

 private:
  void read(std::string_view pasted);
  void ask(std::string message);
  void offer(const content::LevelFile& level);
  void keep(const content::LevelFile& level);

  Context& context_;
  std::optional<Dialog> dialog_;
  std::optional<LevelPicture> picture_;
};

}  // namespace echoes::game
