#pragma once

#include "game/context.hpp"

namespace echoes::game {

enum class BoundDevice : std::uint8_t { Keyboard, Pad };

/// A row for each action with its keys, or its buttons, and a last row that resets them all.
class BindingsPage {
 public:
  /// `form` is the one that it is laid out in.
  BindingsPage(Context& context, ui::Form& form, BoundDevice device)
      : context_(&context), form_(&form), device_(device), bindings_(context.settings.bindings()) {}

  /// False if the input is for the form. While the page waits for a key or a button, it takes them all.
  bool handle(const Input& input);
  void step();
  void layOut(ui::Column& column);

  [[nodiscard]] bool listening() const { return patience_ > 0; }
  /// Empty unless it has keys of its own to offer.
  [[nodiscard]] std::string prompts() const;

 private:
  /// The place of one binding.
  struct BindingSlot {
    Action action;
    int index;

    /// Of its widget: "jump.0".
    [[nodiscard]] std::string name() const;
  };

  void listenFor(BindingSlot slot);
  void listen(const Input& input);
  void bindKey(platform::Scancode key);
  template <typename Bound>
  void bind(platform::BindingTable<Bound>& table, Bound pressed);
  void unbind();
  void reset();
  void tell(std::string news);
  void layOutAction(ui::Column& column, Action action, int labelWidth, int slotWidth);
  [[nodiscard]] ui::Widget widgetOf(BindingSlot slot, std::string label, int width);
  [[nodiscard]] std::string tipOr(Message usual) const;

  /// The slot that has the focus, if it is not an action's last binding.
  [[nodiscard]] std::optional<BindingSlot> removable() const;
  [[nodiscard]] std::vector<std::string> labelsOf(Action action) const;
  [[nodiscard]] std::string labelOf(platform::Scancode key) const;
  [[nodiscard]] std::string labelOf(platform::PadButton button) const;

  Context* context_;
  ui::Form* form_;
  BoundDevice device_;
  platform::Bindings bindings_;
  /// The slot that it listens for, and the steps for which it will go on.
  BindingSlot wanted_{};
  int patience_ = 0;
  /// What has just happened, which is shown until the focus leaves the widget where it did.
  std::string news_;
  std::string newsAt_;
};

}  // namespace echoes::game
