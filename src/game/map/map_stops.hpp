#pragma once

#include "game/select/catalogue.hpp"
#include "gfx/mountain/mountain_view.hpp"

namespace echoes::game {

/// An index into the map's stops. A level's stop has the level's own index, and the summit comes last.
using StopIndex = std::size_t;

/// A place on the map that the spirit can walk to: a level, or the summit.
struct MapStop {
  /// Of its widget.
  std::string name;
  Listing listing;
  /// An index into the campaign's acts.
  int act = 0;
  /// The stop that its path comes from. Only the first has none.
  std::optional<StopIndex> before;
  gfx::mountain::StopLook look;
  bool hasSecret = false;
  /// Clouds hide it, or the player has not come near enough to know of it.
  bool hidden = false;
  /// Its path leaves a road, so its opening is worth a moment.
  bool branches = false;
  /// Which of the side roads it begins, if it does.
  std::optional<std::size_t> sideRoad;

  [[nodiscard]] bool isOpen() const { return listing.kind != Listing::Kind::Locked; }
};

/// The campaign as it stands for the player now.
[[nodiscard]] std::vector<MapStop> mapStopsOf(const Context& context);

/// The stops on the way from one to another, without the first.
[[nodiscard]] std::vector<StopIndex> wayBetween(std::span<const MapStop> stops, StopIndex from, StopIndex to);

/// Where a direction leads: along a path if one goes that way, and else to the nearest stop in sight that
/// does.
[[nodiscard]] std::optional<StopIndex> stopTowards(std::span<const MapStop> stops, StopIndex from,
                                                   gfx::Pixel direction);

/// For each act that has an open level: the first that is not passed, or else its first.
[[nodiscard]] std::vector<StopIndex> waysIntoActs(std::span<const MapStop> stops);

}  // namespace echoes::game
