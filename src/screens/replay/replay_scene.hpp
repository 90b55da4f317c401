#pragma once

#include "screens/replay/viewer.hpp"
#include "screens/scene.hpp"
#include "screens/ui/dialog.hpp"

namespace echoes::screens {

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
  std::optional<Viewer> viewer_;
  std::optional<Dialog> refusal_;
};

}  // namespace echoes::screens
