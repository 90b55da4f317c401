#include "game/campaign_totals.hpp"

#include <array>

#include "world/level.hpp"

namespace echoes::game {

CampaignTotals tallyOf(const content::Pack& campaign, const content::Progress& progress) {
  CampaignTotals tally;
  for (const content::PackLevel& level : campaign.levels) {
    if (!level.file) continue;
    const content::LevelProgress done = progress.of(level.id);
    ++tally.levels;
    if (done.cleared) ++tally.cleared;
    if (world::Level(level.file->grid).ember()) {
      ++tally.embers;
      if (done.ember) ++tally.embersFound;
    }
    if (!done.fewestCasts) continue;
    const int par = level.file->par.value_or(done.fewestCasts->casts);
    tally.casts += done.fewestCasts->casts;
    tally.par += par;
    if (done.fewestCasts->casts <= par) ++tally.onPar;
  }
  return tally;
}

std::string numeralOf(int number) {
  constexpr std::array kNumerals{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"};
  return number >= 1 && number <= std::ssize(kNumerals) ? kNumerals[number - 1] : std::to_string(number);
}

}  // namespace echoes::game
