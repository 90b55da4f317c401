#include "game/select/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "content/level/par.hpp"
#include "game/campaign_order.hpp"
#include "game/select/level_actions.hpp"
#include "game/select/recovered_work.hpp"
#include "platform/page/bridge.hpp"

namespace echoes::game {
namespace {

using ListingKind = Listing::Kind;

Listing listingOfLevel(const Context& context, ChosenLevel level, storage::LevelRecords records,
                       std::string caption) {
  Listing listing{.name = context.nameOf(level.file, level.look.pack),
                  .caption = std::move(caption),
                  .progress = records.standing(),
                  .hasEmber = level.file.hasEmber(),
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
      chapters.push_back({numeralOf(level.act + 1), captionOfAct(context, index),
                          context.translated(act).title, act.theme.value_or(base::kDefaultTheme)});
    }
    chapters.back().listings.push_back(listingOfCampaignLevel(context, index++));
  }
}

std::string wordsOfLock(const Context& context, const content::Lock& lock) {
  const std::string level = context.nameOf(context.campaign.levels.at(lock.level).file.value());
  const std::size_t number = lock.level + 1;
  switch (lock.kind) {
    case content::Lock::Kind::Fork:
      return tr("This road opens after level {number}, {level}.", {{"number", number}, {"level", level}});
    case content::Lock::Kind::Mechanic:
      return tr("It needs what level {number}, {level}, teaches.", {{"number", number}, {"level", level}});
    case content::Lock::Kind::Embers:
      return trn("It opens with {count} ember.", "It opens with {count} embers.", lock.embers);
    case content::Lock::Kind::SideRoads: return tr("It opens once every side road is finished.");
    case content::Lock::Kind::Lantern: return tr("It opens once you have lit the great lantern.");
    case content::Lock::Kind::Ahead: break;
  }
  return tr("Not open yet. Each level that you clear or skip opens another.");
}

/// Each goes in the chapter of its act, the first of which is `acts.front()`.
void addLevels(const Context& context, const content::Pack& pack, const SharedPack& played,
               std::span<Chapter> acts) {
  for (std::size_t index = 0; const content::PackLevel& level : pack.levels) {
    const storage::Path path = storage::pathFromUtf8(level.path);
    const std::string fileName = storage::utf8Of(path.filename());
    Chapter& chapter = acts[level.act];
    if (!level.file) {
      chapter.listings.push_back(
          {ListingKind::Broken, level.id, fileName, faultsOf(level.problems), {.path = path}});
      continue;
    }
    const std::string& author = level.file->author;
    const std::string plain = chapter.isPack ? tr("Level {number}", {{"number", index + 1}}) : fileName;
    chapter.listings.push_back(
        listingOfLevel(context, chapter.isPack ? levelOfPack(played, index) : played->levels[index],
                       {context.progress, played->known[index], level.file->grid},
                       author.empty() ? plain : tr("by {author}", {{"author", author}})));
    ++index;
  }
}

Chapter looseLevels() {
  return {
      .tab = "★",
      .caption = tr("Workshop"),
      .title = tr("Your levels"),
      .listings = {
          {.kind = ListingKind::NewLevel,
           .name = tr("New level"),
           .remark =
               platform::page::kInBrowser
                   ? tr("Open the editor on an empty room.\n\nLevels that you make or keep are listed here.")
                   : tr("Open the editor on an empty room.\n\nLevels in your levels folder are listed here, "
                        "and each folder inside it is a pack.")}}};
}

Listing listingOfPack(const Context& context, const SharedPack& pack, SelectPurpose purpose) {
  const std::optional<std::size_t> next = continueAt(context, *pack);
  const content::PackAct cover = context.translated(pack->cover, storage::folderOf(pack->cover));
  const std::string& author = cover.author;
  Listing listing{.kind = ListingKind::Pack,
                  .name = tr("This pack"),
                  .caption = author.empty() ? "" : tr("by {author}", {{"author", author}}),
                  .remark = cover.story.empty() ? "" : context.withPrompts(cover.story.front()),
                  .pack = pack,
                  .totals = totalsOf(context, *pack)};
  if (next && purpose == SelectPurpose::Play)
    listing.name = hasBegun(context, *pack) ? tr("Continue") : tr("Begin");
  if (!pack->levels.empty()) listing.level = levelOfPack(pack, next.value_or(0));
  listing.level.path = storage::folderOf(pack->cover);
  return listing;
}

void addPack(const Context& context, const content::Pack& pack, const SharedPack& played, int number,
             std::vector<Chapter>& chapters) {
  const std::span<const content::PackAct> acts =
      pack.acts.empty() ? std::span(&pack.cover, 1) : std::span(pack.acts);
  for (int index = 1; const content::PackAct& act : acts) {
    chapters.push_back(
        {.tab = acts.size() == 1 ? std::to_string(number) : fmt::format("{}.{}", number, index++),
         .caption = act.folder.empty() ? tr("Level pack")
                                       : context.translated(pack.cover, storage::folderOf(pack.cover)).title,
         .title = context.translated(act, storage::folderOf(pack.cover)).title,
         .theme = act.theme.value_or(base::kDefaultTheme),
         .isPack = true,
         .look = storage::lookOf(pack, act)});
  }
  addLevels(context, pack, played, std::span(chapters).last(acts.size()));
}

void warnOfActs(const Context& context, const content::Pack& pack) {
  const auto warn = [&](const content::PackAct& act) {
    for (const content::Problem& problem : act.problems)
      context.warn(describe(problem, storage::shownPath(storage::pathFromUtf8(act.path))));
  };
  warn(pack.cover);
  for (const content::PackAct& act : pack.acts) {
    if (!act.folder.empty()) warn(act);
  }
}

void addOwnLevels(const Context& context, SelectPurpose purpose, std::vector<Chapter>& chapters) {
  const std::vector<content::Pack> packs = context.levels.ownPacks();
  const std::vector<SharedPack> played = playedPacks(context, packs);
  for (const content::Pack& pack : packs) warnOfActs(context, pack);
  const std::size_t loose = chapters.size();
  chapters.push_back(looseLevels());
  chapters.back().look.tints = packs.front().cover.tints;
  addLevels(context, packs.front(), played.front(), std::span(chapters).last(1));
  chapters.back().listings.push_back(
      {.kind = ListingKind::NewPack,
       .name = tr("New pack"),
       .remark =
           tr("Several levels with a story, an ending and a look of their own, which travel as one file.")});
  int listed = 0;
  for (std::size_t index = 1; index < packs.size(); ++index) {
    // A folder of other things is no pack.
    if (packs[index].levels.empty() && packs[index].cover.identity.empty()) continue;
    const std::size_t first = chapters.size();
    addPack(context, packs[index], played[index], ++listed, chapters);
    std::vector<Listing>& listings = chapters[first].listings;
    listings.insert(listings.begin(), listingOfPack(context, played[index], purpose));
    if (purpose == SelectPurpose::Watch) continue;
    // Its tab is only a number, so it has a card under its title among the loose levels too.
    Listing card = listings.front();
    card.name = context.translated(packs[index].cover, storage::folderOf(packs[index].cover)).title;
    // Copies of one pack are told apart by the numbers of their tabs.
    if (std::ranges::count(chapters[loose].listings, card.name, &Listing::name) > 0)
      card.name = fmt::format("{} ({})", card.name, listed);
    card.level.path.clear();
    chapters[loose].listings.push_back(std::move(card));
  }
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
          .name = context.nameOf({replay.levelId, replay.levelName}),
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
  Listing listing = listingOfLevel(context, level, recordsOf(context, level),
                                   tr("Level {number}", {{"number", index + 1}}));
  if (const std::optional<content::Lock> lock = context.roads.lockOf(context.progress.now(), index)) {
    listing.kind = ListingKind::Locked;
    listing.remark = wordsOfLock(context, *lock);
  }
  return listing;
}

std::vector<Chapter> catalogueFor(const Context& context, SelectPurpose purpose) {
  std::vector<Chapter> chapters;
  if (purpose == SelectPurpose::Watch) addActs(context, chapters);
  addOwnLevels(context, purpose, chapters);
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
