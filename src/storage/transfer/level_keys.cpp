#include "storage/transfer/level_keys.hpp"

#include <set>
#include <utility>

#include "content/level/level_file.hpp"

namespace echoes::storage {
namespace {

using MarksByKey = std::map<std::string, content::LevelMarks, std::less<>>;

MarksByKey ownLevelsIn(const SaveState& save) {
  MarksByKey levels;
  for (const content::Progress* progress : {&save.progress, &save.erased}) {
    for (const auto& [key, level] : progress->levels) {
      if (!content::isCampaignKey(key)) levels.emplace(key, level.marks);
    }
  }
  return levels;
}

/// Whether they are one level, wherever its file is.
bool areOneLevel(const content::LevelMarks& one, const content::LevelMarks& other) {
  return one.identity == other.identity && (!one.identity.empty() || one.map == other.map);
}

/// A level of the backup's save that has no key here yet.
struct Newcomer {
  std::string key;
  content::LevelMarks marks;
  bool hasFile = false;

  /// Its own first. They are the same each time, so a second restore finds what the first made.
  [[nodiscard]] std::string keyToTry(int attempt) const {
    return attempt == 0 ? key : newKeyFor(marks, content::idOfPath(key), attempt);
  }
};

std::vector<Newcomer> newcomersOf(const SaveState& theirs, std::span<const ArrivedLevel> arrived) {
  std::vector<content::LevelRef> known;
  std::vector<Newcomer> newcomers;
  for (const auto& [key, marks] : ownLevelsIn(theirs)) {
    known.push_back({key, marks});
    newcomers.push_back({key, marks});
    // If its file has not come with it, one of that name here is another level.
    if (marks.path.starts_with("levels/")) newcomers.back().marks.path.clear();
  }
  std::vector<content::LevelMarks> files;
  for (const ArrivedLevel& level : arrived) files.push_back(level.there);
  const std::vector<std::optional<std::size_t>> matches = matchLevels(files, known);
  for (std::size_t index = 0; index < matches.size(); ++index) {
    if (const std::optional<std::size_t> match = matches[index])
      newcomers[*match] = {known[*match].key, arrived[index].here, true};
  }
  return newcomers;
}

/// Each way of finding a key gives nothing if it does not apply.
class KeyFinder {
 public:
  KeyFinder(const SaveState& ours, std::span<const content::LevelRef> ourFiles) : ours_(ownLevelsIn(ours)) {
    for (const auto& [key, marks] : ourFiles) {
      if (!ours_.contains(key)) continue;
      keysOfFiles_.emplace(marks.path, key);
      withFiles_.insert(key);
    }
  }

  [[nodiscard]] LevelKeys findAll(std::span<const Newcomer> newcomers) {
    LevelKeys keys;
    for (const auto way :
         {&KeyFinder::ofItsFile, &KeyFinder::ofItsOwn, &KeyFinder::ofItsLike, &KeyFinder::unused}) {
      for (const Newcomer& level : newcomers) {
        const std::optional<std::string> key = keys.contains(level.key) ? std::nullopt : (this->*way)(level);
        if (!key || !taken_.insert(*key).second) continue;
        const bool staysPut = !level.hasFile && ours_.contains(*key);
        keys.emplace(level.key, content::LevelRef{*key, staysPut ? ours_.at(*key) : level.marks});
      }
    }
    return keys;
  }

 private:
  [[nodiscard]] std::optional<std::string> ofItsFile(const Newcomer& level) const {
    const auto found = level.hasFile ? keysOfFiles_.find(level.marks.path) : keysOfFiles_.end();
    return found == keysOfFiles_.end() ? std::nullopt : std::optional(found->second);
  }

  [[nodiscard]] std::optional<std::string> ofItsOwn(const Newcomer& level) const {
    for (int attempt = 0; ours_.contains(level.keyToTry(attempt)); ++attempt) {
      if (mayJoin(level, level.keyToTry(attempt))) return level.keyToTry(attempt);
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::string> ofItsLike(const Newcomer& level) const {
    for (const auto& [key, marks] : ours_) {
      if (areOneLevel(level.marks, marks) && mayJoin(level, key)) return key;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::string> unused(const Newcomer& level) const {
    for (int attempt = 0;; ++attempt) {
      if (std::string key = level.keyToTry(attempt); !ours_.contains(key) && !taken_.contains(key))
        return key;
    }
  }

  /// Two files never share an entry.
  [[nodiscard]] bool mayJoin(const Newcomer& level, const std::string& key) const {
    return areOneLevel(level.marks, ours_.at(key)) && !taken_.contains(key) &&
           !(level.hasFile && withFiles_.contains(key));
  }

  MarksByKey ours_;
  std::map<std::string, std::string> keysOfFiles_;
  std::set<std::string> withFiles_;
  std::set<std::string> taken_;
};

}  // namespace

LevelKeys matchKeys(const SaveState& theirs, std::span<const ArrivedLevel> arrived, const SaveState& ours,
                    std::span<const content::LevelRef> ourFiles) {
  return KeyFinder(ours, ourFiles).findAll(newcomersOf(theirs, arrived));
}

content::Progress withKeys(content::Progress progress, const LevelKeys& keys) {
  for (auto& [key, level] : std::exchange(progress.levels, {})) {
    const auto found = keys.find(key);
    if (found != keys.end()) level.marks = found->second.marks;
    progress.levels.emplace(found == keys.end() ? key : found->second.key, std::move(level));
  }
  return progress;
}

}  // namespace echoes::storage
