#pragma once

#include "editor/map/map_renderer.hpp"
#include "editor/panel/side_panel.hpp"
#include "editor/playtester.hpp"

namespace echoes::editor {

/// Hands each command, from a key, a pad or a button, to the part that does it. It has no state of its own.
struct CommandRunner {
  game::Context& context;
  EditedFile& file;
  MapController& map;
  MapRenderer& renderer;
  SidePanel& panel;
  Playtester& playtester;
  DialogSlot& dialog;
  std::function<void()> focusButtons;

  /// Runs the command, or takes the tile, whose shortcut this is.
  void handle(const ui::Input& input) const;
  /// May throw `EditError` or `storage::FileError`.
  void run(EditorCommand command) const;
  /// It is named by the command's name in English.
  [[nodiscard]] ui::Widget buttonFor(EditorCommand command) const;

 private:
  [[nodiscard]] bool isAvailable(EditorCommand command) const;
  [[nodiscard]] bool isInForce(EditorCommand command) const;
  [[nodiscard]] std::optional<content::Script> scriptToWatch() const;
  void paste() const;
  void playFromPointer() const;
};

}  // namespace echoes::editor
