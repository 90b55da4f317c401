#include "gfx/backdrops/itinerary.hpp"

#include <algorithm>
#include <cstdlib>

#include "gfx/paint/noise.hpp"

namespace echoes::gfx {
namespace {

/// The pixels of travel on each side of a border over which the landmarks change.
constexpr int kHalfChange = 36;
/// The least travel from one border to the next.
constexpr int kShortestStage = 3 * kHalfChange;
/// Chosen so that the landmarks are well spread over the campaign.
constexpr int kItinerarySalt = 8519;

/// Borders for a camera whose middle goes from `least` to `most`: one as near to each waystone as fits, and
/// more, about `usual` apart, where those are few. A room of one screen has none in its middle.
std::vector<int> bordersOfStages(std::vector<int> waystones, int least, int most, int usual) {
  if (most - least < kShortestStage) return {};
  std::ranges::sort(waystones);
  std::vector<int> borders;
  int last = least;
  const auto fillUpTo = [&](int next) {
    const int parts = (next - last + usual / 2) / usual;
    for (int part = 1; part < parts; ++part) borders.push_back(last + (next - last) * part / parts);
    last = next;
  };
  for (const int waystone : waystones) {
    const int border = std::clamp(waystone, least + kHalfChange, most - kHalfChange);
    if (!borders.empty() && border - last < kShortestStage) continue;
    fillUpTo(border);
    borders.push_back(border);
  }
  fillUpTo(most);
  return borders;
}

}  // namespace

Itinerary::Itinerary(const world::TileGrid& grid)
    : climbs_(grid.rows() * kScreen.width > grid.columns() * kScreen.height),
      length_(along({rectOf(grid).width, rectOf(grid).height})) {
  const std::vector<world::Cell> starts = grid.cellsOf(world::Tile::Start);
  const world::Cell start = starts.empty() ? world::Cell{} : starts.front();
  start_ = along(pixelOf(start.centre()));
  seed_ = hashedBelow(1 << 12, grid.columns() + 512 * grid.rows(), start.column + 512 * start.row,
                      kItinerarySalt);

  std::vector<int> waystones;
  for (const world::Cell cell : grid.cellsOf(world::Tile::Waystone))
    waystones.push_back(along(pixelOf(cell.centre())));
  const int screen = along({kScreen.width, kScreen.height});
  borders_ = bordersOfStages(std::move(waystones), screen / 2, length_ - screen / 2, screen);
}

std::size_t Itinerary::landmarkOf(int stage) const {
  // Each of the six rounds of four landmarks, from each of its places.
  constexpr std::array<std::array<std::size_t, kLandmarks>, 6> kRounds{
      {{0, 1, 2, 3}, {0, 1, 3, 2}, {0, 2, 1, 3}, {0, 2, 3, 1}, {0, 3, 1, 2}, {0, 3, 2, 1}}};
  return kRounds[seed_ / kLandmarks % kRounds.size()][(seed_ + stage) % kLandmarks];
}

int Itinerary::stageAt(int place) const {
  return static_cast<int>(std::ranges::upper_bound(borders_, place) - borders_.begin());
}

Itinerary::Shares Itinerary::sharesIn(Rect view) const {
  const int seen = along({view.width, view.height});
  const int middle = seen >= length_ ? start_ : along(view.corner()) + seen / 2;
  const int before = stageAt(seen >= length_ ? middle : middle - kHalfChange);
  const int after = stageAt(seen >= length_ ? middle : middle + kHalfChange - 1);
  Shares shares{};
  if (before == after) {
    shares[landmarkOf(before)] = 1;
    return shares;
  }
  // They overlap only while both are faint.
  constexpr float kHaste = 1.35F;
  const float crossed = toFloat(middle - borders_[before] + kHalfChange) / (2 * kHalfChange);
  shares[landmarkOf(before)] = smoothstep(1 - crossed * kHaste);
  shares[landmarkOf(after)] = smoothstep(1 - (1 - crossed) * kHaste);
  return shares;
}

}  // namespace echoes::gfx
