#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ui/form.hpp"
#include "ui/text_field.hpp"

namespace echoes::editor {

/// The one dialog that may be open over the editor.
class DialogSlot {
 public:
  /// Gives the rows for what has been typed so far.
  using Answers = std::function<ui::Widgets(const std::string&)>;

  /// Both must outlive it.
  DialogSlot(const ui::Host& host, platform::Machine& machine) : host_(&host), machine_(&machine) {}

  /// It closes on Back, and before any row acts.
  void open(ui::Dialog dialog);
  void ask(std::string title, std::string message, ui::Widgets answers);
  /// With a field to type in, which starts as `text`.
  void askForText(std::string title, std::string_view text, Answers answers);
  /// One with a single row asks nothing, so any key that does not work it closes it.
  void handle(const ui::Input& input);
  void close();

  [[nodiscard]] bool takesText() const { return field_.has_value(); }
  /// Null if none is open.
  [[nodiscard]] ui::Form* form() { return form_ ? &*form_ : nullptr; }
  [[nodiscard]] const ui::Form* form() const { return form_ ? &*form_ : nullptr; }

 private:
  [[nodiscard]] ui::Dialog closing(ui::Dialog dialog);
  /// False if the input is for the rows.
  bool type(const ui::Input& input);

  const ui::Host* host_;
  platform::Machine* machine_;
  std::optional<ui::Form> form_;
  std::optional<ui::TextField> field_;
  bool asks_ = false;
};

}  // namespace echoes::editor
