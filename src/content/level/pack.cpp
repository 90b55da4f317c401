#include "content/level/pack.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "content/share/code_finder.hpp"
#include "content/text.hpp"

namespace echoes::content {
namespace {

std::string_view fileNameIn(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view folderIn(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string_view::npos ? "" : path.substr(0, slash);
}

/// Sorts as people do: letter case plays no part, and numbers go by their value.
std::string naturalKey(std::string_view name) {
  constexpr std::size_t kNumberWidth = 20;
  std::string key;
  while (!name.empty()) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    if (digits > 0) key.append(kNumberWidth - std::min(digits, kNumberWidth), '0');
    const std::string_view piece = name.substr(0, std::max<std::size_t>(digits, 1));
    key += lowerCase(piece);
    name.remove_prefix(piece.size());
  }
  return key;
}

/// Those that `order` names come first. It may spell them in any letter case, as a file system may.
void sortAsPlayed(std::vector<std::string>& names, std::span<const std::string> order) {
  std::map<std::string, std::size_t> ranks;
  for (const std::string& name : order) ranks.emplace(lowerCase(name), ranks.size());
  std::vector<std::tuple<std::size_t, std::string, std::string>> keyed;
  keyed.reserve(names.size());
  for (std::string& name : names) {
    const auto rank = ranks.find(lowerCase(name));
    keyed.emplace_back(rank == ranks.end() ? ranks.size() : rank->second, naturalKey(name), std::move(name));
  }
  std::ranges::sort(keyed);
  std::ranges::transform(keyed, names.begin(), [](auto& each) { return std::move(std::get<2>(each)); });
}

std::string inFolder(std::string_view folder, std::string_view name) {
  return std::string(folder).append(folder.empty() || name.empty() ? "" : "/").append(name);
}

/// Whether a file that is no playable level was never meant to be one.
bool isBystander(const SourceFile& file) {
  constexpr auto kNamesOfNotes =
      std::to_array<std::string_view>({"authors", "changelog", "changes", "copying", "credits", "licence",
                                       "license", "notes", "notice", "todo"});
  if (file.fault) return false;
  const FileKind kind = kindOfFile(file.text);
  if (kind == FileKind::Replay || isScript(file.text)) return true;
  if (kind == FileKind::TomlLevel || !isBareMapPath(file.path)) return false;
  if (std::ranges::count(kNamesOfNotes, lowerCase(idOfPath(file.path))) > 0) return true;
  // A code that was saved to be played, unlike one that notes mention, comes first in its file.
  if (kind == FileKind::ShareCode)
    return !hasShareCode(std::string_view(file.text).substr(0, file.text.find('\n')));
  return isProse(file.text);
}

/// A list keeps few of each file's problems, since it may have thousands of files. Errors are kept first.
Problems fewOf(Problems problems) {
  constexpr std::size_t kMostKept = 100;
  if (problems.size() <= kMostKept) return problems;
  std::ranges::sort(problems, {},
                    [](const Problem& problem) { return std::tie(problem.severity, problem.at); });
  Problems kept(problems.begin(), problems.begin() + kMostKept);
  sortByPosition(kept);
  return kept;
}

/// Reads the files of a pack one by one, in its order.
class PackBuilder {
 public:
  PackBuilder(std::vector<SourceFile> files, const SourceLoader& load, const PackReading& reading)
      : load_(load),
        root_(reading.root.substr(0, reading.root.find_last_not_of('/') + 1)),
        kind_(reading.kind) {
    for (SourceFile& file : files) sortIn(std::move(file));
  }

  [[nodiscard]] Pack build() && {
    readFolder("", {});
    return std::move(pack_);
  }

 private:
  struct Folder {
    std::optional<SourceFile> actFile;
    /// By their names.
    std::map<std::string, SourceFile> files;
    std::set<std::string> folders;
  };

  void sortIn(SourceFile file) {
    std::string_view within = file.path;
    if (within.starts_with(root_ + '/')) within.remove_prefix(root_.size() + 1);
    within.remove_prefix(std::min(within.find_first_not_of('/'), within.size()));
    if (file.path == root_) within = fileNameIn(within);
    for (std::string_view inner = folderIn(within); !inner.empty(); inner = folderIn(inner)) {
      if (!folders_[std::string(folderIn(inner))].folders.emplace(fileNameIn(inner)).second) break;
    }
    Folder& folder = folders_[std::string(folderIn(within))];
    if (isActPath(file.path)) {
      folder.actFile = std::move(file);
    } else {
      const std::string name(fileNameIn(within));
      folder.files.emplace(name, std::move(file));
    }
  }

  [[nodiscard]] SourceFile loaded(SourceFile file) const {
    if (load_) load_(file);
    return file;
  }

  [[nodiscard]] PackAct readAct(const std::string& name, const ActLook& outer) {
    const std::string path = inFolder(root_, name);
    std::optional<SourceFile>& found = folders_[name].actFile;
    const SourceFile file = found ? loaded(std::move(*found)) : SourceFile{inFolder(path, kActFileName)};
    PackAct act{parseAct(file.text, path, outer), file.path, name};
    act.problems = file.fault ? Problems{*file.fault} : fewOf(std::move(act.problems));
    uncounted_ = file.text.size();
    return act;
  }

