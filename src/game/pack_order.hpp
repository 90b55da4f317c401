#pragma once

#include <memory>
#include <vector>

#include "game/campaign_order.hpp"

/// The way through a pack of the player's own. Its levels are all open from the first.
namespace echoes::game {

struct PlayedPack {
  content::PackAct cover;
  std::vector<content::PackAct> acts;
  /// Those that can be played, in order.
  std::vector<ChosenLevel> levels;
  /// For each of them: its index in `acts`, and its entry in the save.
  std::vector<int> actOfLevel;
  std::vector<content::LevelRef> known;
};
using SharedPack = std::shared_ptr<const PlayedPack>;

/// All at once, since a level is told from a copy of it only by seeing both.
[[nodiscard]] std::vector<SharedPack> playedPacks(const Context& context,
                                                  std::span<const content::Pack> packs);
[[nodiscard]] SharedPack playedPack(const Context& context, const storage::Path& folder);

[[nodiscard]] ChosenLevel levelOfPack(const SharedPack& pack, std::size_t index);
[[nodiscard]] Totals totalsOf(const Context& context, const PlayedPack& pack);
[[nodiscard]] bool hasBegun(const Context& context, const PlayedPack& pack);
/// The level under way, or else the next that is not passed, or else one that was skipped. Nothing once all
/// are cleared.
[[nodiscard]] std::optional<std::size_t> continueAt(const Context& context, const PlayedPack& pack);

/// The level itself or, if the player has never been in its pack or its act, the story of that.
[[nodiscard]] Request intoPack(const Context& context, const SharedPack& pack, std::size_t index);
[[nodiscard]] Request afterPackLevel(const SharedPack& pack, std::size_t index);
[[nodiscard]] Request afterPackStory(const Context& context, const ToPackStory& story);
/// The list of levels, at the pack's own card.
[[nodiscard]] ToLevelSelect whereListed(const Context& context, const PlayedPack& pack,
                                        SelectPurpose purpose = SelectPurpose::Play);

}  // namespace echoes::game
