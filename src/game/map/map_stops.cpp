#include "game/map/map_stops.hpp"

#include <algorithm>

#include "content/level/secret.hpp"
#include "game/campaign_order.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::game {
namespace {

namespace mountain = gfx::mountain;
using content::Road;

mountain::StopFrame frameOfStop(bool trial, bool open, bool cleared) {
  using enum mountain::StopFrame;
  if (cleared) return trial ? TrialCleared : Cleared;
  if (open) return trial ? TrialOpen : Open;
  return trial ? TrialShut : Shut;
}

MapStop stopOfLevel(const Context& context, content::LevelIndex index) {
  const content::PackLevel& level = context.campaign.levels[index];
  const content::Progress& progress = context.progress.now();
  MapStop stop{"level." + level.id, listingOfCampaignLevel(context, index), level.act};
  stop.hasSecret = content::hasSecret(stop.listing.level.file);
  const storage::Standing& standing = stop.listing.progress;
  const bool trial = context.roads.roadOf(index).kind == Road::Kind::Trials;
  stop.look = {.frame = frameOfStop(trial, stop.isOpen(), standing.cleared),
               .fresh = stop.isOpen() && !progress.levels.contains(level.id),
               .skipped = standing.skipped,
               .onPar = stop.listing.onPar(),
               .ember = standing.ember,
               .secret = progress.lessons.contains(std::string(kSecretLesson) + level.id),
               .price = context.roads.lockOf(progress, index).value_or(content::Lock{}).embers};
  return stop;
}

MapStop stopOfSummit(const Context& context, const MapStop& last) {
  const bool lit = context.progress.now().lessons.contains(kLanternLit);
  const bool open = lit || context.roads.lanternWaits(context.progress.now());
  MapStop stop{"summit", {.name = tr("The Summit"), .level = last.listing.level}, last.act};
  stop.listing.kind = open ? Listing::Kind::Ending : Listing::Kind::Locked;
  stop.listing.remark =
      lit ? tr("Climb to the great lantern once more.") : tr("The great lantern hangs here, cold and dark.");
  stop.look = {.at = mountain::kSummit, .frame = frameOfStop(false, open, lit), .fresh = open && !lit};
  return stop;
}

/// Each level of the road follows the one before, and the first follows `from`.
void layRoad(std::vector<MapStop>& stops, const Road& road, std::span<const gfx::Pixel> places,
             std::optional<StopIndex> from) {
  if (road.levels.size() > places.size())
    throw std::length_error("a road has more levels than the map has places");
  for (std::size_t place = 0; const content::LevelIndex level : road.levels) {
    stops[level].look.at = places[place++];
    stops[level].before = std::exchange(from, level);
  }
}

void laySideRoad(std::vector<MapStop>& stops, const Road& road, std::size_t number) {
  layRoad(stops, road, mountain::kSideRoads.at(number), road.fork);
  MapStop& first = stops[road.levels.front()];
  first.branches = true;
  first.sideRoad = number;
  for (const content::LevelIndex level : std::span(road.levels).subspan(1))
    stops[level].hidden = !first.isOpen() && !stops[level].isOpen();
}

void layTrials(std::vector<MapStop>& stops, const Road& trials, const Road& main) {
  for (std::size_t number = 0; const content::LevelIndex level : trials.levels) {
    const mountain::TrialPlace& place = mountain::kTrials.at(number++);
    MapStop& stop = stops[level];
    stop.look.at = place.at;
    stop.before = main.levels.at(place.from);
    stop.branches = true;
    stop.hidden = !stop.isOpen() && !stops[*stop.before].isOpen();
  }
}

/// From a stop back to the first of all.
std::vector<StopIndex> wayDownFrom(std::span<const MapStop> stops, StopIndex stop) {
  std::vector<StopIndex> way{stop};
  while (const std::optional<StopIndex> before = stops[way.back()].before) way.push_back(*before);
  return way;
}

}  // namespace

std::vector<MapStop> mapStopsOf(const Context& context) {
  std::vector<MapStop> stops;
  stops.reserve(context.campaign.levels.size() + 1);
  for (std::size_t index = 0; index < context.campaign.levels.size(); ++index)
    stops.push_back(stopOfLevel(context, index));
  const Road& main = context.roads.main();
  StopIndex furthest = main.levels.at(main.levels.size() - 1);
  stops.push_back(stopOfSummit(context, stops[furthest]));
  stops.back().before = furthest;

  std::size_t sideRoads = 0;
  for (const Road& road : context.roads.all()) {
    if (road.kind == Road::Kind::Main) layRoad(stops, road, mountain::kMainRoad, std::nullopt);
    if (road.kind == Road::Kind::Trials) layTrials(stops, road, main);
    if (road.kind == Road::Kind::Side) {
      laySideRoad(stops, road, sideRoads++);
      furthest = road.levels.back();
    }
    if (road.kind == Road::Kind::Last) {
      layRoad(stops, road, {&mountain::kLastStop, 1}, furthest);
      MapStop& last = stops[road.levels.front()];
      last.branches = true;
      last.hidden = stops[furthest].hidden && !last.isOpen();
    }
  }
  for (MapStop& stop : stops) {
    if (stop.before) stop.look.from = stops[*stop.before].look.at;
    stop.look.reached = stop.isOpen() ? 1 : 0;
  }
  return stops;
}

std::vector<StopIndex> wayBetween(std::span<const MapStop> stops, StopIndex from, StopIndex to) {
  std::vector<StopIndex> way = wayDownFrom(stops, from);
  std::vector<StopIndex> onward = wayDownFrom(stops, to);
  const auto turn = std::ranges::find_first_of(way, onward);
  onward.erase(std::ranges::find(onward, *turn), onward.end());
  way.erase(std::next(turn), way.end());
  way.insert(way.end(), onward.rbegin(), onward.rend());
  way.erase(way.begin());
  return way;
}

std::optional<StopIndex> stopTowards(std::span<const MapStop> stops, StopIndex from, gfx::Pixel direction) {
  std::optional<StopIndex> best;
  float least = 0;
  for (StopIndex index = 0; index < stops.size(); ++index) {
    const gfx::Pixel way = stops[index].look.at - stops[from].look.at;
    const int ahead = way.x * direction.x + way.y * direction.y;
    const int aside = std::abs(way.x * direction.y - way.y * direction.x);
    if (stops[index].hidden || 2 * ahead <= aside) continue;
    const bool joined = stops[index].before == from || stops[from].before == index;
    const float cost = gfx::lengthOf(gfx::toFloat(ahead), gfx::toFloat(2 * aside)) *
                       (joined && ahead >= aside ? .5F : 1) * (stops[index].isOpen() ? 1 : 1.2F);
    if (!best || cost < least) std::tie(best, least) = std::pair(index, cost);
  }
  return best;
}

std::vector<StopIndex> waysIntoActs(std::span<const MapStop> stops) {
  std::vector<StopIndex> ways;
  for (StopIndex index = 0; index + 1 < stops.size(); ++index) {
    if (!stops[index].isOpen()) continue;
    if (ways.empty() || stops[ways.back()].act != stops[index].act) {
      ways.push_back(index);
    } else if (stops[ways.back()].listing.progress.passed() && !stops[index].listing.progress.passed()) {
      ways.back() = index;
    }
  }
  return ways;
}

}  // namespace echoes::game