  void readFolder(const std::string& name, const ActLook& outer) {
    const PackAct act = readAct(name, outer);
    if (name.empty()) pack_.cover = act;
    Folder& folder = folders_[name];
    std::vector<std::string> names;
    names.reserve(folder.files.size());
    for (const auto& [fileName, file] : folder.files) names.push_back(fileName);
    sortAsPlayed(names, act.order);
    const std::size_t before = pack_.levels.size();
    for (const std::string& each : names) {
      if (!full_) add(loaded(std::move(folder.files.at(each))));
    }
    const bool isEmpty = pack_.levels.size() == before;
    if (!isEmpty || kind_ != PackReading::Kind::ToPlay) {
      if (isEmpty && uncounted_ > 0) full_ = budget_.spend(uncounted_, nullptr).has_value();
      pack_.acts.push_back(act);
    }
    for (PackLevel& level : std::span(pack_.levels).subspan(before)) {
      if (level.file && !level.file->theme) level.file->theme = act.theme;
    }

    names.assign(folder.folders.begin(), folder.folders.end());
    sortAsPlayed(names, act.order);
    const ActLook look = name.empty() && kind_ == PackReading::Kind::Shelf ? ActLook{} : act.look();
    for (const std::string& each : names) {
      if (!full_) readFolder(inFolder(name, each), look);
    }
  }

  /// Its act is the next to be added.
  void add(const SourceFile& file) {
    Parsed<LevelFile> parsed =
        file.fault ? Parsed<LevelFile>{std::nullopt, {*file.fault}} : parseLevel(file.text, file.path);
    if (!parsed.value && isBystander(file)) return;
    const std::optional<Problem> excess = budget_.spend(std::exchange(uncounted_, 0) + file.text.size(),
                                                        parsed.value ? &parsed.value->grid : nullptr);
    if (excess) parsed = {std::nullopt, {*excess}};
    pack_.levels.push_back({idOfPath(file.path), file.path, static_cast<int>(pack_.acts.size()),
                            std::move(parsed.value), fewOf(std::move(parsed.problems))});
    warnIfIdIsTaken(pack_.levels.back());
    full_ = excess.has_value();
  }

  void warnIfIdIsTaken(PackLevel& level) {
    const auto [first, isNew] = pathsById_.emplace(lowerCase(level.id), level.path);
    if (isNew) return;
    level.problems.push_back({kWholeFile,
                              tr("its id {id} is also that of {other}; rename one of them",
                                 {{"id", quote(level.id)}, {"other", first->second}}),
                              Severity::Warning});
  }

  const SourceLoader& load_;
  std::string root_;
  PackReading::Kind kind_;
  /// By their paths from the root.
  std::map<std::string, Folder> folders_;
  Pack pack_;
  /// The bytes of the last act file, until the budget has counted them.
  std::size_t uncounted_ = 0;
  bool full_ = false;
  LevelBudget budget_;
  std::map<std::string, std::string> pathsById_;
};

}  // namespace

const PackLevel* Pack::find(std::string_view idOrNumber) const {
  const std::string wanted = lowerCase(idOrNumber);
  for (const PackLevel& level : levels) {
    if (lowerCase(level.id) == wanted) return &level;
  }
  const int number = wholeNumber(wanted).value_or(0);
  return number >= 1 && number <= std::ssize(levels) ? &levels[number - 1] : nullptr;
}

bool belongsInPack(std::string_view path) {
  const std::string name = lowerCase(fileNameIn(path));
  return !name.starts_with('.') && name != "readme.txt" && (name.ends_with(".toml") || isBareMapPath(name));
}

std::optional<Problem> LevelBudget::spend(std::size_t bytes, const world::TileGrid* map) {
  ++levels_;
  bytes_ += bytes;
  if (map) tiles_ += static_cast<std::size_t>(map->columns()) * map->rows();
  if (levels_ <= kMostLevels && bytes_ <= kMostBytes && tiles_ <= kMostTiles) return std::nullopt;
  return Problem{
      kWholeFile,
      tr("this level and those after it are not read: the limit at one time is {levels} levels, "
         "{size} MiB of files and {tiles} million tiles; move some to another folder",
         {{"levels", kMostLevels}, {"size", kMostBytes >> 20U}, {"tiles", kMostTiles / 1'000'000}})};
}

Pack parsePack(std::vector<SourceFile> files, const SourceLoader& load, const PackReading& reading) {
  return PackBuilder(std::move(files), load, reading).build();
}

std::vector<Pack> packsOnShelf(Pack shelf) {
  std::vector<Pack> packs;
  auto level = shelf.levels.begin();
  for (int index = 0; PackAct & act : shelf.acts) {
    const std::size_t slash = act.folder.find('/');
    act.folder = slash == std::string::npos ? "" : act.folder.substr(slash + 1);
    if (slash == std::string::npos) packs.push_back({.cover = act});
    Pack& pack = packs.back();
    if (level != shelf.levels.end() && level->act == index) pack.acts.push_back(std::move(act));
    for (; level != shelf.levels.end() && level->act == index; ++level)
      pack.levels.emplace_back(std::move(*level)).act = static_cast<int>(pack.acts.size()) - 1;
    ++index;
  }
  return packs;
}

}  // namespace echoes::content
