#pragma once

#include <optional>
#include <vector>

#include "editor/command_table.hpp"
#include "editor/unsaved_work_guard.hpp"
#include "ui/text_field.hpp"

namespace echoes::editor {

/// The level's name, author, theme, par and hints. A text reaches the document when its field is left.
class DetailsPage {
 public:
  /// The fields are numbered from the top.
  static constexpr int kName = 0;
  static constexpr int kAuthor = 1;
  static constexpr int kFirstHint = 2;

  /// Both must outlive it.
  DetailsPage(UnsavedWorkGuard& file, platform::Machine& machine) : file_(file), machine_(machine) {}

  void layOut(ui::Column& column, const ButtonFor& buttonFor);
  /// Only these fields, for another page.
  void layOutHints(ui::Column& column, HintOwner owner);
  /// False if no text is being typed, or the input is for a command that ends the typing.
  bool handle(const ui::Input& input);
  void beginTyping(int field);
  void finishTyping();
  /// Makes the edit that `finishTyping` would.
  void putTypedText(Document& document) const;
  /// The name of the widget that is being typed in.
  [[nodiscard]] std::optional<std::string> typedField() const;

 private:
  struct HintField {
    HintOwner owner;
    /// Past the last hint, for the field that adds one.
    std::size_t index = 0;
  };

  struct Typing {
    int field = 0;
    ui::TextField text;
    /// Kept, since an edit of the map can number the fields anew.
    HintField hint;
  };

  /// From `kFirstHint` on.
  [[nodiscard]] std::vector<HintField> hintFields() const;
  [[nodiscard]] std::string textOf(const HintField& field) const;
  void addField(ui::Column& column, int field, std::string text, std::string placeholder, std::string tip);
  /// In the field that has this number now, though leaving the last may add or remove one above it.
  void beginTypingAfterEdit(int field);
  void typeInNext(bool backwards);

  UnsavedWorkGuard& file_;
  platform::Machine& machine_;
  std::optional<Typing> typing_;
  /// Another page was laid out last, which shows only one owner's hints.
  bool confined_ = false;
};

}  // namespace echoes::editor
