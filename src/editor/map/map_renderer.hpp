#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "editor/background_analysis.hpp"
#include "editor/map/map_controller.hpp"
#include "editor/map/overlay_painter.hpp"
#include "editor/map/reach_overlay.hpp"
#include "gfx/art.hpp"
#include "gfx/view/still_map_view.hpp"

namespace echoes::editor {

enum class Overlay : std::uint8_t { Grid, Jumps, Reach, Links, Route };

/// What the panel and the last try have to show on the map.
struct MapMarks {
  /// Its findings, or the one that is chosen, take the place of the route.
  const analysis::Report* report = nullptr;
  const analysis::Finding* chosen = nullptr;
  const game::Footprints* footprints = nullptr;
  std::optional<world::Box> frame;
};

/// Draws the map in its real look, with its overlays, its problems and the tool in hand.
class MapRenderer {
 public:
  /// All must outlive it.
  MapRenderer(const gfx::Art& art, const Document& document, const MapController& map,
              const BackgroundAnalysis& analysis, base::Theme theme);

  /// Takes in what has changed in the map, the theme and the art.
  void update(base::Theme theme);
  void toggle(Overlay overlay) { shows(overlay) ? overlays_.remove(overlay) : overlays_.add(overlay); }
  [[nodiscard]] bool shows(Overlay overlay) const { return overlays_.has(overlay); }
  [[nodiscard]] const gfx::Texture& pictureOf(world::Tile tile) const {
    return pictures_[static_cast<std::size_t>(tile)];
  }
  [[nodiscard]] const gfx::Texture& pictureOf(base::DecorKind kind) const;

  /// One for each tile of the registry.
  [[nodiscard]] const std::vector<gfx::Texture>& pictures() const { return pictures_; }

  /// `time` is in steps.
  void draw(gfx::Canvas& canvas, int time, const MapMarks& marks) const;
  /// Explains the handle or the problem that the pointer rests on.
  void drawTip(gfx::Canvas& canvas) const;

 private:
  [[nodiscard]] const content::Problems& problems() const;

  const gfx::Art& art_;
  const Document& document_;
  const MapController& map_;
  const BackgroundAnalysis& analysis_;
  base::FlagSet<Overlay, std::uint8_t> overlays_{Overlay::Grid, Overlay::Reach, Overlay::Links,
                                                 Overlay::Route};
  /// With the gesture so far.
  world::Level level_;
  content::Problems mapProblems_;
  ReachOverlay reach_;
  gfx::StillMapView view_;
  /// The revision of the document whose decoration the view has.
  std::optional<int> decorRevision_;
  /// One for each tile of the registry, painted for this theme and this revision of the art.
  std::vector<gfx::Texture> pictures_;
  /// Each is painted when it is first asked for.
  mutable std::map<base::DecorKind, gfx::Texture> decorPictures_;
  std::optional<std::pair<base::Theme, int>> picturesFor_;
};

}  // namespace echoes::editor
