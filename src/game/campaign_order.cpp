#include "game/campaign_order.hpp"

#include <algorithm>
#include <array>

#include "storage/level_recognition.hpp"

namespace echoes::game {

namespace {

bool hasEmber(const content::LevelFile& level) { return !level.grid.cellsOf(world::Tile::Ember).empty(); }

storage::LevelRecords campaignRecords(const Context& context, const content::LevelFile& level) {
  return {context.progress, {level.id, {content::mapHashOf(level.grid)}}, level.grid};
}

}  // namespace

CampaignTotals totalsOf(const Context& context) {
  CampaignTotals totals;
  for (const content::PackLevel& level : context.campaign.levels) {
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
  for (const content::PackLevel& level : context.campaign.levels) {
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

std::vector<std::string> orderOf(const content::Pack& pack) {
  std::vector<std::string> order;
  order.reserve(pack.levels.size());
  for (const content::PackLevel& level : pack.levels) order.push_back(level.id);
  return order;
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
  if (!visited) return ToActCard{index};
  return ToPlay{campaignLevel(context.campaign, index)};
}

Request continueCampaign(const Context& context) {
  const std::optional<std::size_t> index = context.progress.now().continueAt(orderOf(context.campaign));
  return index ? intoCampaign(context, *index) : ToLevelSelect{};
}

std::optional<Request> afterLevel(const Context& context, const ChosenLevel& level) {
  if (level.campaignIndex) {
    const std::vector<content::PackLevel>& levels = context.campaign.levels;
    const std::size_t next = *level.campaignIndex + 1;
    const content::Progress& progress = context.progress.now();
    // The last ember may come from any level, long after the first ending.
    const bool earnsEmberEnding = !progress.lessons.contains(kEmberEndingSeen) && hasEveryEmber(context);
    if (next == levels.size() || earnsEmberEnding) return ToEnding{};
    if (levels[next].act != levels[next - 1].act) return ToActCard{next};
    return ToPlay{campaignLevel(context.campaign, next)};
  }
  if (!level.pack || level.packIndex + 1 == level.pack->size()) return std::nullopt;
  ChosenLevel next = level.pack->at(level.packIndex + 1);
  next.pack = level.pack;
  next.packIndex = level.packIndex + 1;
  return ToPlay{std::move(next)};
}

}  // namespace echoes::game
