#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "editor/background_analysis.hpp"
#include "editor/document/open_level.hpp"
#include "editor/drawing/map_tools.hpp"
#include "editor/ui/commands.hpp"
#include "editor/ui/map_camera.hpp"
#include "editor/ui/text_field.hpp"
#include "game/context.hpp"
#include "game/scene_request.hpp"
#include "game/ui/dialog.hpp"

namespace echoes::editor {

enum class Overlay : std::uint8_t { Grid, Reach, Shrines, Links, Route };
enum class Page : std::uint8_t { Solver, Details, Audit };

/// One of the level's texts, as it is being typed.
struct Typing {
  /// The name, the author, and then the hints.
  static constexpr int kFirstHint = 2;
  int index = 0;
  TextField field;
};

/// All that the parts of the editor's screen share.
struct Desk {
  Desk(game::Context& game, OpenLevel opened) : context(game), file(std::move(opened)) {}
  Desk(const Desk&) = delete;
  Desk& operator=(const Desk&) = delete;

  game::Context& context;
  OpenLevel file;
  Document& document = file.document();
  MapTools bench{document};
  BackgroundAnalysis background{document};
  /// For a level that names none.
  std::optional<base::Theme> actTheme;

  MapCamera camera;
  /// A picture of each tile in the registry.
  std::vector<gfx::Texture> swatches;
  base::FlagSet<Overlay, std::uint8_t> overlays{Overlay::Grid, Overlay::Shrines, Overlay::Links,
                                                Overlay::Route};
  /// While the pointer is over the map's pane. It may lie outside the map.
  std::optional<world::Cell> pointedAt;
  /// The next click on the map plays from there.
  bool placingPlayer = false;
  /// The maker's own last clear, until the map changes.
  std::optional<content::Script> clear;
  /// The level that is being tried out came as a share code.
  bool playingGuest = false;

  Page page = Page::Solver;
  /// Of the page, in pixels.
  int scroll = 0;
  std::optional<Typing> typing;
  /// An index into the audit's findings.
  std::optional<std::size_t> finding;

  bool showsKeys = false;
  std::optional<game::Dialog> dialog;
  std::optional<game::Request> request;
  /// In steps.
  int time = 0;

  void turnTo(Page next) {
    if (std::exchange(page, next) != next) scroll = 0;
  }
  [[nodiscard]] const analysis::Win* win() const {
    return background.status() && background.status()->win ? &*background.status()->win : nullptr;
  }
  [[nodiscard]] const analysis::Report* report() const {
    return background.review() && background.review()->report ? &*background.review()->report : nullptr;
  }
  [[nodiscard]] const analysis::Finding* chosenFinding() const {
    return page == Page::Audit && report() && finding ? &report()->findings.at(*finding) : nullptr;
  }
};

}  // namespace echoes::editor
