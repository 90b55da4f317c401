#pragma once

#include "game/replay/replay_viewer.hpp"
#include "game/scene.hpp"
#include "game/ui/dialog.hpp"

namespace echoes::game {

/// Shows a replay's file, or says why it cannot.
class ReplayScene final : public Scene {
 public:
  ReplayScene(Context& context, const ToReplay& request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void draw(gfx::Canvas& canvas, float fraction) override;
  [[nodiscard]] int speed() const override { return viewer_ ? viewer_->speed() : 100; }

 private:
  void refuse(const std::string& why);

  Context& context_;
  /// There is one of these two.
  std::optional<ReplayViewer> viewer_;
  std::optional<Dialog> refusal_;
};

}  // namespace echoes::game
