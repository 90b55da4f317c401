#pragma once

#include "game/campaign_order.hpp"
#include "game/map/map_stops.hpp"

/// The words and buttons that lie over the map.
namespace echoes::game {

struct MapHeader {
  Totals totals;
  /// Shown once one is found.
  int secretsFound = 0;
  int secrets = 0;
  std::function<void()> leave;
  std::function<void()> openPlaces;
  std::function<void()> openOwnLevels;
};

/// Along the top of the screen. Returns its bottom.
int layOutMapHeader(ui::Layout& layout, const gfx::Art& art, const MapHeader& header);

struct MapCard {
  const Listing& listing;
  /// The name of its act.
  std::string place;
  /// Null for a stop that is shut, or until it is painted.
  const gfx::Texture* still = nullptr;
  std::function<void()> open;
};

inline constexpr gfx::Rect kMapStill{0, 0, 80, 45};

/// The chosen stop's picture, name and records, above `foot`. Returns its top, which is the same for any
/// stop.
int layOutMapCard(ui::Layout& layout, const gfx::Art& art, const MapCard& card, int foot);

}  // namespace echoes::game
