#pragma once

#include <optional>

#include "game/context.hpp"
#include "game/scene_request.hpp"

/// The way through the campaign: what follows what.
namespace echoes::game {

/// The ids of its levels, as `content::Progress` takes them.
[[nodiscard]] std::vector<std::string> orderOf(const content::Pack& pack);
[[nodiscard]] ChosenLevel campaignLevel(const content::Pack& campaign, std::size_t index);
/// For a file anywhere.
[[nodiscard]] ChosenLevel levelOfFile(content::LevelFile file, const storage::Path& path,
                                      const storage::LevelStore& levels);
/// For one that came as a share code. Its records go by its map.
[[nodiscard]] ChosenLevel sharedLevel(content::LevelFile file);

/// The level itself or, if the player has never been in its act, the act's card.
[[nodiscard]] Request intoCampaign(const Context& context, std::size_t index);
/// Where Continue leads. Once every level is cleared, that is the level select.
[[nodiscard]] Request continueCampaign(const Context& context);
/// What follows a level that was cleared or skipped: the next, an act's card or the ending. Nothing follows
/// a level that stands alone, or the last of a player's pack.
[[nodiscard]] std::optional<Request> afterLevel(const Context& context, const ChosenLevel& level);

}  // namespace echoes::game
