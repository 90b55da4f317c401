#include "game/select/level_actions.hpp"

#include "base/printable.hpp"
#include "game/campaign_order.hpp"

namespace echoes::game {
namespace {

Request intoLevel(const Context& context, const ChosenLevel& level) {
  if (level.campaignIndex) return intoCampaign(context, *level.campaignIndex);
  return level.pack ? intoPack(context, level.pack, level.packIndex) : ToPlay{level};
}

std::vector<LevelAction> packActionsFor(const Context& context, const SharedPack& pack,
                                        SelectPurpose purpose) {
  using enum ToPackStory::Part;
  const LevelAction edit{"edit", tr("Edit the pack"),
                         ToEditor{.file = storage::folderOf(pack->cover), .wholePack = true}};
  if (purpose == SelectPurpose::Edit) return {edit};
  std::vector<LevelAction> actions;
  const bool begun = hasBegun(context, *pack);
  if (const std::optional<std::size_t> next = continueAt(context, *pack))
    actions.push_back({"play", begun ? tr("Continue") : tr("Begin"), intoPack(context, pack, *next)});
  if (begun)
    actions.push_back({"from-the-start", tr("Play from the beginning"), ToPackStory{pack, Opening, 0}});
  if (begun && context.progress.now().of(pack->known.back().key).cleared())
    actions.push_back({"ending", tr("See the ending"), ToPackStory{pack, Ending, pack->levels.size() - 1}});
  actions.push_back(edit);
  actions.push_back({"file", tr("Save or delete…"), ToPackActions{pack}});
  return actions;
}

std::vector<LevelAction> playActionsFor(const Context& context, const Listing& listing) {
  const ChosenLevel& level = listing.level;
  std::vector<LevelAction> actions;
  if (listing.progress.resume) {
    actions.push_back({"play", tr("Go on from the waystone"), ToPlay{level}});
    actions.push_back({"start-afresh", tr("Start afresh"), ToPlay{level, ToPlay::Start::Afresh}});
  } else {
    actions.push_back({"play", tr("Play"), intoLevel(context, level)});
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
  if (listing.kind == Listing::Kind::NewPack) return {{"edit", listing.name, ToEditor{.wholePack = true}}};
  if (listing.kind == Listing::Kind::Pack) return packActionsFor(context, listing.pack, purpose);
  if (!listing.recoveryFile.empty()) return {{"edit", tr("Edit"), ToEditor{{}, listing.recoveryFile}}};
  if (listing.kind == Listing::Kind::Ending) return {{"ending", listing.name, ToLastClimb{}}};
  if (listing.kind == Listing::Kind::Locked && purpose == SelectPurpose::Play) return {};

  std::vector<LevelAction> actions;
  if (listing.kind == Listing::Kind::Level && purpose == SelectPurpose::Play)
    actions = playActionsFor(context, listing);
  if (listing.kind == Listing::Kind::Replay)
    actions.push_back({"watch", tr("Watch"), ToReplay{listing.replayFile}});
  std::vector<ListedFile> replays;
  if (purpose != SelectPurpose::Edit) {
    for (ReplayLink& link : replaysOf(listing)) {
      const auto replay = std::make_shared<const content::Replay>(std::move(link.kept.replay));
      actions.push_back(
          {std::string(link.name), tr(link.label), ToReplay{.replay = replay, .look = listing.level.look}});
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
