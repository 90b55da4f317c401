#pragma once

#include <string>

#include "game/ui/menu.hpp"

namespace echoes::game {

/// A menu in a titled panel, in the middle of a dimmed canvas. It is as tall as it needs to be, and shows
/// what the chosen item is about and which keys work.
class Dialog {
 public:
  struct Look {
    std::string title;
    /// Wrapped and centred, under the title.
    std::string message;
    int width = 200;
    /// Left free over the menu, for the scene to draw in: see `insert`.
    int insertHeight = 0;
    /// One that takes the place of another should not.
    bool fadesIn = true;
  };

  /// As for `Menu`.
  Dialog(Context& context, Look look, std::function<MenuItems()> items,
         const std::function<void()>& back = {});

  void handle(const Input& input);
  void step();
  void draw(gfx::Canvas& canvas);

  [[nodiscard]] Menu& menu() { return menu_; }
  /// As it was last drawn.
  [[nodiscard]] gfx::Rect insert() const { return insert_; }
  /// How far it has faded in, 0..1.
  [[nodiscard]] float alpha() const;

 private:
  void layOut();

  Context* context_;
  Look look_;
  Menu menu_;
  bool goesBack_;
  gfx::Rect screen_ = gfx::kScreen;
  gfx::Rect panel_;
  gfx::Rect insert_;
  int aboutTop_ = 0;
  int age_ = 0;
};

}  // namespace echoes::game
