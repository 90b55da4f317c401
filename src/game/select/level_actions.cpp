#include "game/select/level_actions.hpp"

#include "game/campaign_order.hpp"
#include "game/text.hpp"
#include "storage/replay_store.hpp"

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

bool canRace(const Context& context, const ChosenLevel& level) {
  const std::optional<content::Replay> best =
      storage::ReplayStore(context.profile.files(), context.profile.home())
          .find(level.key, storage::StoredReplay::Fastest);
  return best && best->grid == level.file.grid;
}

std::vector<LevelAction> waysToPlay(const Context& context, const Chapter& chapter, std::size_t index) {
  const ChosenLevel level = withRestOfPack(chapter, index);
  std::vector<LevelAction> ways;
  if (chapter.listings[index].progress.resume) {
    ways.push_back({context.say(text::kFromWaystone), ToPlay{level}});
    ways.push_back({context.say(text::kFromStart), ToPlay{level, ToPlay::Start::Afresh}});
  } else {
    ways.push_back({context.say(text::kPlay),
                    level.campaignIndex ? intoCampaign(context, *level.campaignIndex) : ToPlay{level}});
  }
  if (canRace(context, level))
    ways.push_back({context.say(text::kRaceBest), ToPlay{level, ToPlay::Start::Race}});
  return ways;
}

}  // namespace

std::vector<LevelAction> waysInto(const Context& context, const Chapter& chapter, std::size_t index,
                                  SelectPurpose purpose) {
  const Listing& listing = chapter.listings.at(index);
  if (listing.kind == Listing::Kind::NewLevel) return {{listing.name, ToEditor{}}};
  if (listing.kind == Listing::Kind::Ending) return {{listing.name, ToEnding{}}};
  if (listing.kind == Listing::Kind::Locked && purpose == SelectPurpose::Play) return {};

  std::vector<LevelAction> ways;
  if (listing.kind == Listing::Kind::Level && purpose == SelectPurpose::Play)
    ways = waysToPlay(context, chapter, index);
  if (purpose != SelectPurpose::Edit) {
    for (const ReplayLink& link : listing.replays) ways.push_back({link.label, ToReplay{link.file}});
  }
  if (purpose != SelectPurpose::Watch && !listing.level.path.empty()) {
    ways.push_back({context.say(text::kEditLevel), ToEditor{listing.level.path}});
  }
  return ways;
}

}  // namespace echoes::game
