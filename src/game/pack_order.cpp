#include "game/pack_order.hpp"

#include <algorithm>

#include "storage/level_recognition.hpp"

namespace echoes::game {
namespace {

/// The levels that are in the pack's own folder have its story for theirs.
bool hasCardOfItsOwn(const PlayedPack& pack, std::size_t level) {
  return !pack.acts.at(pack.actOfLevel.at(level)).folder.empty();
}

bool hasVisited(const Context& context, const PlayedPack& pack, std::optional<int> act) {
  for (std::size_t index = 0; index < pack.levels.size(); ++index) {
    if ((!act || pack.actOfLevel[index] == act) &&
        context.progress.now().levels.contains(pack.known[index].key))
      return true;
  }
  return false;
}

}  // namespace

std::vector<SharedPack> playedPacks(const Context& context, std::span<const content::Pack> packs) {
  std::vector<storage::LevelAt> sound;
  for (const content::Pack& pack : packs) {
    for (const content::PackLevel& level : pack.levels) {
      if (level.file) sound.push_back({&*level.file, storage::pathFromUtf8(level.path)});
    }
  }
  const std::vector<content::LevelRef> known = recognise(sound, context.levels, context.progress);
  std::vector<SharedPack> played;
  played.reserve(packs.size());
  for (std::size_t next = 0; const content::Pack& pack : packs) {
    PlayedPack each{pack.cover, pack.acts};
    const bool isLoose = storage::folderOf(pack.cover) == context.levels.folder();
    for (const content::PackLevel& level : pack.levels) {
      if (!level.file) continue;
      storage::PackLook look = storage::lookOf(pack, pack.acts.at(level.act));
      if (isLoose) look.pack.clear();
      each.levels.push_back({.file = *level.file, .path = sound[next].path, .look = std::move(look)});
      each.actOfLevel.push_back(level.act);
      each.known.push_back(known[next++]);
    }
    played.push_back(std::make_shared<const PlayedPack>(std::move(each)));
  }
  return played;
}

SharedPack playedPack(const Context& context, const storage::Path& folder) {
  const std::array one{context.levels.pack(folder)};
  return playedPacks(context, one).front();
}

ChosenLevel levelOfPack(const SharedPack& pack, std::size_t index) {
  ChosenLevel level = pack->levels.at(index);
  level.pack = pack;
  level.packIndex = index;
  return level;
}

Totals totalsOf(const Context& context, const PlayedPack& pack) {
  Totals totals;
  for (std::size_t index = 0; index < pack.levels.size(); ++index) {
    const content::LevelFile& file = pack.levels[index].file;
    totals.add(file, storage::LevelRecords(context.progress, pack.known[index], file.grid).standing());
  }
  return totals;
}

bool hasBegun(const Context& context, const PlayedPack& pack) {
  return hasVisited(context, pack, std::nullopt);
}

std::optional<std::size_t> continueAt(const Context& context, const PlayedPack& pack) {
  const content::Progress& progress = context.progress.now();
  std::vector<std::string> order;
  order.reserve(pack.known.size());
  for (const content::LevelRef& level : pack.known) {
    if (progress.of(level.key).on(level.marks.map).resume) return order.size();
    order.push_back(level.key);
  }
  return progress.continueAt(order);
}

Request intoPack(const Context& context, const SharedPack& pack, std::size_t index) {
  if (!hasBegun(context, *pack) && !pack->cover.story.empty())
    return ToPackStory{pack, ToPackStory::Part::Opening, index};
  if (hasCardOfItsOwn(*pack, index) && !hasVisited(context, *pack, pack->actOfLevel[index]))
    return ToPackStory{pack, ToPackStory::Part::Act, index};
  return ToPlay{levelOfPack(pack, index)};
}

Request afterPackLevel(const SharedPack& pack, std::size_t index) {
  const std::size_t next = index + 1;
  if (next == pack->levels.size()) return ToPackStory{pack, ToPackStory::Part::Ending, index};
  if (pack->actOfLevel[next] != pack->actOfLevel[index])
    return ToPackStory{pack, ToPackStory::Part::Act, next};
  return ToPlay{levelOfPack(pack, next)};
}

Request afterPackStory(const Context& context, const ToPackStory& story) {
  if (story.part == ToPackStory::Part::Ending) return whereListed(context, *story.pack);
  if (story.part == ToPackStory::Part::Opening && hasCardOfItsOwn(*story.pack, story.level))
    return ToPackStory{story.pack, ToPackStory::Part::Act, story.level};
  return ToPlay{levelOfPack(story.pack, story.level)};
}

ToLevelSelect whereListed(const Context& context, const PlayedPack& pack, SelectPurpose purpose) {
  return {context.levels.placeOf(storage::folderOf(pack.cover)), purpose};
}

}  // namespace echoes::game
