#pragma once

#include <optional>

#include "game/context.hpp"
#include "game/scene_request.hpp"
#include "storage/level_records.hpp"

/// The way through the campaign: what follows what, and how far the player has come.
namespace echoes::game {

enum class Scope : std::uint8_t { MainRoad, Whole };

/// What the player has done in the campaign, on its main road, or in a pack.
struct Totals {
  int levels = 0;
  int cleared = 0;
  /// Cleared with no more casts than par.
  int onPar = 0;
  int embers = 0;
  int embersFound = 0;
  /// The fewest casts and the par of the cleared levels, each summed.
  int casts = 0;
  int par = 0;

  void add(const content::LevelFile& level, const storage::Standing& done);
  [[nodiscard]] bool everyEmber() const { return embers > 0 && embersFound == embers; }
};

[[nodiscard]] Totals totalsOf(const Context& context, Scope scope);
/// As `Totals::everyEmber` on the main road, which earns the crown, with no need to read a replay.
[[nodiscard]] bool hasEveryEmber(const Context& context);

/// The lesson that marks the ending for every ember as seen.
inline constexpr std::string_view kEmberEndingSeen = "ember-ending";

using content::kLanternLit;
/// The lesson that marks the last level's ending as seen.
inline constexpr std::string_view kLastEndingSeen = "last-ending";
/// The lesson of a secret that was found is this, and then the id of its level.
inline constexpr std::string_view kSecretLesson = "secret-";

/// "IV" for 4. Past 10 it is in digits.
[[nodiscard]] std::string numeralOf(int number);
/// What kind of place a level's act is: "Act IV", "A side road".
[[nodiscard]] std::string captionOfAct(const Context& context, content::LevelIndex level);

[[nodiscard]] ChosenLevel campaignLevel(const content::Pack& campaign, std::size_t index);
[[nodiscard]] storage::LevelRecords recordsOf(const Context& context, const ChosenLevel& level);

/// The level itself or, if the player has never been in its act, the act's card.
[[nodiscard]] Request intoCampaign(const Context& context, std::size_t index);
/// Where Continue leads. With nothing to go on with, that is the map.
[[nodiscard]] Request continueCampaign(const Context& context);
/// What follows a level that was cleared or skipped: the next, an act's card, the map or an ending. Nothing
/// follows a level that stands alone.
[[nodiscard]] std::optional<Request> afterLevel(const Context& context, const ChosenLevel& level);
/// Whether anything follows the level that a skip could lead to.
[[nodiscard]] bool canBeSkipped(const Context& context, const ChosenLevel& level);
/// The map or the list that has the level of this key.
[[nodiscard]] Request whereListed(const Context& context, const std::string& key);

}  // namespace echoes::game
