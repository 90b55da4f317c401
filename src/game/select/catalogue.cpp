#include "game/select/catalogue.hpp"

#include <algorithm>
#include <set>

#include "game/campaign_order.hpp"
#include "game/campaign_totals.hpp"
#include "game/text.hpp"
#include "storage/own_levels.hpp"
#include "storage/replay_store.hpp"

namespace echoes::game {
namespace {

using ListingKind = Listing::Kind;

Listing listingOfLevel(const Context& context, ChosenLevel level, std::string caption) {
  Listing listing{.name = level.file.name,
                  .caption = std::move(caption),
                  .progress = context.profile.progress().of(level.key),
                  .hasEmber = world::Level(level.file.grid).ember().has_value()};
  const content::MapHash map = content::mapPrintOf(level.file.grid);
  for (std::optional<content::Record>* record : {&listing.progress.fastest, &listing.progress.fewestCasts}) {
    if (*record && (*record)->map != map) record->reset();
  }
  listing.progress.resume = context.profile.progress().resumeOf(level.key, level.file.grid);

  const storage::ReplayStore shelf(context.profile.files(), context.profile.home());
  for (const storage::StoredReplay which :
       {storage::StoredReplay::Fastest, storage::StoredReplay::FewestCasts, storage::StoredReplay::First}) {
    const storage::Path file = shelf.pathOf(level.key, which);
    if (!context.profile.files().stamp(file).exists()) continue;
    listing.replays.push_back({context.say(text::kWatchKept.at(static_cast<std::size_t>(which))), file});
  }
  listing.level = std::move(level);
  return listing;
}

void addActs(const Context& context, std::vector<Chapter>& chapters) {
  const content::Pack& campaign = context.campaign;
  if (campaign.levels.empty()) return;
  for (const content::PackAct& act : campaign.acts) {
    const std::string numeral = numeralOf(static_cast<int>(chapters.size()) + 1);
    chapters.push_back(
        {numeral, context.say(text::kAct, {numeral}), act.title, act.theme.value_or(base::kDefaultTheme)});
  }
  const std::vector<std::string> order = orderOf(campaign);
  for (std::size_t index = 0; index < order.size(); ++index) {
    Listing listing = listingOfLevel(context, campaignLevel(campaign, index),
                                     context.say(text::kLevelNumber, {static_cast<int>(index) + 1}));
    if (!context.profile.progress().isOpen(order, index)) {
      listing.kind = ListingKind::Locked;
      listing.remark = context.say(text::kAboutLocked);
    }
    chapters[campaign.levels[index].act].listings.push_back(std::move(listing));
  }
  if (context.profile.progress().of(order.back()).passed()) {
    chapters.back().listings.push_back({.kind = ListingKind::Ending,
                                        .name = context.say(text::kEnding),
                                        .remark = context.say(text::kAboutEnding)});
  }
}

Listing listingOfOwn(const Context& context, const content::PackLevel& level) {
  const storage::Path path = storage::pathFromUtf8(level.path);
  const std::string fileName = storage::utf8Of(path.filename());
  if (!level.file) {
    return {.kind = ListingKind::Broken,
            .name = level.id,
            .caption = fileName,
            .remark = faultsOf(context, level.problems),
            .level = {.key = storage::ownLevelKey(path, context.profile.home()), .path = path}};
  }
  const std::string& author = level.file->author;
  return listingOfLevel(context, levelOfFile(*level.file, path, context.profile.home()),
                        author.empty() ? fileName : context.say(text::kByAuthor, {author}));
}

void addOwnLevels(const Context& context, std::vector<Chapter>& chapters) {
  const content::Pack own = storage::listOwnLevels(context.profile.files(), context.profile.home());
  const std::size_t loose = chapters.size();
  chapters.push_back({.tab = "★",
                      .caption = context.say(text::kOwnLevelsCaption),
                      .title = context.say(text::kOwnLevels),
                      .listings = {{.kind = ListingKind::NewLevel,
                                    .name = context.say(text::kNewLevel),
                                    .remark = context.say(text::kAboutNewLevel)}}});
  std::vector<std::size_t> chapterOfAct;
  for (const content::PackAct& act : own.acts) {
    for (const content::Problem& problem : act.problems) context.warn(describe(problem, act.path));
    const bool isPack =
        storage::pathFromUtf8(act.path).parent_path() != storage::ownLevelsFolder(context.profile.home());
    chapterOfAct.push_back(isPack ? chapters.size() : loose);
    if (!isPack) continue;
    chapters.push_back({std::to_string(chapters.size() - loose), context.say(text::kPack), act.title,
                        act.theme.value_or(base::kDefaultTheme), true});
  }
  for (const content::PackLevel& level : own.levels) {
    chapters[chapterOfAct[level.act]].listings.push_back(listingOfOwn(context, level));
  }
}

Listing listingOfReplay(const Context& context, const storage::Path& file) {
  Listing listing{.kind = ListingKind::Broken,
                  .name = storage::utf8Of(file.stem()),
                  .caption = storage::utf8Of(file.filename())};
  try {
    const auto parsed = content::parseReplay(context.profile.files().read(file, content::kMaxReplayBytes));
    listing.remark = faultsOf(context, parsed.problems);
    if (!parsed.value) return listing;
    const content::Replay& replay = *parsed.value;
    listing.kind = ListingKind::Replay;
    listing.name = replay.levelName;
    listing.remark = context.say(text::kAboutLooseReplay, {clockText(replay.steps)});
    listing.level = {.file = {.theme = replay.theme, .grid = replay.grid}};
    listing.replays = {{listing.name, file}};
  } catch (const storage::FileError& error) {
    listing.remark = error.what();
  }
  return listing;
}

/// Those of shared or deleted levels, and any that the player has been sent.
Chapter looseReplays(const Context& context, const std::vector<Chapter>& chapters) {
  std::set<storage::Path> listed;
  for (const Chapter& chapter : chapters) {
    for (const Listing& listing : chapter.listings) {
      for (const ReplayLink& link : listing.replays) listed.insert(link.file);
    }
  }
  Chapter loose{"▶", context.say(text::kReplays), context.say(text::kOtherReplays)};
  try {
    for (const storage::Path& file :
         context.profile.files().list(storage::replaysFolder(context.profile.home()))) {
      if (file.extension() != ".toml" || listed.contains(file)) continue;
      loose.listings.push_back(listingOfReplay(context, file));
    }
  } catch (const storage::FileError& error) {
    context.warn(error.what());
  }
  return loose;
}

void keepOnlyReplays(const Context& context, std::vector<Chapter>& chapters) {
  for (Chapter& chapter : chapters) {
    std::erase_if(chapter.listings, [](const Listing& listing) { return listing.replays.empty(); });
    chapter.caption = context.say(text::kReplaysOf, {chapter.caption});
  }
  chapters.push_back(looseReplays(context, chapters));
  std::erase_if(chapters, [](const Chapter& chapter) { return chapter.listings.empty(); });
  if (!chapters.empty()) return;
  chapters.push_back({.tab = "▶",
                      .title = context.say(text::kReplays),
                      .listings = {{.kind = ListingKind::Nothing,
                                    .name = context.say(text::kNoReplays),
                                    .remark = context.say(text::kAboutNoReplays)}}});
}

void giveEachAPicture(Chapter& chapter) {
  for (Listing& listing : chapter.listings) {
    content::LevelFile& file = listing.level.file;
    if (file.grid.columns() > 0) continue;
    file.grid = world::TileGrid(30, 17);
    file.theme = chapter.theme;
  }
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

std::string faultsOf(const Context& context, const content::Problems& problems) {
  constexpr int kMostFaults = 8;
  std::string faults;
  int count = 0;
  for (const content::Problem& problem : problems) {
    if (problem.severity != content::Severity::Error) continue;
    if (++count > kMostFaults) break;
    if (!faults.empty()) faults += '\n';
    faults += problem.at == content::kWholeFile
                  ? problem.message
                  : context.say(text::kFaultAt, {problem.at.line, problem.at.column, problem.message});
  }
  return faults;
}

}  // namespace echoes::game
