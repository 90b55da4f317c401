#include "content/profile/roads.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>

namespace echoes::content {
namespace {

struct Branch {
  std::string_view folder;
  Road::Kind kind;
  /// The id of a side road's fork.
  std::string_view fork;
};

/// Every other folder of the campaign is on the main road.
constexpr auto kBranches = std::to_array<Branch>({
    {"act-6", Road::Kind::Side, "ferry"},
    {"act-7", Road::Kind::Side, "leap-of-faith"},
    {"act-8", Road::Kind::Side, "chimney"},
    {"act-9", Road::Kind::Side, "halfway"},
    {"act-10", Road::Kind::Side, "the-great-lantern"},
    {"trials", Road::Kind::Trials},
    {"vigil", Road::Kind::Last},
});

/// For each trial in turn.
constexpr std::array kEmbersForTrials{5, 10, 10, 15, 20, 20, 25, 30, 30, 35};

const Branch* branchOf(const PackAct& act) {
  const auto* const found = std::ranges::find_if(kBranches, [&](const Branch& branch) {
    return ("/" + act.path).ends_with("/" + std::string(branch.folder) + "/" + std::string(kActFileName));
  });
  return found == kBranches.end() ? nullptr : &*found;
}

/// The tile that stands for its mechanic, which lamps that face either way share. Nothing for a tile that
/// needs no introduction.
std::optional<world::Tile> mechanicOfTile(const world::TileInfo& info) {
  using enum world::Trait;
  if (info.cast) return info.tile;
  if (!info.traits.hasAny({Crumble, Veil, Lamp, Mist, Hearth, Ice, Rift})) return std::nullopt;
  return std::ranges::find(world::kTileRegistry, info.traits, &world::TileInfo::traits)->tile;
}

bool isAmong(std::span<const LevelIndex> levels, LevelIndex level) {
  return std::ranges::find(levels, level) != levels.end();
}

std::size_t placeOnRoad(const Road& road, LevelIndex level) {
  return static_cast<std::size_t>(std::ranges::find(road.levels, level) - road.levels.begin());
}

std::optional<LevelIndex> indexOfLevel(const Pack& pack, std::string_view id) {
  const auto found = std::ranges::find(pack.levels, id, &PackLevel::id);
  if (found == pack.levels.end()) return std::nullopt;
  return static_cast<LevelIndex>(found - pack.levels.begin());
}

}  // namespace

Roads::Roads(const Pack& campaign) : campaign_(&campaign), roads_(1) {
  std::map<const Branch*, std::size_t> roadOfBranch{{nullptr, 0}};
  std::map<world::Tile, Mechanic> mechanics;
  for (LevelIndex index = 0; index < campaign.levels.size(); ++index) {
    const PackLevel& level = campaign.levels[index];
    const Branch* branch = branchOf(campaign.acts.at(level.act));
    const auto [road, isNew] = roadOfBranch.emplace(branch, roads_.size());
    if (isNew && branch != nullptr)
      roads_.push_back({branch->kind, {}, indexOfLevel(campaign, branch->fork)});
    roads_[road->second].levels.push_back(index);
    for (const world::TileInfo& info : world::kTileRegistry) {
      const std::optional<world::Tile> mechanic = mechanicOfTile(info);
      if (mechanic && !level.file.value().grid.cellsOf(info.tile).empty())
        mechanics[*mechanic].levels.push_back(index);
    }
  }
  for (auto& [tile, mechanic] : mechanics) mechanics_.push_back(std::move(mechanic));
}

const Road& Roads::roadOf(LevelIndex level) const {
  for (const Road& road : roads_) {
    if (isAmong(road.levels, level)) return road;
  }
  throw std::out_of_range("the campaign has no such level");
}

bool Roads::isPassed(const Progress& progress, LevelIndex level) const {
  return progress.of(campaign_->levels.at(level).id).passed();
}

int Roads::embersFound(const Progress& progress) const {
  const auto hasEmber = [&](const PackLevel& level) { return progress.of(level.id).ember(); };
  return static_cast<int>(std::ranges::count_if(campaign_->levels, hasEmber));
}

std::vector<std::string> Roads::idsOn(const Road& road) const {
  std::vector<std::string> ids;
  ids.reserve(road.levels.size());
  for (const LevelIndex level : road.levels) ids.push_back(campaign_->levels[level].id);
  return ids;
}

std::optional<Lock> Roads::lockOfRoad(const Progress& progress, LevelIndex level) const {
  const Road& road = roadOf(level);
  const auto passed = [&](LevelIndex each) { return isPassed(progress, each); };
  if (road.kind == Road::Kind::Trials) {
    const int embers = kEmbersForTrials.at(placeOnRoad(road, level));
    if (embersFound(progress) < embers) return Lock{.kind = Lock::Kind::Embers, .embers = embers};
    return std::nullopt;
  }
  if (road.fork && !passed(*road.fork)) return Lock{Lock::Kind::Fork, *road.fork};
  const auto unfinished = [&](const Road& each) {
    return each.kind == Road::Kind::Side && !std::ranges::all_of(each.levels, passed);
  };
  if (road.kind == Road::Kind::Last && std::ranges::any_of(roads_, unfinished))
    return Lock{Lock::Kind::SideRoads};
  if (road.kind == Road::Kind::Last && lanternWaits(progress)) return Lock{Lock::Kind::Lantern};
  if (!progress.isOpen(idsOn(road), placeOnRoad(road, level))) return Lock{};
  return std::nullopt;
}

bool Roads::lanternWaits(const Progress& progress) const {
  return !main().levels.empty() && !progress.lessons.contains(kLanternLit) &&
         isPassed(progress, main().levels.back());
}

std::optional<Lock> Roads::lockOf(const Progress& progress, LevelIndex level) const {
  const std::string& id = campaign_->levels.at(level).id;
  if (progress.levels.contains(id) || progress.current == id) return std::nullopt;
  if (const std::optional<Lock> lock = lockOfRoad(progress, level)) return lock;
  for (const auto& [levels] : mechanics_) {
    if (levels.front() == level || !isAmong(levels, level)) continue;
    if (std::ranges::none_of(levels, [&](LevelIndex each) { return isPassed(progress, each); }))
      return Lock{Lock::Kind::Mechanic, levels.front()};
  }
  return std::nullopt;
}

std::optional<LevelIndex> Roads::straightOn(const Progress& progress, LevelIndex level) const {
  const Road& road = roadOf(level);
  const bool forks = std::ranges::any_of(roads_, [&](const Road& each) { return each.fork == level; });
  if (forks || road.kind == Road::Kind::Trials || level == road.levels.back()) return std::nullopt;
  const LevelIndex next = road.levels[placeOnRoad(road, level) + 1];
  return lockOf(progress, next) ? std::nullopt : std::optional(next);
}

std::optional<LevelIndex> Roads::nextOn(const Road& road, const Progress& progress) const {
  const std::optional<std::size_t> place = progress.continueAt(idsOn(road));
  if (!place) return std::nullopt;
  LevelIndex level = road.levels[*place];
  // A level that waits for a mechanic gives way to the one that brings it in.
  while (const std::optional<Lock> lock = lockOf(progress, level)) {
    if (lock->kind != Lock::Kind::Mechanic) return std::nullopt;
    level = lock->level;
  }
  return level;
}

std::optional<LevelIndex> Roads::continueAt(const Progress& progress) const {
  if (const std::optional<LevelIndex> current = indexOfLevel(*campaign_, progress.current)) {
    const LevelProgress& last = progress.of(progress.current);
    if (last.on(last.marks.map).resume) return current;
    // Nobody is led back into a trial that they have left.
    const Road& road = roadOf(*current);
    const std::optional<LevelIndex> next =
        road.kind == Road::Kind::Trials ? std::nullopt : nextOn(road, progress);
    if (next && !isPassed(progress, *next)) return next;
  }
  return nextOn(main(), progress);
}

}  // namespace echoes::content
