#pragma once

#include "game/context.hpp"
#include "game/scene.hpp"
#include "gfx/cutscenes/cutscene.hpp"

namespace echoes::game {

/// An act's name and its story, a line at a time, before its landmark.
class ActCardScene final : public Scene {
 public:
  ActCardScene(Context& context, const ToActCard& request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void idle() override { ++time_; }
  void draw(gfx::Canvas& canvas, float fraction) override;

 private:
  /// The lines that are on screen together.
  [[nodiscard]] std::span<const std::string> page() const;
  /// The value of `told_` once the whole page is there.
  [[nodiscard]] int pageEnd() const;

  Context& context_;
  std::size_t level_;
  const content::PackAct& act_;
  gfx::Cutscene cutscene_;
  std::vector<std::string> lines_;
  std::size_t firstLine_ = 0;
  int time_ = 0;
  /// The steps for which this page has been told. A press moves it on.
  int told_ = 0;
};

}  // namespace echoes::game
