#include "game/campaign_order.hpp"

#include <algorithm>
#include <array>

#include "game/pack_order.hpp"
#include "storage/level_recognition.hpp"

namespace echoes::game {

namespace {

using RoadKind = content::Road::Kind;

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

void Totals::add(const content::LevelFile& level, const storage::Standing& done) {
  ++levels;
  if (done.cleared) ++cleared;
  if (level.hasEmber()) {
    ++embers;
    if (done.ember) ++embersFound;
  }
  if (!done.fewestCasts) return;
  const int itsPar = level.par.value_or(done.fewestCasts->casts);
  casts += done.fewestCasts->casts;
  par += itsPar;
  if (done.fewestCasts->casts <= itsPar) ++onPar;
}

Totals totalsOf(const Context& context, Scope scope) {
  Totals totals;
  for (const content::PackLevel& level : levelsIn(context, scope)) {
    if (level.file) totals.add(*level.file, campaignRecords(context, *level.file).standing());
  }
  return totals;
}

bool hasEveryEmber(const Context& context) {
  bool any = false;
  for (const content::PackLevel& level : levelsIn(context, Scope::MainRoad)) {
    if (!level.file || !level.file->hasEmber()) continue;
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

Request continueCampaign(const Context& context) {
  const content::Progress& progress = context.progress.now();
  const content::Roads& roads = context.roads;
  const std::optional<content::LevelIndex> next = roads.continueAt(progress);
  const bool elsewhere = next && (roads.roadOf(*next).kind != RoadKind::Main ||
                                  context.campaign.levels[*next].id == progress.current);
  if (context.roads.lanternWaits(context.progress.now()) && !elsewhere) return ToLastClimb{};
  return next ? intoCampaign(context, *next) : ToMap{};
}

std::optional<Request> afterLevel(const Context& context, const ChosenLevel& level) {
  if (level.campaignIndex) return afterCampaignLevel(context, *level.campaignIndex);
  if (level.pack) return afterPackLevel(level.pack, level.packIndex);
  return std::nullopt;
}

bool canBeSkipped(const Context& context, const ChosenLevel& level) {
  if (!level.campaignIndex) return level.pack && level.packIndex + 1 < level.pack->levels.size();
  return context.roads.roadOf(*level.campaignIndex).kind != RoadKind::Trials;
}

Request whereListed(const Context& context, const std::string& key) {
  if (std::ranges::count(context.campaign.levels, key, &content::PackLevel::id) > 0) return ToMap{key};
  return ToLevelSelect{key};
}

}  // namespace echoes::game
