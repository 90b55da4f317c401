#pragma once

#include "game/scene.hpp"

namespace echoes::game {

/// A scene that is one dialog, of one page or several.
class DialogScene : public Scene {
 public:
  void handle(const Input& input) override { dialog_.handle(input); }
  void step(const platform::StepInput& /*input*/) override { dialog_.step(); }
  void draw(gfx::Canvas& canvas, float /*fraction*/) const override { dialog_.draw(canvas); }
  [[nodiscard]] const ui::Form* form() const final { return &dialog_; }

 protected:
  explicit DialogScene(const Context& context)
      : dialog_(context.host, [this](ui::Layout& layout) { layOutDialog(layout, openPage()); }) {}

  /// It is asked whenever the widgets are needed, so it must change nothing.
  [[nodiscard]] virtual ui::Dialog openPage() = 0;
  /// With no name, the first row.
  void focus(std::string row = {}) { dialog_.focus(std::move(row)); }

 private:
  ui::Form dialog_;
};

}  // namespace echoes::game
