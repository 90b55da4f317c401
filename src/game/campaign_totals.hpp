#pragma once

#include <string>

#include "content/level/pack.hpp"
#include "content/profile/progress.hpp"

namespace echoes::game {

/// What the player has done in the whole campaign.
struct CampaignTotals {
  int levels = 0;
  int cleared = 0;
  /// Cleared with no more casts than par.
  int onPar = 0;
  int embers = 0;
  int embersFound = 0;
  /// The fewest casts and the par of the cleared levels, each summed.
  int casts = 0;
  int par = 0;

  [[nodiscard]] bool everyEmber() const { return embers > 0 && embersFound == embers; }
};

[[nodiscard]] CampaignTotals totalsOf(const content::Pack& campaign, const content::Progress& progress);

/// The lesson that marks the ending for every ember as seen.
inline constexpr std::string_view kEmberEndingSeen = "ember-ending";

/// "IV" for 4. Past 10 it is in digits.
[[nodiscard]] std::string numeralOf(int number);

}  // namespace echoes::game
