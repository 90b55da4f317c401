#pragma once

#include <optional>
#include <utility>

#include "ui/form.hpp"

namespace echoes::editor {

/// The one dialog that may be open over the editor.
class DialogSlot {
 public:
  /// The host must outlive it.
  explicit DialogSlot(const ui::Host& host) : host_(&host) {}

  /// It closes on Back, and before any row acts.
  void open(ui::Dialog dialog) {
    dialog.back = [this] { form_.reset(); };
    for (ui::Widget& row : dialog.rows) {
      row.press = [this, act = row.press] {
        form_.reset();
        if (act) act();
      };
    }
    asks_ = dialog.rows.size() > 1;
    form_.emplace(*host_, std::move(dialog));
  }
  void ask(std::string title, std::string message, ui::Widgets answers) {
    open({std::move(title), std::move(message), 300, std::move(answers)});
  }
  /// One with a single row asks nothing, so any key that does not work it closes it.
  void handle(const ui::Input& input) {
    const auto* key = input.as<platform::KeyEvent>();
    if (!form_->handle(input) && !asks_ && key && !input.menu && input.presses(key->key)) form_.reset();
  }
  /// Null if none is open.
  [[nodiscard]] ui::Form* form() { return form_ ? &*form_ : nullptr; }
  [[nodiscard]] const ui::Form* form() const { return form_ ? &*form_ : nullptr; }

 private:
  const ui::Host* host_;
  std::optional<ui::Form> form_;
  bool asks_ = false;
};

}  // namespace echoes::editor
