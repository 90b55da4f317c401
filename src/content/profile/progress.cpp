#include "content/profile/progress.hpp"

#include <algorithm>
#include <tuple>

namespace echoes::content {
namespace {

/// Returns whether the challenger took the record.
bool challenge(std::optional<Record>& best, const std::optional<Record>& challenger, RecordKind kind) {
  if (!challenger || !beats(*challenger, best, kind)) return false;
  best = challenger;
  return true;
}

void raiseHintsSeen(LevelProgress& level, HintList list, int count) {
  if (count > 0) level.hintsSeen[list] = std::max(level.hintsSeen[list], count);
}

}  // namespace

bool beats(const Record& challenger, const std::optional<Record>& best, RecordKind kind) {
  const auto rank = [kind](const Record& record) {
    return kind == RecordKind::Fastest ? std::tuple(record.steps, record.casts, record.assists.any())
                                       : std::tuple(record.casts, record.steps, record.assists.any());
  };
  return !best || rank(challenger) < rank(*best);
}

world::Attempt attemptFrom(const std::shared_ptr<const world::Level>& level, const Resume& resume) {
  if (resume.way) {
    world::Attempt attempt = playRun(level, *resume.way);
    attempt.respawn();
    const world::World& world = attempt.world();
    if (!world.over() && world.checkpoint == resume.checkpoint && world.clock == resume.clock) return attempt;
  }
  return {level, resume.checkpoint, {}, resume.clock};
}

Bests MapProgress::add(const Clear& clear) {
  const std::optional<Record> record = clear.acrossMaps ? std::nullopt : std::optional(clear.record);
  const Bests bests{!cleared, challenge(fastest, record, RecordKind::Fastest),
                    challenge(fewestCasts, record, RecordKind::FewestCasts), clear.ember && !ember};
  cleared = true;
  ember = ember || clear.ember;
  return bests;
}

void MapProgress::join(const MapProgress& other) {
  cleared = cleared || other.cleared;
  ember = ember || other.ember;
  challenge(fastest, other.fastest, RecordKind::Fastest);
  challenge(fewestCasts, other.fewestCasts, RecordKind::FewestCasts);
  if (!resume) resume = other.resume;
}

const MapProgress& LevelProgress::on(MapHash map) const {
  static const MapProgress kBlank;
  const auto found = std::ranges::find(maps, map, &MapProgress::map);
  return found == maps.end() ? kBlank : *found;
}

MapProgress& LevelProgress::changeOn(MapHash map) {
  const auto found = std::ranges::find(maps, map, &MapProgress::map);
  return found == maps.end() ? maps.emplace_back(MapProgress{map}) : *found;
}

bool LevelProgress::cleared() const { return std::ranges::any_of(maps, &MapProgress::cleared); }
bool LevelProgress::ember() const { return std::ranges::any_of(maps, &MapProgress::ember); }

const LevelProgress& Progress::of(std::string_view key) const {
  static const LevelProgress kBlank;
  const auto found = levels.find(key);
  return found == levels.end() ? kBlank : found->second;
}

LevelProgress& Progress::meet(const LevelRef& level) {
  LevelProgress& progress = levels[level.key];
  progress.marks = level.marks;
  return progress;
}

void Progress::clear(const LevelRef& level, const Clear& clear) {
  LevelProgress& progress = meet(level);
  progress.changeOn(level.marks.map).add(clear);
  progress.skipped = false;
  const auto map = std::ranges::find(progress.maps, level.marks.map, &MapProgress::map);
  std::rotate(progress.maps.begin(), map, map + 1);
}

void Progress::forgetResume(std::string_view key, MapHash map) {
  const auto level = levels.find(key);
  if (level == levels.end()) return;
  level->second.changeOn(map).resume.reset();
  std::erase(level->second.maps, MapProgress{map});
}

void Progress::skip(const LevelRef& level) {
  LevelProgress& progress = meet(level);
  progress.skipped = !progress.cleared();
}

void Progress::seeHints(const LevelRef& level, HintList list, int count) {
  raiseHintsSeen(meet(level), list, count);
}

void Progress::join(const Progress& other) {
  for (const auto& [key, theirs] : other.levels) {
    LevelProgress& ours = levels.try_emplace(key, theirs).first->second;
    for (const MapProgress& map : theirs.maps) ours.changeOn(map.map).join(map);
    ours.skipped = (ours.skipped || theirs.skipped) && !ours.cleared();
    for (const auto& [list, count] : theirs.hintsSeen) raiseHintsSeen(ours, list, count);
  }
  // Continue leads to where the longer journey had come.
  if (current.empty() || (other.playSteps > playSteps && !other.current.empty())) current = other.current;
  playSteps = std::max(playSteps, other.playSteps);
  lessons.insert(other.lessons.begin(), other.lessons.end());
}

bool Progress::isOpen(std::span<const std::string> order, std::size_t index) const {
  if (index >= order.size()) return false;
  if (levels.contains(order[index]) || current == order[index]) return true;
  const auto waiting = [&](const std::string& id) { return !of(id).passed(); };
  return std::ranges::count_if(order.first(index), waiting) < kOpenAtOnce;
}

std::optional<std::size_t> Progress::continueAt(std::span<const std::string> order) const {
  const auto from = static_cast<std::size_t>(std::ranges::find(order, current) - order.begin());
  if (const LevelProgress& last = of(current); from < order.size() && last.on(last.marks.map).resume)
    return from;
  std::optional<std::size_t> skipped;
  for (std::size_t offset = 0; offset < order.size(); ++offset) {
    const std::size_t index = (from + offset) % order.size();
    const LevelProgress& level = of(order[index]);
    if (!level.passed() && isOpen(order, index)) return index;
    if (level.skipped && !skipped) skipped = index;
  }
  return skipped;
}

}  // namespace echoes::content
