#pragma once

#include <optional>

#include "game/context.hpp"
#include "game/scene_request.hpp"
#include "storage/level_records.hpp"

/// The way through the campaign: what follows what, and how far the player has come.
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

[[nodiscard]] CampaignTotals totalsOf(const Context& context);
/// As `CampaignTotals::everyEmber`, with no need to read a replay.
[[nodiscard]] bool hasEveryEmber(const Context& context);

/// The lesson that marks the ending for every ember as seen.
inline constexpr std::string_view kEmberEndingSeen = "ember-ending";

/// The lessons that mark the great lantern as lit, and the last level's ending as seen.
inline constexpr std::string_view kLanternLit = "lantern-lit";
inline constexpr std::string_view kLastEndingSeen = "last-ending";
/// The lesson of a secret that was found is this, and then the id of its level.
inline constexpr std::string_view kSecretLesson = "secret-";

/// "IV" for 4. Past 10 it is in digits.
[[nodiscard]] std::string numeralOf(int number);

/// The ids of its levels, as `content::Progress` takes them.
[[nodiscard]] std::vector<std::string> orderOf(const content::Pack& pack);
[[nodiscard]] ChosenLevel campaignLevel(const content::Pack& campaign, std::size_t index);
[[nodiscard]] storage::LevelRecords recordsOf(const Context& context, const ChosenLevel& level);

/// The level itself or, if the player has never been in its act, the act's card.
[[nodiscard]] Request intoCampaign(const Context& context, std::size_t index);
/// Where Continue leads. Once every level is cleared, that is the level select.
[[nodiscard]] Request continueCampaign(const Context& context);
/// What follows a level that was cleared or skipped: the next, an act's card or the ending. Nothing follows
/// a level that stands alone, or the last of a player's pack.
[[nodiscard]] std::optional<Request> afterLevel(const Context& context, const ChosenLevel& level);

}  // namespace echoes::game
