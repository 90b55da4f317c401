#pragma once

#include "screens/play/caption.hpp"
#include "screens/play/demonstration.hpp"
#include "screens/play/pilot.hpp"
#include "screens/scene.hpp"

namespace echoes::screens {

/// A level played from the editor. Nothing is saved.
class TryOutScene final : public Scene {
 public:
  TryOutScene(Context& context, ToTryOut request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void draw(gfx::Canvas& canvas, float fraction) override;
  void idle() override { field_.hold(); }
  [[nodiscard]] int speed() const override { return shown_ ? shown_->speed() : pilot_.speed(); }

 private:
  void leave();

  Context& context_;
  ToTryOut tryOut_;
  Playfield field_;
  Pilot pilot_;
  std::unique_ptr<Demonstration> shown_;
  Caption caption_;
  int clearedFor_ = 0;
  /// Focus or the pad was lost. The next key carries on.
  bool halted_ = false;
};

}  // namespace echoes::screens
