#pragma once

#include "game/scene.hpp"
#include "game/ui/dialog.hpp"

namespace echoes::game {

/// How the level went, and where to go from here.
class LevelClearScene final : public Scene {
 public:
  LevelClearScene(Context& context, ToLevelClear request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void draw(gfx::Canvas& canvas, float fraction) override;

 private:
  struct Result {
    std::string label;
    std::string value;
    std::string remark;
    /// The remark is praise.
    bool shines = false;
    /// Of the value.
    gfx::Colour colour = gfx::palette::kPaper;
  };

  [[nodiscard]] std::vector<Result> results() const;
  [[nodiscard]] Result castsResult() const;
  [[nodiscard]] MenuItems items();

  Context& context_;
  ToLevelClear clear_;
  std::vector<Result> results_;
  Dialog dialog_;
  int age_ = 0;
};

}  // namespace echoes::game
