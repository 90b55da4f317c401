#include "game/select/catalogue.hpp"

#include <algorithm>
#include <set>

#include "game/campaign_order.hpp"

namespace echoes::game {
namespace {

using ListingKind = Listing::Kind;

constexpr std::array kReplayLabels{
    std::pair{storage::StoredReplay::Fastest, msg("Watch your fastest")},
    std::pair{storage::StoredReplay::FewestCasts, msg("Watch your fewest casts")},
    std::pair{storage::StoredReplay::First, msg("Watch your first clear")}};

Listing listingOfLevel(const Context& context, ChosenLevel level, std::string caption) {
  Listing listing{.name = level.file.name,
                  .caption = std::move(caption),
                  .progress = context.profile.progress().of(level.key),
                  .hasEmber = world::Level(level.file.grid).ember().has_value()};
  const content::MapHash map = content::mapHashOf(level.file.grid);
  for (std::optional<content::Record>* record : {&listing.progress.fastest, &listing.progress.fewestCasts}) {
    if (*record && (*record)->map != map) record->reset();
  }
  listing.progress.resume = context.profile.progress().resumeOf(level.key, level.file.grid);

  for (const auto& [which, label] : kReplayLabels) {
    if (const auto file = context.replays.fileOf(level.key, which))
      listing.replays.push_back({tr(label), *file});
  }
  listing.level = std::move(level);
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
  const std::vector<std::string> order = orderOf(campaign);
  for (std::size_t index = 0; index < order.size(); ++index) {
    Listing listing = listingOfLevel(context, campaignLevel(campaign, index),
                                     tr("Level {number}", {{"number", index + 1}}));
    if (!context.profile.progress().isOpen(order, index)) {
      listing.kind = ListingKind::Locked;
      listing.remark = tr("Not open yet. Each level that you clear or skip opens another.");
    }
    chapters[campaign.levels[index].act].listings.push_back(std::move(listing));
  }
  if (context.profile.progress().of(order.back()).passed()) {
    chapters.back().listings.push_back({.kind = ListingKind::Ending,
                                        .name = tr("The Ending"),
                                        .remark = tr("See the great lantern lit once more.")});
  }
}

Listing listingOfOwn(const Context& context, const content::PackLevel& level) {
  const storage::Path path = storage::pathFromUtf8(level.path);
  const std::string fileName = storage::utf8Of(path.filename());
  if (!level.file) {
    return {.kind = ListingKind::Broken,
            .name = level.id,
            .caption = fileName,
            .remark = faultsOf(level.problems),
            .level = {.key = context.levels.keyOf(path), .path = path}};
  }
  const std::string& author = level.file->author;
  return listingOfLevel(context, levelOfFile(*level.file, path, context.levels),
                        author.empty() ? fileName : tr("by {author}", {{"author", author}}));
}

void addOwnLevels(const Context& context, std::vector<Chapter>& chapters) {
  const content::Pack own = context.levels.ownLevels();
  const std::size_t loose = chapters.size();
  chapters.push_back(
      {.tab = "★",
       .caption = tr("Workshop"),
       .title = tr("Your levels"),
       .listings = {{.kind = ListingKind::NewLevel,
                     .name = tr("New level"),
                     .remark = tr("Open the editor on an empty room.\n\nLevels in your levels folder are "
                                  "listed here, and each folder inside it is a pack.")}}});
  std::vector<std::size_t> chapterOfAct;
  for (const content::PackAct& act : own.acts) {
    for (const content::Problem& problem : act.problems) context.warn(describe(problem, act.path));
    const bool isPack = !context.levels.isLoose(act);
    chapterOfAct.push_back(isPack ? chapters.size() : loose);
    if (!isPack) continue;
    chapters.push_back({std::to_string(chapters.size() - loose), tr("Level pack"), act.title,
                        act.theme.value_or(base::kDefaultTheme), true});
  }
  for (const content::PackLevel& level : own.levels) {
    chapters[chapterOfAct[level.act]].listings.push_back(listingOfOwn(context, level));
  }
}

Listing listingOfReplay(const Context& context, const storage::Path& file) {
  const content::Parsed<content::Replay> parsed = context.replays.read(file);
  const std::string fileName = storage::utf8Of(file.filename());
  if (!parsed.value)
    return {ListingKind::Broken, storage::utf8Of(file.stem()), fileName, faultsOf(parsed.problems)};
  const content::Replay& replay = *parsed.value;
  return {.kind = ListingKind::Replay,
          .name = replay.levelName,
          .caption = fileName,
          .remark = tr("A run of {time}, from your replays folder.", {{"time", clockText(replay.steps)}}),
          .level = {.file = {.theme = replay.theme, .grid = replay.grid}},
          .replays = {{replay.levelName, file}}};
}

/// Those of shared or deleted levels, and any that the player has been sent.
Chapter looseReplays(const Context& context, const std::vector<Chapter>& chapters) {
  std::set<storage::Path> listed;
  for (const Chapter& chapter : chapters) {
    for (const Listing& listing : chapter.listings) {
      for (const ReplayLink& link : listing.replays) listed.insert(link.file);
    }
  }
  Chapter loose{"▶", tr("Replays"), tr("Other replays")};
  try {
    for (const storage::Path& file : context.replays.list()) {
      if (!listed.contains(file)) loose.listings.push_back(listingOfReplay(context, file));
    }
  } catch (const storage::FileError& error) {
    context.warn(error.what());
  }
  return loose;
}

void keepOnlyReplays(const Context& context, std::vector<Chapter>& chapters) {
  for (Chapter& chapter : chapters) {
    std::erase_if(chapter.listings, [](const Listing& listing) { return listing.replays.empty(); });
    chapter.caption = tr("Replays  ·  {chapter}", {{"chapter", chapter.caption}});
  }
  chapters.push_back(looseReplays(context, chapters));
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
  for (const Listing& later : std::span(chapter.listings).subspan(index + 1)) {
    if (later.kind == ListingKind::Level) level.following.push_back(later.level);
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

std::vector<Chapter> catalogueFor(const Context& context, SelectPurpose purpose) {
  std::vector<Chapter> chapters;
  if (purpose != SelectPurpose::Edit) addActs(context, chapters);
  addOwnLevels(context, chapters);
  if (purpose == SelectPurpose::Watch) keepOnlyReplays(context, chapters);
  for (Chapter& chapter : chapters) giveEachAPicture(chapter);
  return chapters;
}

std::vector<LevelAction> actionsFor(const Context& context, const Chapter& chapter, std::size_t index,
                                    SelectPurpose purpose) {
  const Listing& listing = chapter.listings.at(index);
  if (listing.kind == ListingKind::NewLevel) return {{"edit", listing.name, ToEditor{}}};
  if (listing.kind == ListingKind::Ending) return {{"ending", listing.name, ToEnding{}}};
  if (listing.kind == ListingKind::Locked && purpose == SelectPurpose::Play) return {};

  std::vector<LevelAction> actions;
  if (listing.kind == ListingKind::Level && purpose == SelectPurpose::Play)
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
