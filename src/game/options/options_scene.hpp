#pragma once

#include "game/options/binding_grid.hpp"
#include "game/options/preview.hpp"
#include "game/scene.hpp"
#include "game/ui/dialog.hpp"

namespace echoes::game {

/// Sections down the left, and the chosen section's page beside them.
class OptionsScene final : public Scene {
 public:
  OptionsScene(Context& context, const ToOptions& request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void draw(gfx::Canvas& canvas, float fraction) override;

 private:
  enum class Section : std::uint8_t { Game, Assists, Sound, Picture, Keyboard, Pad, Back };

  void handleSections(const Input& input);
  void handlePage(const Input& input);
  void turnTo(Section section);
  void enter();
  void leave();
  void askToErase();
  void erase();
  [[nodiscard]] MenuItems items();

  void drawSections(gfx::Canvas& canvas) const;
  void drawPage(gfx::Canvas& canvas);
  [[nodiscard]] std::string about();

  Context& context_;
  Section section_ = Section::Game;
  /// The page has the keys, and not the sections.
  bool inPage_ = false;
  Menu menu_;
  /// In place of the menu, for the keyboard and the pad.
  std::optional<BindingGrid> grid_;
  std::optional<Dialog> question_;
  Preview preview_;
  int time_ = 0;
};

}  // namespace echoes::game
