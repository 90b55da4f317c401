#include "storage/level_recognition.hpp"

#include <algorithm>
#include <set>

namespace echoes::storage {
namespace {

using content::LevelMarks;
using content::LevelRef;

/// Erased ones too, so that a level has the same key when they are brought back.
std::vector<LevelRef> knownLevels(const ProgressStore& store) {
  std::vector<LevelRef> known;
  for (const auto& [key, level] : store.now().levels) known.push_back({key, level.marks});
  for (const auto& [key, level] : store.erased().levels) {
    if (!store.now().levels.contains(key)) known.push_back({key, level.marks});
  }
  std::erase_if(known, [](const LevelRef& level) { return content::isCampaignKey(level.key); });
  return known;
}

/// The level files that have been looked at, each once.
class SeenFiles {
 public:
  explicit SeenFiles(const LevelStore& files) : files_(&files) {}

  [[nodiscard]] const std::vector<LevelMarks>& marks() const { return marks_; }

  void add(const content::LevelFile& file, const Path& path) {
    LevelMarks marks{content::mapHashOf(file.grid), files_->placeOf(path), file.identity,
                     files_->modified(path)};
    places_.insert(marks.path);
    marks_.push_back(std::move(marks));
  }

  /// Any file that holds a level which one of those seen so far could be taken for.
  void addRivals(std::span<const LevelRef> known) {
    std::set<content::MapHash> maps;
    std::set<std::string> identities;
    for (const LevelMarks& seen : marks_) {
      maps.insert(seen.map);
      if (!seen.identity.empty()) identities.insert(seen.identity);
    }
    for (const auto& [key, marks] : known) {
      if (!marks.path.empty() && (maps.contains(marks.map) || identities.contains(marks.identity)))
        look(files_->pathOf(marks.path));
    }
  }

  /// Any file that this level may have been renamed to: one of the player's own, or one beside its old path.
  void addSuccessors(const LevelMarks& was) {
    if (!std::exchange(hasOwnLevels_, true)) {
      for (const content::PackLevel& level : files_->ownLevels().levels) {
        const Path path = pathFromUtf8(level.path);
        if (level.file && !places_.contains(files_->placeOf(path))) add(*level.file, path);
      }
    }
    for (const Path& path : files_->neighboursOf(files_->pathOf(was.path))) {
      if (files_->modified(path) == was.modified) look(path);
    }
  }

 private:
  void look(const Path& path) {
    if (!places_.insert(files_->placeOf(path)).second) return;
    try {
      if (const auto file = content::parseLevel(files_->read(path), utf8Of(path)).value) add(*file, path);
    } catch (const FileError&) {  // NOLINT(bugprone-empty-catch): a file that has gone is no rival
    }
  }

  const LevelStore* files_;
  std::vector<LevelMarks> marks_;
  std::set<std::string> places_;
  bool hasOwnLevels_ = false;
};

LevelRef newLevel(const LevelMarks& marks, std::string_view id, const ProgressStore& store) {
  for (int attempt = 0;; ++attempt) {
    std::string key = newKeyFor(marks, id, attempt);
    if (!store.now().levels.contains(key) && !store.erased().levels.contains(key))
      return {std::move(key), marks};
  }
}

/// It has no path to be told by, so it is whichever level has its map and its identity. A code has none.
LevelRef recogniseShared(const content::LevelFile& file, const ProgressStore& store) {
  const LevelMarks marks{content::mapHashOf(file.grid), "", file.identity};
  for (LevelRef& level : knownLevels(store)) {
    if (level.marks.map == marks.map && level.marks.identity == marks.identity) return std::move(level);
  }
  return newLevel(marks, file.id, store);
}

std::vector<std::optional<std::size_t>> matchWithRivals(SeenFiles& seen, std::span<const LevelRef> known) {
  const std::size_t asked = seen.marks().size();
  const std::vector<std::optional<std::size_t>> guesses = matchLevels(seen.marks(), known);
  for (std::size_t index = 0; index < asked; ++index) {
    if (!guesses[index]) continue;
    const LevelMarks& was = known[*guesses[index]].marks;
    if (was.identity.empty() && was.map != seen.marks()[index].map) seen.addSuccessors(was);
  }
  seen.addRivals(known);
  return matchLevels(seen.marks(), known);
}

}  // namespace

std::vector<LevelRef> recognise(std::span<const LevelAt> levels, const LevelStore& files,
                                ProgressStore& store) {
  if (levels.size() == 1 && levels.front().path.empty())
    return {recogniseShared(*levels.front().file, store)};
  const std::vector<LevelRef> known = knownLevels(store);
  SeenFiles seen(files);
  for (const LevelAt& level : levels) seen.add(*level.file, level.path);
  const std::vector<std::optional<std::size_t>> matches = matchWithRivals(seen, known);

  std::vector<LevelRef> found;
  std::vector<LevelRef> moved;
  for (std::size_t index = 0; index < matches.size(); ++index) {
    const LevelMarks& marks = seen.marks()[index];
    const LevelRef* was = matches[index] ? &known[*matches[index]] : nullptr;
    if (was != nullptr && was->marks != marks) moved.push_back({was->key, marks});
    if (index < levels.size())
      found.push_back(was != nullptr ? LevelRef{was->key, marks}
                                     : newLevel(marks, levels[index].file->id, store));
  }
  if (!moved.empty()) store.noteMoves(std::move(moved));
  return found;
}

}  // namespace echoes::storage
