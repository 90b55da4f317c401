#pragma once

#include <functional>

#include "game/context.hpp"
#include "game/input.hpp"
#include "game/ui/menu_item.hpp"

namespace echoes::game {

/// A column of items that works with keys, pad and mouse, makes its own sounds, and scrolls if it must.
/// It asks for its items again whenever it needs them, so they never show a stale value.
class Menu {
 public:
  /// Neither function is called during construction. Any callback may destroy or replace the menu.
  Menu(Context& context, std::function<MenuItems()> items, std::function<void()> back = {});

  /// Rows are `kMenuRowHeight` high.
  void place(gfx::Rect area) { area_ = area; }

  void handle(const Input& input);
  void step();
  void draw(gfx::Canvas& canvas, float alpha = 1);

  [[nodiscard]] const MenuItems& items();
  [[nodiscard]] int chosen() const { return chosen_; }
  void choose(int index);

 private:
  void act(platform::MenuAction action);
  void point(gfx::Pixel at);
  void click(gfx::Pixel at);
  void move(int direction, bool wraps);
  /// `direction` is -1 or 1, or 0 for confirm.
  void operate(int direction);
  void slideTo(int x);
  void drawScrollBar(gfx::Canvas& canvas, float alpha) const;

  [[nodiscard]] int count() const { return static_cast<int>(items_.size()); }
  [[nodiscard]] int rowsInView() const;
  [[nodiscard]] gfx::Rect rowOf(int index) const;
  [[nodiscard]] std::optional<int> choosableAt(gfx::Pixel at) const;
  [[nodiscard]] bool isHeading(int index) const;

  Context* context_;
  std::function<MenuItems()> makeItems_;
  std::function<void()> back_;
  MenuItems items_;
  gfx::Rect area_;
  int chosen_ = 0;
  int firstInView_ = 0;
  bool dragging_ = false;
  int time_ = 0;
  /// The row at which the glow is, as it eases towards the chosen one.
  float glow_ = 0;
};

}  // namespace echoes::game
