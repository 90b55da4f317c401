#pragma once

#include "game/context.hpp"
#include "game/input.hpp"

namespace echoes::game {

enum class Device : std::uint8_t { Keyboard, Pad };

/// A row for each action with its keys, or its buttons, and a last row that resets them all.
class BindingGrid {
 public:
  BindingGrid(Context& context, Device device, gfx::Rect area);

  /// False if it is the player's wish to leave the grid.
  bool handle(const Input& input);
  void step();
  void draw(gfx::Canvas& canvas, bool focused) const;

  /// It is waiting for the key or button to bind, and wants every input.
  [[nodiscard]] bool listening() const { return patience_ > 0; }
  /// What has just happened, or what to do.
  [[nodiscard]] std::string about() const;
  [[nodiscard]] std::string prompts() const;

 private:
  void listen(const Input& input);
  template <typename Bound>
  void bind(Bound pressed);
  void point(gfx::Pixel at, bool clicks);
  void moveTo(int row, int slot);
  void choose();
  void unbind();
  void drawSlot(gfx::Canvas& canvas, int row, int slot, bool chosen) const;

  [[nodiscard]] bool onReset() const;
  [[nodiscard]] bool canUnbind() const;
  [[nodiscard]] platform::Action action() const { return platform::kAllActions.at(row_); }
  [[nodiscard]] std::vector<std::string> labelsOf(platform::Action action) const;
  [[nodiscard]] std::string labelOf(platform::Scancode key) const;
  [[nodiscard]] std::string labelOf(platform::PadButton button) const;
  /// Those that are bound, and an empty one after them if there is room.
  [[nodiscard]] int slotsIn(int row) const;
  [[nodiscard]] gfx::Rect areaOf(int row) const;
  [[nodiscard]] gfx::Rect areaOf(int row, int slot) const;

  Context* context_;
  Device device_;
  gfx::Rect area_;
  platform::Bindings bindings_;
  int row_ = 0;
  int slot_ = 0;
  /// The steps for which it will go on listening.
  int patience_ = 0;
  int time_ = 0;
  std::string news_;
};

}  // namespace echoes::game
