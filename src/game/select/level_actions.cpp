#include "game/select/level_actions.hpp"

#include "game/campaign_order.hpp"

namespace echoes::game {
namespace {

ChosenLevel withRestOfPack(const Chapter& chapter, std::size_t index) {
  ChosenLevel level = chapter.listings[index].level;
  if (!chapter.isPack) return level;
  for (const Listing& later : std::span(chapter.listings).subspan(index + 1)) {
    if (later.kind == Listing::Kind::Level) level.following.push_back(later.level);
  }
  return level;
}

std::vector<LevelAction> playActionsFor(const Context& context, const Chapter& chapter, std::size_t index) {
  const ChosenLevel level = withRestOfPack(chapter, index);
  std::vector<LevelAction> actions;
  if (chapter.listings[index].progress.resume) {
    actions.push_back({"play", tr("Go on from the waystone"), ToPlay{level}});
    actions.push_back({"start-afresh", tr("Start afresh"), ToPlay{level, ToPlay::Start::Afresh}});
  } else {
    actions.push_back({"play", tr("Play"),
                       level.campaignIndex ? intoCampaign(context, *level.campaignIndex) : ToPlay{level}});
  }
  if (context.replays.toRace(level.key, level.file.grid))
    actions.push_back({"race", tr("Race your best"), ToPlay{level, ToPlay::Start::Race}});
  return actions;
}

}  // namespace

std::vector<LevelAction> actionsFor(const Context& context, const Chapter& chapter, std::size_t index,
                                    SelectPurpose purpose) {
  const Listing& listing = chapter.listings.at(index);
  if (listing.kind == Listing::Kind::NewLevel) return {{"edit", listing.name, ToEditor{}}};
  if (listing.kind == Listing::Kind::Ending) return {{"ending", listing.name, ToEnding{}}};
  if (listing.kind == Listing::Kind::Locked && purpose == SelectPurpose::Play) return {};

  std::vector<LevelAction> actions;
  if (listing.kind == Listing::Kind::Level && purpose == SelectPurpose::Play)
    actions = playActionsFor(context, chapter, index);
  if (purpose != SelectPurpose::Edit) {
    for (const ReplayLink& link : listing.replays) {
      actions.push_back({"watch." + storage::utf8Of(link.file.stem()), link.label, ToReplay{link.file}});
    }
  }
  if (purpose != SelectPurpose::Watch && !listing.level.path.empty()) {
    actions.push_back({"edit", tr("Edit"), ToEditor{listing.level.path}});
  }
  return actions;
}

}  // namespace echoes::game
