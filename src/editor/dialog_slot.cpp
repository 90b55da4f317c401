#include "editor/dialog_slot.hpp"

#include <utility>

#include "editor/missing_letter.hpp"

namespace echoes::editor {
namespace {

constexpr int kQuestionWidth = 300;

}  // namespace

void DialogSlot::open(ui::Dialog dialog) {
  close();
  asks_ = dialog.rows.size() > 1;
  form_.emplace(*host_, closing(std::move(dialog)));
}

void DialogSlot::ask(std::string title, std::string message, ui::Widgets answers) {
  open({std::move(title), std::move(message), kQuestionWidth, std::move(answers)});
}

void DialogSlot::askForText(std::string title, std::string_view text, Answers answers) {
  asks_ = true;
  field_.emplace(text);
  const auto addField = [this](ui::Column& column) {
    column
        .add({.kind = ui::Kind::Field,
              .name = "text",
              .label = field_->text(),
              .box = {.height = column.layout().target(0)},
              .chosen = true,
              .pointerOnly = true})
        .typing = &*field_;
    warnOfMissingLetter(column, field_->text());
    column.gap();
  };
  form_.emplace(
      *host_, [this, title = std::move(title), answers = std::move(answers), addField](ui::Layout& layout) {
        layOutDialog(layout, closing({title, "", kQuestionWidth, answers(field_->text()), {}, addField}));
      });
}

void DialogSlot::handle(const ui::Input& input) {
  if (field_ && type(input)) return;
  const auto* key = input.as<platform::KeyEvent>();
  if (!form_->handle(input) && !asks_ && key != nullptr && !input.menu && input.presses(key->key)) close();
}

ui::Dialog DialogSlot::closing(ui::Dialog dialog) {
  dialog.back = [this] { close(); };
  for (ui::Widget& row : dialog.rows) {
    row.press = [this, act = row.press] {
      close();
      if (act) act();
    };
  }
  return dialog;
}

void DialogSlot::close() {
  form_.reset();
  field_.reset();
}

bool DialogSlot::type(const ui::Input& input) {
  using enum platform::Scancode;
  if (const auto* typed = input.as<platform::TextEvent>()) field_->type(*typed);
  const auto* key = input.as<platform::KeyEvent>();
  if (!key) return false;
  if (field_->composing()) return true;
  // Letters that are bound for play must not work the rows.
  for (const platform::Scancode forRows : {Enter, KeypadEnter, Escape, Up, Down}) {
    if (key->key == forRows) return false;
  }
  if (key->down) field_->press(*key, *machine_);
  return true;
}

}  // namespace echoes::editor
