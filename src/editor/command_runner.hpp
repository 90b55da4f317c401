#pragma once

#include "editor/map/map_renderer.hpp"
#include "editor/panel/side_panel.hpp"
#include "editor/playtests.hpp"

namespace echoes::editor {

/// Does each command, from a key, a pad or a button. Any call may throw, as those of `UnsavedWorkGuard` do.
class CommandRunner {
 public:
  /// All must outlive it.
  CommandRunner(game::Context& context, UnsavedWorkGuard& file, BackgroundAnalysis& analysis,
                MapController& map, MapRenderer& renderer, SidePanel& panel, Playtests& playtests,
                DialogSlot& dialog, std::function<void()> focusButtons)
      : context_(context),
        file_(file),
        analysis_(analysis),
        map_(map),
        renderer_(renderer),
        panel_(panel),
        playtests_(playtests),
        dialog_(dialog),
        focusButtons_(std::move(focusButtons)) {}

  /// Runs the command, or takes the tile, whose shortcut this is.
  void handle(const ui::Input& input);
  /// It is named by the command's name in English.
  [[nodiscard]] ui::Widget buttonFor(EditorCommand command);
  /// Asks for the words of a sign that has just been placed or pressed, if one has.
  void writeSign();
  /// Takes in how a try-out ended.
  void comeBack(const game::TryOutEnd& end);

 private:
  void run(EditorCommand command);
  [[nodiscard]] bool isAvailable(EditorCommand command) const;
  [[nodiscard]] bool isInForce(EditorCommand command) const;
  [[nodiscard]] std::optional<content::Script> scriptToWatch() const;
  void paste(const std::string& text);
  void playFromPointer();
  void askForSize();
  [[nodiscard]] bool isInOwnPack() const;
  [[nodiscard]] game::Request wayOut() const;
  /// Makes the maker's clear, or else the solver's win, the solution.
  void keepWin();
  void share();

  game::Context& context_;
  UnsavedWorkGuard& file_;
  BackgroundAnalysis& analysis_;
  MapController& map_;
  MapRenderer& renderer_;
  SidePanel& panel_;
  Playtests& playtests_;
  DialogSlot& dialog_;
  std::function<void()> focusButtons_;
};

}  // namespace echoes::editor
