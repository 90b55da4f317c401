#include "game/campaign_totals.hpp"

#include <array>

#include "world/level.hpp"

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

}  // namespace echoes::game
