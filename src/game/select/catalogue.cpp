#include "game/select/catalogue.hpp"

#include <algorithm>
#include <set>

#include "content/level/par.hpp"
#include "game/campaign_order.hpp"
#include "game/select/level_actions.hpp"
#include "game/select/recovered_work.hpp"
#include "platform/page/bridge.hpp"
#include "storage/level_recognition.hpp"

namespace echoes::game {
namespace {

using ListingKind = Listing::Kind;

Listing listingOfLevel(ChosenLevel level, storage::LevelRecords records, std::string caption) {
  Listing listing{.name = level.file.name,
                  .caption = std::move(caption),
                  .progress = records.standing(),
                  .hasEmber = !level.file.grid.cellsOf(world::Tile::Ember).empty(),
                  .par = content::parOf(level.file)};
  if (listing.progress.cleared) listing.timeToBeat = content::timeToBeatOf(level.file);
  listing.level = std::move(level);
  listing.records = std::move(records);
  return listing;
}

void addActs(const Context& context, std::vector<Chapter>& chapters) {
  for (std::size_t index = 0; const content::PackLevel& level : context.campaign.levels) {
    const content::PackAct& act = context.campaign.acts.at(level.act);
    if (level.act == std::ssize(chapters)) {
      chapters.push_back({numeralOf(level.act + 1), captionOfAct(context, index), act.title,
                          act.theme.value_or(base::kDefaultTheme)});
    }
    chapters.back().listings.push_back(listingOfCampaignLevel(context, index++));
  }
}

std::string wordsOfLock(const Context& context, const content::Lock& lock) {
  const std::string& level = context.campaign.levels.at(lock.level).file.value().name;
  const std::size_t number = lock.level + 1;
  switch (lock.kind) {
    case content::Lock::Kind::Fork:
      return tr("This road opens after level {number}, {level}.", {{"number", number}, {"level", level}});
    case content::Lock::Kind::Mechanic:
      return tr("It needs what level {number}, {level}, teaches.", {{"number", number}, {"level", level}});
    case content::Lock::Kind::Embers:
      return trn("It opens with {count} ember.", "It opens with {count} embers.", lock.embers);
    case content::Lock::Kind::SideRoads: return tr("It opens once every side road is finished.");
    case content::Lock::Kind::Ahead: break;
  }
  return tr("Not open yet. Each level that you clear or skip opens another.");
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

}  // namespace

Listing listingOfCampaignLevel(const Context& context, content::LevelIndex index) {
  const ChosenLevel level = campaignLevel(context.campaign, index);
  Listing listing =
      listingOfLevel(level, recordsOf(context, level), tr("Level {number}", {{"number", index + 1}}));
  if (const std::optional<content::Lock> lock = context.roads.lockOf(context.progress.now(), index)) {
    listing.kind = ListingKind::Locked;
    listing.remark = wordsOfLock(context, *lock);
  } else if (context.roads.roadOf(index).kind == content::Road::Kind::Last && lanternWaits(context)) {
    listing.kind = ListingKind::Locked;
    listing.remark = tr("It opens once you have lit the great lantern.");
  }
  return listing;
}

std::vector<Chapter> catalogueFor(const Context& context, SelectPurpose purpose) {
  std::vector<Chapter> chapters;
  if (purpose == SelectPurpose::Watch) addActs(context, chapters);
  addOwnLevels(context, chapters);
  if (purpose == SelectPurpose::Edit) addRecoveredWork(context, chapters);
  if (purpose == SelectPurpose::Watch) keepOnlyReplays(context, chapters);
  for (Chapter& chapter : chapters) giveEachAPicture(chapter);
  return chapters;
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
