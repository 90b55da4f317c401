#include "content/profile/progress.hpp"

#include <algorithm>
#include <utility>

#include "content/level/map.hpp"
#include "content/text.hpp"

namespace echoes::content {
namespace {

using Rank = std::pair<int, int> (*)(const Record&);
std::pair<int, int> byTime(const Record& record) { return {record.steps, record.casts}; }
std::pair<int, int> byCasts(const Record& record) { return {record.casts, record.steps}; }

/// Returns whether the challenger took the record. One set on another version of the map always does.
bool challenge(std::optional<Record>& best, const Record& challenger, Rank rank) {
  const auto standing = [&](const Record& record) { return std::pair(rank(record), record.assists.any()); };
  if (best && best->map == challenger.map && standing(*best) <= standing(challenger)) return false;
  best = challenger;
  return true;
}

LevelProgress mergeLevel(const LevelProgress& base, const LevelProgress& ours, LevelProgress merged) {
  merged.cleared = merged.cleared || ours.cleared;
  merged.skipped = (merged.skipped || ours.skipped) && !merged.cleared;
  merged.ember = merged.ember || ours.ember;
  merged.hintsSeen = std::max(merged.hintsSeen, ours.hintsSeen);
  if (ours.fastest && (!merged.fastest || ours.fastest != base.fastest))
    challenge(merged.fastest, *ours.fastest, byTime);
  if (ours.fewestCasts && (!merged.fewestCasts || ours.fewestCasts != base.fewestCasts)) {
    challenge(merged.fewestCasts, *ours.fewestCasts, byCasts);
  }
  if (ours.resume != base.resume) merged.resume = ours.resume;
  return merged;
}

}  // namespace

// Of the glyphs, which unlike the tiles' numbers are the same in every release.
MapHash mapHashOf(const world::TileGrid& grid) { return hashOfText(printMap(grid)); }

LevelProgress Progress::of(std::string_view id) const {
  const auto found = levels.find(id);
  return found == levels.end() ? LevelProgress{} : found->second;
}

void Progress::reachWaystone(const std::string& id, const world::TileGrid& grid, const world::World& world,
                             Assists used) {
  levels[id].resume = Resume{world.checkpoint, world.clock, used, mapHashOf(grid)};
}

std::optional<Resume> Progress::resumeOf(std::string_view id, const world::TileGrid& grid) const {
  const std::optional<Resume> resume = of(id).resume;
  const bool fits =
      resume && grid.at(resume->checkpoint.cell) == world::Tile::Waystone && resume->map == mapHashOf(grid);
  return fits ? resume : std::nullopt;
}

void Progress::restart(const std::string& id) { levels[id].resume.reset(); }

Bests Progress::clear(const std::string& id, const world::TileGrid& grid, const world::World& world,
                      Assists used) {
  LevelProgress& level = levels[id];
  const Record record{world.clock, world.casts, used, mapHashOf(grid)};
  const Bests bests{!level.cleared, challenge(level.fastest, record, byTime),
                    challenge(level.fewestCasts, record, byCasts), world.ember && !level.ember};
  level.cleared = true;
  level.skipped = false;
  level.ember = level.ember || world.ember;
  level.resume.reset();
  return bests;
}

void Progress::skip(const std::string& id) {
  LevelProgress& level = levels[id];
  level.skipped = !level.cleared;
}

void Progress::seeHints(const std::string& id, int count) {
  int& seen = levels[id].hintsSeen;
  seen = std::max(seen, count);
}

bool Progress::teach(std::string_view lesson) { return lessons.emplace(lesson).second; }

bool Progress::isOpen(std::span<const std::string> order, std::size_t index) const {
  if (index >= order.size()) return false;
  if (levels.contains(order[index]) || current == order[index]) return true;
  const auto waiting = [&](const std::string& id) { return !of(id).passed(); };
  return std::ranges::count_if(order.first(index), waiting) < kOpenAtOnce;
}

std::optional<std::size_t> Progress::continueAt(std::span<const std::string> order) const {
  const auto from = static_cast<std::size_t>(std::ranges::find(order, current) - order.begin());
  if (from < order.size() && of(current).resume) return from;
  std::optional<std::size_t> skipped;
  for (std::size_t offset = 0; offset < order.size(); ++offset) {
    const std::size_t index = (from + offset) % order.size();
    const LevelProgress level = of(order[index]);
    if (!level.passed() && isOpen(order, index)) return index;
    if (level.skipped && !skipped) skipped = index;
  }
  return skipped;
}

Progress merge(const Progress& base, const Progress& ours, const Progress& theirs) {
  Progress merged = theirs;
  for (const auto& [id, level] : ours.levels) {
    merged.levels[id] = theirs.levels.contains(id) ? mergeLevel(base.of(id), level, theirs.of(id)) : level;
  }
  if (ours.current != base.current || theirs.current.empty()) merged.current = ours.current;
  merged.playSteps =
      std::max(theirs.playSteps, base.playSteps) + std::max<std::int64_t>(0, ours.playSteps - base.playSteps);
  merged.lessons.insert(ours.lessons.begin(), ours.lessons.end());
  return merged;
}

}  // namespace echoes::content
