#pragma once

#include "editor/background_analysis.hpp"
#include "editor/command_table.hpp"
#include "editor/playtests.hpp"

namespace echoes::editor {

/// What the panel's pages work with. All of it outlives them.
struct PanelParts {
  UnsavedWorkGuard& file;
  BackgroundAnalysis& analysis;
  Playtests& playtests;
  MapCamera& camera;
  ButtonFor buttonFor;

  [[nodiscard]] const content::LevelFile& level() const { return file.document().level(); }
  /// It first offers to go on in a TOML file, if the level is a bare map.
  [[nodiscard]] ui::Widget editButton(std::string name, std::string label, std::function<void()> edit,
                                      std::string tip = "") const {
    return ui::button(
        std::move(name), std::move(label),
        [&file = file, edit = std::move(edit)] {
          if (file.holdsDetails()) edit();
        },
        std::move(tip));
  }
};

}  // namespace echoes::editor
