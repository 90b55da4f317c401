#include "game/campaign_order.hpp"

#include <algorithm>
#include <array>

#include "storage/level_recognition.hpp"

namespace echoes::game {

namespace {

using RoadKind = content::Road::Kind;

bool hasEmber(const content::LevelFile& level) { return !level.grid.cellsOf(world::Tile::Ember).empty(); }

storage::LevelRecords campaignRecords(const Context& context, const content::LevelFile& level) {
  return {context.progress, {level.id, {content::mapHashOf(level.grid)}}, level.grid};
}

std::span<const content::PackLevel> levelsIn(const Context& context, Scope scope) {
  const std::span levels(context.campaign.levels);
  return scope == Scope::Whole ? levels : levels.first(context.roads.main().levels.size());
}

Request afterCampaignLevel(const Context& context, content::LevelIndex level) {
  const content::Progress& progress = context.progress.now();
  const content::Roads& roads = context.roads;
  if (roads.roadOf(level).kind == RoadKind::Last) return ToEnding{ToEnding::Kind::LastLevel};
  const bool lit = progress.lessons.contains(kLanternLit);
  // The last ember may come from any level, long after the first ending.
  const bool earnsCrown = !progress.lessons.contains(kEmberEndingSeen) && hasEveryEmber(context);
  if (!lit && (earnsCrown || level == roads.main().levels.back())) return ToLastClimb{};
  if (earnsCrown) return ToEnding{};
  const std::optional<content::LevelIndex> next = roads.straightOn(progress, level);
  if (!next) return ToMap{};
  if (context.campaign.levels[*next].act != context.campaign.levels[level].act) return ToActCard{*next};
  return ToPlay{campaignLevel(context.campaign, *next)};
}

}  // namespace

CampaignTotals totalsOf(const Context& context, Scope scope) {
  CampaignTotals totals;
  for (const content::PackLevel& level : levelsIn(context, scope)) {
    if (!level.file) continue;
    const storage::Standing done = campaignRecords(context, *level.file).standing();
    ++totals.levels;
    if (done.cleared) ++totals.cleared;
    if (hasEmber(*level.file)) {
      ++totals.embers;
      if (done.ember) ++totals.embersFound;
    }
    if (!done.fewestCasts) continue;
    const int par = level.file->par.value_or(done.fewestCasts->casts);
    totals.casts += done.fewestCasts->casts;
    totals.par += par;
    if (done.fewestCasts->casts <= par) ++totals.onPar;
  }
  return totals;
}

bool hasEveryEmber(const Context& context) {
  bool any = false;
  for (const content::PackLevel& level : levelsIn(context, Scope::MainRoad)) {
    if (!level.file || !hasEmber(*level.file)) continue;
    if (!context.progress.now().of(level.id).ember()) return false;
    any = true;
  }
  return any;
}

std::string numeralOf(int number) {
  constexpr std::array kNumerals{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"};
  return number >= 1 && number <= std::ssize(kNumerals) ? kNumerals[number - 1] : std::to_string(number);
}

std::string captionOfAct(const Context& context, content::LevelIndex level) {
  switch (context.roads.roadOf(level).kind) {
    case RoadKind::Side: return tr("A side road");
    case RoadKind::Trials: return tr("A trial");
    case RoadKind::Last: return tr("The last road");
    case RoadKind::Main: break;
  }
  return tr("Act {numeral}", {{"numeral", numeralOf(context.campaign.levels[level].act + 1)}});
}

ChosenLevel campaignLevel(const content::Pack& campaign, std::size_t index) {
  const content::PackLevel& level = campaign.levels.at(index);
  return {.file = level.file.value(), .campaignIndex = index};
}

storage::LevelRecords recordsOf(const Context& context, const ChosenLevel& level) {
  if (level.campaignIndex) return campaignRecords(context, level.file);
  const std::array<storage::LevelAt, 1> one{{{&level.file, level.path}}};
  return {context.progress, recognise(one, context.levels, context.progress).front(), level.file.grid};
}

Request intoCampaign(const Context& context, std::size_t index) {
  const content::Progress& progress = context.progress.now();
  const int act = context.campaign.levels.at(index).act;
  const bool visited = std::ranges::any_of(context.campaign.levels, [&](const content::PackLevel& level) {
    return level.act == act && (level.id == progress.current || progress.levels.contains(level.id));
  });
  if (visited || context.roads.roadOf(index).kind == RoadKind::Trials)
    return ToPlay{campaignLevel(context.campaign, index)};
  return ToActCard{index};
}

bool lanternWaits(const Context& context) {
  const content::Progress& progress = context.progress.now();
  const std::vector<content::LevelIndex>& road = context.roads.main().levels;
  return !road.empty() && !progress.lessons.contains(kLanternLit) &&
         progress.of(context.campaign.levels[road.back()].id).passed();
}

Request continueCampaign(const Context& context) {
  const content::Progress& progress = context.progress.now();
  const content::Roads& roads = context.roads;
  const std::optional<content::LevelIndex> next = roads.continueAt(progress);
  const bool elsewhere = next && (roads.roadOf(*next).kind != RoadKind::Main ||
                                  context.campaign.levels[*next].id == progress.current);
  if (lanternWaits(context) && !elsewhere) return ToLastClimb{};
  return next ? intoCampaign(context, *next) : ToMap{};
}

std::optional<Request> afterLevel(const Context& context, const ChosenLevel& level) {
  if (level.campaignIndex) return afterCampaignLevel(context, *level.campaignIndex);
  if (!level.pack || level.packIndex + 1 == level.pack->size()) return std::nullopt;
  ChosenLevel next = level.pack->at(level.packIndex + 1);
  next.pack = level.pack;
  next.packIndex = level.packIndex + 1;
  return ToPlay{std::move(next)};
}

bool canBeSkipped(const Context& context, const ChosenLevel& level) {
  if (!level.campaignIndex) return afterLevel(context, level).has_value();
  return context.roads.roadOf(*level.campaignIndex).kind != RoadKind::Trials;
}

Request whereListed(const Context& context, const std::string& key) {
  if (std::ranges::count(context.campaign.levels, key, &content::PackLevel::id) > 0) return ToMap{key};
  return ToLevelSelect{key};
}

}  // namespace echoes::game
