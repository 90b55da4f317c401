#include "game/select/level_actions.hpp"

#include "base/printable.hpp"
#include "game/campaign_order.hpp"

namespace echoes::game {
namespace {

ChosenLevel withRestOfPack(const Chapter& chapter, std::size_t index) {
  ChosenLevel level = chapter.listings[index].level;
  if (!chapter.isPack) return level;
  std::vector<ChosenLevel> pack;
  for (const Listing& later : std::span(chapter.listings).subspan(index)) {
    if (later.kind == Listing::Kind::Level) pack.push_back(later.level);
  }
  level.pack = std::make_shared<const std::vector<ChosenLevel>>(std::move(pack));
  return level;
}

std::vector<LevelAction> playActionsFor(const Context& context, const Chapter& chapter, std::size_t index) {
  const Listing& listing = chapter.listings[index];
  const ChosenLevel level = withRestOfPack(chapter, index);
  std::vector<LevelAction> actions;
  if (listing.progress.resume) {
    actions.push_back({"play", tr("Go on from the waystone"), ToPlay{level}});
    actions.push_back({"start-afresh", tr("Start afresh"), ToPlay{level, ToPlay::Start::Afresh}});
  } else {
    actions.push_back({"play", tr("Play"),
                       level.campaignIndex ? intoCampaign(context, *level.campaignIndex) : ToPlay{level}});
  }
  if (listing.records && listing.records->replay(storage::StoredReplay::Fastest))
    actions.push_back({"race", tr("Race your best"), ToPlay{level, ToPlay::Start::Race}});
  if (listing.timeToBeat) {
    actions.push_back({"race-target",
                       tr("Race the time to beat, {time}", {{"time", clockText(*listing.timeToBeat)}}),
                       ToPlay{level, ToPlay::Start::RaceTarget}});
  }
  return actions;
}

/// For its level or, among the replays, for those. Nothing if it has no file.
std::optional<LevelAction> fileActionFor(const Listing& listing, std::vector<ListedFile> replays,
                                         SelectPurpose purpose) {
  const auto labelOf = [](const storage::Path& path) {
    return base::printable(storage::utf8Of(path.filename()));
  };
  if (!listing.replayFile.empty()) replays.push_back({labelOf(listing.replayFile), listing.replayFile});
  if (purpose == SelectPurpose::Watch && !replays.empty())
    return LevelAction{"file", tr("Save or delete…"), ToFileActions{listing.name, std::move(replays)}};
  if (purpose != SelectPurpose::Play || listing.level.path.empty()) return std::nullopt;
  ListedFile file{labelOf(listing.level.path), listing.level.path};
  if (listing.records) {
    file.level = listing.level.file;
    file.known = listing.records->level();
  }
  return LevelAction{"file", file.level ? tr("Share, save or delete…") : tr("Save or delete…"),
                     ToFileActions{listing.name, {file}}};
}

}  // namespace

std::vector<ReplayLink> replaysOf(const Listing& listing) {
  using enum storage::StoredReplay;
  std::vector<ReplayLink> links;
  if (!listing.records) return links;
  const auto add = [&](std::string_view name, Message label, Message title,
                       std::optional<storage::KeptReplay> kept) {
    if (kept) links.push_back({name, label, title, std::move(*kept)});
  };
  add("watch.fastest", msg("Watch your fastest"), msg("Your fastest"), listing.records->replay(Fastest));
  add("watch.fewest-casts", msg("Watch your fewest casts"), msg("Your fewest casts"),
      listing.records->replay(FewestCasts));
  add("watch.first", msg("Watch your first clear"), msg("Your first clear"), listing.records->replay(First));
  if (listing.progress.earlierBest)
    add("watch.earlier", msg("Watch your best on the earlier map"), msg("Your best on the earlier map"),
        listing.records->earlierReplay());
  return links;
}

std::vector<LevelAction> actionsFor(const Context& context, const Chapter& chapter, std::size_t index,
                                    SelectPurpose purpose) {
  const Listing& listing = chapter.listings.at(index);
  if (listing.kind == Listing::Kind::NewLevel) return {{"edit", listing.name, ToEditor{}}};
  if (!listing.recoveryFile.empty()) return {{"edit", tr("Edit"), ToEditor{{}, listing.recoveryFile}}};
  if (listing.kind == Listing::Kind::Ending) return {{"ending", listing.name, ToLastClimb{}}};
  if (listing.kind == Listing::Kind::Locked && purpose == SelectPurpose::Play) return {};

  std::vector<LevelAction> actions;
  if (listing.kind == Listing::Kind::Level && purpose == SelectPurpose::Play)
    actions = playActionsFor(context, chapter, index);
  if (listing.kind == Listing::Kind::Replay)
    actions.push_back({"watch", tr("Watch"), ToReplay{listing.replayFile}});
  std::vector<ListedFile> replays;
  if (purpose != SelectPurpose::Edit) {
    for (ReplayLink& link : replaysOf(listing)) {
      const auto replay = std::make_shared<const content::Replay>(std::move(link.kept.replay));
      actions.push_back({std::string(link.name), tr(link.label), ToReplay{.replay = replay}});
      replays.push_back({.label = tr(link.title), .path = link.kept.file, .replay = replay});
    }
  }
  if (purpose != SelectPurpose::Watch && !listing.level.path.empty()) {
    actions.push_back({"edit", tr("Edit"), ToEditor{listing.level.path}});
  }
  if (std::optional<LevelAction> action = fileActionFor(listing, std::move(replays), purpose))
    actions.push_back(std::move(*action));
  return actions;
}

std::vector<LevelAction> actionsFor(const Context& context, const Listing& listing) {
  return actionsFor(context, {.listings = {listing}}, 0, SelectPurpose::Play);
}

ui::Dialog dialogOfActions(std::string title, const std::vector<LevelAction>& actions,
                           const std::function<void(Request)>& go, const std::function<void()>& back) {
  ui::Dialog dialog{.title = std::move(title), .back = back};
  for (const LevelAction& action : actions)
    dialog.rows.push_back(ui::row(action.name, action.label, [go, to = action.request] { go(to); }));
  dialog.rows.push_back(ui::row("back", tr("Back"), back));
  return dialog;
}

}  // namespace echoes::game
