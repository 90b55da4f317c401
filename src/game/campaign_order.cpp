#include "game/campaign_order.hpp"

#include <algorithm>
#include <array>

namespace echoes::game {

CampaignTotals totalsOf(const content::Pack& campaign, const content::Progress& progress) {
  CampaignTotals totals;
  for (const content::PackLevel& level : campaign.levels) {
    if (!level.file) continue;
    const content::LevelProgress done = progress.of(level.id);
    ++totals.levels;
    if (done.cleared) ++totals.cleared;
    if (world::Level(level.file->grid).ember()) {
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
  return {.file = level.file.value(), .key = level.id, .campaignIndex = index};
}

ChosenLevel levelOfFile(content::LevelFile file, const storage::Path& path,
                        const storage::LevelStore& levels) {
  return {.file = std::move(file), .key = levels.keyOf(path), .path = path};
}

ChosenLevel sharedLevel(content::LevelFile file) {
  std::string key = "shared/" + file.id;
  return {.file = std::move(file), .key = std::move(key)};
}

Request intoCampaign(const Context& context, std::size_t index) {
  const content::Progress& progress = context.profile.progress();
  const int act = context.campaign.levels.at(index).act;
  const bool visited = std::ranges::any_of(context.campaign.levels, [&](const content::PackLevel& level) {
    return level.act == act && (level.id == progress.current || progress.levels.contains(level.id));
  });
  if (!visited) return ToActCard{index};
  return ToPlay{campaignLevel(context.campaign, index)};
}

Request continueCampaign(const Context& context) {
  const std::optional<std::size_t> index = context.profile.progress().continueAt(orderOf(context.campaign));
  return index ? intoCampaign(context, *index) : ToLevelSelect{};
}

std::optional<Request> afterLevel(const Context& context, const ChosenLevel& level) {
  if (level.campaignIndex) {
    const std::vector<content::PackLevel>& levels = context.campaign.levels;
    const std::size_t next = *level.campaignIndex + 1;
    const content::Progress& progress = context.profile.progress();
    // The last ember may come from any level, long after the first ending.
    const bool earnsEmberEnding =
        !progress.lessons.contains(kEmberEndingSeen) && totalsOf(context.campaign, progress).everyEmber();
    if (next == levels.size() || earnsEmberEnding) return ToEnding{};
    if (levels[next].act != levels[next - 1].act) return ToActCard{next};
    return ToPlay{campaignLevel(context.campaign, next)};
  }
  if (level.following.empty()) return std::nullopt;
  ChosenLevel next = level.following.front();
  next.following.assign(level.following.begin() + 1, level.following.end());
  return ToPlay{std::move(next)};
}

}  // namespace echoes::game
