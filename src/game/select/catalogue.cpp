#include "game/select/catalogue.hpp"

#include <algorithm>
#include <set>

#include "base/printable.hpp"
#include "content/level/par.hpp"
#include "game/campaign_order.hpp"
#include "game/select/recovered_work.hpp"
#include "platform/page/bridge.hpp"
#include "storage/level_recognition.hpp"

namespace echoes::game {
namespace {

using ListingKind = Listing::Kind;

struct ReplayLink {
  /// Of its widget.
  std::string_view name;
  Message label;
  /// With no verb.
  Message title;
  storage::KeptReplay kept;
};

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

Listing listingOfLevel(ChosenLevel level, storage::LevelRecords records, std::string caption) {
  Listing listing{.name = level.file.name,
                  .caption = std::move(caption),
                  .progress = records.standing(),
                  .hasEmber = !level.file.grid.cellsOf(world::Tile::Ember).empty(),
                  .par = content::parOf(level.file)};
  listing.level = std::move(level);
  listing.records = std::move(records);
  return listing;
}

void addActs(const Context& context, std::vector<Chapter>& chapters) {
  const content::Pack& campaign = context.campaign;
  if (campaign.levels.empty()) return;
  for (const content::PackAct& act : campaign.acts) {
    const std::string numeral = numeralOf(static_cast<int>(chapters.size()) + 1);
    chapters.push_back({numeral, tr("Act {number}", {{"number", numeral}}), act.title,
                        act.theme.value_or(base::kDefaultTheme)});
  }
  const content::Roads& roads = context.roads;
  for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
    const ChosenLevel level = campaignLevel(campaign, index);
    Listing listing =
        listingOfLevel(level, recordsOf(context, level), tr("Level {number}", {{"number", index + 1}}));
    if (roads.lockOf(context.progress.now(), index)) {
      listing.kind = ListingKind::Locked;
      listing.remark = tr("Not open yet. Each level that you clear or skip opens another.");
    }
    chapters[campaign.levels[index].act].listings.push_back(std::move(listing));
  }
  if (context.progress.now().of(campaign.levels.back().id).passed()) {
    chapters.back().listings.push_back({.kind = ListingKind::Ending,
                                        .name = tr("The Ending"),
                                        .remark = tr("See the great lantern lit once more.")});
  }
}

/// One for each of the pack's levels, in its order.
std::vector<Listing> listingsOfOwn(const Context& context, const content::Pack& own) {
  std::vector<storage::LevelAt> sound;
  for (const content::PackLevel& level : own.levels) {
    if (level.file) sound.push_back({&*level.file, storage::pathFromUtf8(level.path)});
  }
  const std::vector<content::LevelRef> known = recognise(sound, context.levels, context.progress);
  auto next = known.begin();
  std::vector<Listing> listings;
  for (const content::PackLevel& level : own.levels) {
    const storage::Path path = storage::pathFromUtf8(level.path);
    const std::string fileName = storage::utf8Of(path.filename());
    if (level.file) {
      const std::string& author = level.file->author;
      listings.push_back(listingOfLevel({*level.file, path}, {context.progress, *next++, level.file->grid},
                                        author.empty() ? fileName : tr("by {author}", {{"author", author}})));
    } else {
      listings.push_back({ListingKind::Broken, level.id, fileName, faultsOf(level.problems), {.path = path}});
    }
  }
  return listings;
}

void addOwnLevels(const Context& context, std::vector<Chapter>& chapters) {
  const content::Pack own = context.levels.ownLevels();
  const std::size_t loose = chapters.size();
  chapters.push_back(
      {.tab = "★",
       .caption = tr("Workshop"),
       .title = tr("Your levels"),
       .listings = {
           {.kind = ListingKind::NewLevel,
            .name = tr("New level"),
            .remark =
                platform::page::kInBrowser
                    ? tr("Open the editor on an empty room.\n\nLevels that you make or keep are listed here.")
                    : tr("Open the editor on an empty room.\n\nLevels in your levels folder are listed here, "
                         "and each folder inside it is a pack.")}}});
  std::vector<std::size_t> chapterOfAct;
  for (const content::PackAct& act : own.acts) {
    for (const content::Problem& problem : act.problems)
      context.warn(describe(problem, storage::shownPath(storage::pathFromUtf8(act.path))));
    const bool isPack = !context.levels.isLoose(act);
    chapterOfAct.push_back(isPack ? chapters.size() : loose);
    if (!isPack) continue;
    chapters.push_back({std::to_string(chapters.size() - loose), tr("Level pack"), act.title,
                        act.theme.value_or(base::kDefaultTheme), true});
  }
  for (std::size_t index = 0; Listing & listing : listingsOfOwn(context, own))
    chapters[chapterOfAct[own.levels[index++].act]].listings.push_back(std::move(listing));
}

Listing listingOfReplay(const Context& context, const storage::Path& file) {
  const content::Parsed<content::Replay> parsed = context.progress.replays().read(file);
  const std::string fileName = storage::utf8Of(file.filename());
  if (!parsed.value)
    return {.kind = ListingKind::Broken,
            .name = storage::utf8Of(file.stem()),
            .caption = fileName,
            .remark = faultsOf(parsed.problems),
            .replayFile = file};
  const content::Replay& replay = *parsed.value;
  return {.kind = ListingKind::Replay,
          .name = replay.levelName,
          .caption = fileName,
          .remark = tr("A run of {time}.", {{"time", clockText(replay.steps)}}),
          .level = {.file = {.theme = replay.theme, .grid = replay.grid}},
          .replayFile = file};
}

/// Those of shared or deleted levels, and any that the player has been sent.
Chapter looseReplays(const Context& context, const std::set<storage::Path>& listed) {
  Chapter loose{"▶", tr("Replays"), tr("Other replays")};
  try {
    for (const storage::Path& file : context.progress.replays().list()) {
      if (!listed.contains(file)) loose.listings.push_back(listingOfReplay(context, file));
    }
  } catch (const storage::FileError& error) {
    context.warn(error.what());
  }
  return loose;
}

void keepOnlyReplays(const Context& context, std::vector<Chapter>& chapters) {
  std::set<storage::Path> listed;
  for (Chapter& chapter : chapters) {
    std::erase_if(chapter.listings, [&](const Listing& listing) {
      const std::vector<ReplayLink> links = replaysOf(listing);
      for (const ReplayLink& link : links) listed.insert(link.kept.file);
      return links.empty();
    });
    chapter.caption = tr("Replays  ·  {chapter}", {{"chapter", chapter.caption}});
  }
  chapters.push_back(looseReplays(context, listed));
  std::erase_if(chapters, [](const Chapter& chapter) { return chapter.listings.empty(); });
  if (!chapters.empty()) return;
  chapters.push_back(
      {.tab = "▶",
       .title = tr("Replays"),
       .listings = {
           {.kind = ListingKind::Nothing,
            .name = tr("None yet"),
            .remark =
                tr("Clear a level, and your first, your fastest and your fewest casts are kept here.")}}});
}

void giveEachAPicture(Chapter& chapter) {
  for (Listing& listing : chapter.listings) {
    content::LevelFile& file = listing.level.file;
    if (file.grid.columns() > 0) continue;
    file.grid = world::TileGrid(30, 17);
    file.theme = chapter.theme;
  }
}

ChosenLevel withRestOfPack(const Chapter& chapter, std::size_t index) {
  ChosenLevel level = chapter.listings[index].level;
  if (!chapter.isPack) return level;
  std::vector<ChosenLevel> pack;
  for (const Listing& later : std::span(chapter.listings).subspan(index)) {
    if (later.kind == ListingKind::Level) pack.push_back(later.level);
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

std::vector<Chapter> catalogueFor(const Context& context, SelectPurpose purpose) {
  std::vector<Chapter> chapters;
  if (purpose != SelectPurpose::Edit) addActs(context, chapters);
  addOwnLevels(context, chapters);
  if (purpose == SelectPurpose::Edit) addRecoveredWork(context, chapters);
  if (purpose == SelectPurpose::Watch) keepOnlyReplays(context, chapters);
  for (Chapter& chapter : chapters) giveEachAPicture(chapter);
  return chapters;
}

std::vector<LevelAction> actionsFor(const Context& context, const Chapter& chapter, std::size_t index,
                                    SelectPurpose purpose) {
  const Listing& listing = chapter.listings.at(index);
  if (listing.kind == ListingKind::NewLevel) return {{"edit", listing.name, ToEditor{}}};
  if (!listing.recoveryFile.empty()) return {{"edit", tr("Edit"), ToEditor{{}, listing.recoveryFile}}};
  if (listing.kind == ListingKind::Ending) return {{"ending", listing.name, ToEnding{}}};
  if (listing.kind == ListingKind::Locked && purpose == SelectPurpose::Play) return {};

  std::vector<LevelAction> actions;
  if (listing.kind == ListingKind::Level && purpose == SelectPurpose::Play)
    actions = playActionsFor(context, chapter, index);
  if (listing.kind == ListingKind::Replay)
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

std::string faultsOf(const content::Problems& problems) {
  constexpr int kMostFaults = 8;
  std::string faults;
  int count = 0;
  for (const content::Problem& problem : problems) {
    if (problem.severity != content::Severity::Error) continue;
    if (++count > kMostFaults) break;
    if (!faults.empty()) faults += '\n';
    faults +=
        problem.at == content::kWholeFile
            ? problem.message
            : tr("line {line}, column {column}: {fault}",
                 {{"line", problem.at.line}, {"column", problem.at.column}, {"fault", problem.message}});
  }
  return faults;
}

}  // namespace echoes::game
