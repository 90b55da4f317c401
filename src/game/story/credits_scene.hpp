#pragma once

#include "game/context.hpp"
#include "game/scene.hpp"
#include "gfx/cutscenes/cutscene.hpp"

namespace echoes::game {

/// A page of thanks in each act in turn. It keeps whatever music is playing.
class CreditsScene final : public Scene {
 public:
  CreditsScene(Context& context, const ToCredits& request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void draw(gfx::Canvas& canvas, float fraction) override;

 private:
  void turnPage();
  [[nodiscard]] bool onLastPage() const;

  Context& context_;
  std::size_t page_ = 0;
  gfx::Cutscene cutscene_;
  /// In steps, since the page was turned.
  int time_ = 0;
};

}  // namespace echoes::game
