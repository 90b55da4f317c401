#include "storage/level_records.hpp"

namespace echoes::storage {
namespace {

using content::MapProgress;

/// Whether anything on the other map is better, so that its replays are worth playing.
bool couldAdd(const MapProgress& other, const MapProgress& have) {
  MapProgress both = have;
  both.join({other.map, other.cleared, other.ember, other.fastest, other.fewestCasts});
  return both != have;
}

}  // namespace

Standing LevelRecords::standing() const {
  const content::LevelProgress& level = store_->now().of(level_.key);
  Standing standing{onThisMap()};
  standing.resume = resumeFrom({{level_.key, level_.marks.map}, &onThisMap()});
  for (const CarriedClear& carried : carriedClears()) standing.add(carried.clear);
  for (const PlayedMap& other : otherMaps()) {
    if (!standing.resume) standing.resume = resumeFrom(other);
    if (!standing.fastest && !standing.earlierBest) standing.earlierBest = other.progress->fastest;
    // A new release must not shut levels or take embers back.
    if (content::isCampaignKey(level_.key) || other.source.map == content::kUnknownMap)
      standing.join({.cleared = other.progress->cleared, .ember = other.progress->ember});
  }
  standing.skipped = level.skipped && !standing.cleared;
  return standing;
}

std::optional<KeptReplay> LevelRecords::replay(StoredReplay which) const {
  std::optional<KeptReplay> best;
  if (onThisMap().cleared) best = store_->findReplay(level_.key, level_.marks.map, which);
  for (CarriedClear& carried : carriedClears()) {
    if (!best || takesPlace(carried.kept.replay, best->replay, which)) best = std::move(carried.kept);
  }
  return best;
}

std::optional<KeptReplay> LevelRecords::earlierReplay() const {
  for (const auto& [source, progress] : otherMaps()) {
    if (progress->fastest) return store_->findReplay(source.key, source.map, StoredReplay::Fastest);
  }
  return std::nullopt;
}

void LevelRecords::open() {
  store_->change([level = level_](content::Progress& progress) {
    progress.meet(level);
    if (content::isCampaignKey(level.key)) progress.current = level.key;
  });
}

void LevelRecords::reachWaystone(content::Resume resume) { setWaystone(std::move(resume)); }
void LevelRecords::giveUpWaystone() { setWaystone(std::nullopt); }

content::Bests LevelRecords::clear(content::Clear clear, content::Replay replay) {
  const content::Bests bests = standing().add(clear);
  // Old clears that still stand become this map's own, so that the new one has them to beat.
  for (CarriedClear& carried : carriedClears())
    store_->keepClear(level_, carried.clear, std::move(carried.kept.replay), carried.source);
  store_->keepClear(level_, clear, std::move(replay));
  return bests;
}

void LevelRecords::skip() {
  store_->change([level = level_](content::Progress& progress) { progress.skip(level); });
}

int LevelRecords::hintsSeen(content::HintList list) const {
  const auto& seen = store_->now().of(level_.key).hintsSeen;
  return seen.contains(list) ? seen.at(list) : 0;
}

void LevelRecords::seeHints(content::HintList list, int count) {
  if (count <= hintsSeen(list)) return;
  store_->change(
      [level = level_, list, count](content::Progress& progress) { progress.seeHints(level, list, count); });
}

const MapProgress& LevelRecords::onThisMap() const {
  return store_->now().of(level_.key).on(level_.marks.map);
}

MapProgress LevelRecords::replayedOnThisMap() const {
  MapProgress replayed{.map = level_.marks.map, .ember = onThisMap().ember};
  if (!onThisMap().cleared) return replayed;
  for (const StoredReplay which : {StoredReplay::Fastest, StoredReplay::FewestCasts}) {
    const std::optional<KeptReplay> kept = store_->findReplay(level_.key, level_.marks.map, which);
    if (const auto clear = kept ? clearOf(kept->replay) : std::nullopt) replayed.add(*clear);
  }
  return replayed;
}

std::vector<LevelRecords::PlayedMap> LevelRecords::otherMaps() const {
  const content::LevelMarks& marks = level_.marks;
  std::vector<PlayedMap> others;
  for (const MapProgress& map : store_->now().of(level_.key).maps) {
    if (map.map != marks.map) others.push_back({{level_.key, map.map}, &map});
  }
  if (content::isCampaignKey(level_.key)) return others;
  // This file may have been moved out of sight, and its record left with the level that took its path.
  for (const auto& [key, level] : store_->now().levels) {
    const bool gaveUpThisMap = level.marks.map != marks.map && level.on(marks.map).map == marks.map;
    if (gaveUpThisMap && key != level_.key && !content::isCampaignKey(key) &&
        level.marks.identity == marks.identity)
      others.push_back({{key, marks.map}, &level.on(marks.map)});
  }
  return others;
}

std::vector<LevelRecords::CarriedClear> LevelRecords::carriedClears() const {
  std::vector<CarriedClear> carried;
  const std::vector<PlayedMap> others = otherMaps();
  MapProgress have = others.empty() ? MapProgress{} : replayedOnThisMap();
  for (const auto& [source, progress] : others) {
    if (!couldAdd(*progress, have)) continue;
    for (const StoredReplay which : kKeptReplays) {
      std::optional<KeptReplay> kept = store_->findReplay(source.key, source.map, which);
      std::optional<content::Replay> moved = kept ? replayOnMap(kept->replay, grid_) : std::nullopt;
      if (!moved) continue;
      content::Clear clear = clearOf(*moved).value();
      if (!moved->run.isWhole() && progress->fastest)
        clear.record.assists = clear.record.assists.with(progress->fastest->assists);
      // The run that took the ember may not be one that was kept.
      const bool sameEmber =
          kept->replay.grid.cellsOf(world::Tile::Ember) == grid_.cellsOf(world::Tile::Ember);
      clear.ember = clear.ember || (progress->ember && sameEmber);
      have.add(clear);
      carried.push_back({source, clear, {std::move(*moved), kept->file}});
    }
  }
  return carried;
}

std::optional<content::Resume> LevelRecords::resumeFrom(const PlayedMap& played) const {
  const MapProgress& map = *played.progress;
  if (!map.resume || grid_.at(map.resume->checkpoint.cell) != world::Tile::Waystone) return std::nullopt;
  if (map.map == level_.marks.map) return map.resume;
  if (!map.resume->way || !map.resume->way->isWhole()) {
    // With no keys from the start to try, only a replay can tell what the old map was like.
    const std::optional<KeptReplay> old =
        store_->findReplay(played.source.key, map.map, StoredReplay::Fastest);
    return old && content::playsAlike(old->replay.grid, grid_) ? map.resume : std::nullopt;
  }
  const std::optional<world::Attempt> attempt = content::playToWaystone(
      std::make_shared<const world::Level>(grid_), *map.resume->way, map.resume->checkpoint.cell);
  if (!attempt) return std::nullopt;
  return content::Resume{attempt->world().checkpoint, attempt->world().clock, map.resume->assists,
                         content::runOf(*attempt)};
}

void LevelRecords::setWaystone(std::optional<content::Resume> resume) {
  // One that leads here from another map is the same run, and would otherwise come back once this one ends.
  std::vector<ProgressStore::Source> replaced;
  if (onThisMap().resume) replaced.push_back({level_.key, level_.marks.map});
  for (const PlayedMap& other : otherMaps()) {
    if (resumeFrom(other)) replaced.push_back(other.source);
  }
  if (!resume && replaced.empty()) return;
  store_->change([level = level_, resume = std::move(resume), replaced](content::Progress& progress) {
    for (const auto& [key, map] : replaced) progress.forgetResume(key, map);
    if (resume) progress.meet(level).changeOn(level.marks.map).resume = resume;
  });
}

}  // namespace echoes::storage
