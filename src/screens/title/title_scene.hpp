#pragma once

#include "screens/context.hpp"
#include "screens/scene.hpp"

namespace echoes::screens {

class TitleScene final : public Scene {
 public:
  TitleScene(Context& context, const ToTitle& request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& /*input*/) override {}
  void draw(gfx::Canvas& canvas, float fraction) override;

 private:
  Context& context_;
};

}  // namespace echoes::screens
