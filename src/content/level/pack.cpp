#include "content/level/pack.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "content/level/level_text.hpp"
#include "content/share/code_finder.hpp"
#include "content/toml/toml_reader.hpp"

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

/// A folder's files stay together, with its act file first.
auto orderInPack(std::string_view path) {
  const std::string_view folder = folderIn(path);
  return std::tuple(naturalKey(folder), std::string(folder), !isActPath(path), naturalKey(fileNameIn(path)),
                    std::string(path));
}

constexpr Message kBelongsInLevel = msg("{key} is ignored here: it belongs in each level's own file");
constexpr auto kKeysOfLevels = std::to_array<MisplacedKey>({
    {"name", msg("{key} is ignored here: it belongs in each level's own file, and an act has a 'title'")},
    {"author", kBelongsInLevel},
    {"par", kBelongsInLevel},
    {"hints", kBelongsInLevel},
    {"room_hints", kBelongsInLevel},
    {"ember_hints", kBelongsInLevel},
    {"room_frames", kBelongsInLevel},
    {"teaches", kBelongsInLevel},
    {"map", kBelongsInLevel},
    {"solution", kBelongsInLevel},
    {"ember_solution", kBelongsInLevel},
    {"room_solutions", kBelongsInLevel},
    {"must_lose", kBelongsInLevel},
});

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

/// Is given the files of a pack one by one, in its order.
class PackBuilder {
 public:
  /// False once the pack is full.
  bool add(const SourceFile& file) {
    if (isActPath(file.path)) {
      actFile_ = file;
      return true;
    }
    Parsed<LevelFile> parsed =
        file.fault ? Parsed<LevelFile>{std::nullopt, {*file.fault}} : parseLevel(file.text, file.path);
    if (!parsed.value && isBystander(file)) return true;
    const std::size_t actBytes = enterFolder(folderIn(file.path));
    const std::optional<Problem> excess =
        budget_.spend(actBytes + file.text.size(), parsed.value ? &parsed.value->grid : nullptr);
    if (excess) parsed = {std::nullopt, {*excess}};
    if (parsed.value && !parsed.value->theme) parsed.value->theme = pack_.acts.back().theme;
    pack_.levels.push_back({idOfPath(file.path), file.path, static_cast<int>(pack_.acts.size()) - 1,
                            std::move(parsed.value), fewOf(std::move(parsed.problems))});
    warnIfIdIsTaken(pack_.levels.back());
    return !excess;
  }

  [[nodiscard]] Pack finish() && { return std::move(pack_); }

 private:
  /// Begins the folder's act, if its first level has come. Gives the bytes that this read.
  std::size_t enterFolder(std::string_view folder) {
    if (!pack_.acts.empty() && folderIn(pack_.acts.back().path) == folder) return 0;
    if (actFile_.path.empty() || folderIn(actFile_.path) != folder)
      actFile_ = {std::string(folder).append(folder.empty() ? "" : "/").append(kActFileName)};
    Act act = parseAct(actFile_.text, folder);
    act.problems = actFile_.fault ? Problems{*actFile_.fault} : fewOf(std::move(act.problems));
    pack_.acts.push_back({std::move(act), actFile_.path});
    return actFile_.text.size();
  }

  void warnIfIdIsTaken(PackLevel& level) {
    const auto [first, isNew] = pathsById_.emplace(lowerCase(level.id), level.path);
    if (isNew) return;
    level.problems.push_back({kWholeFile,
                              tr("its id {id} is also that of {other}; rename one of them",
                                 {{"id", quote(level.id)}, {"other", first->second}}),
                              Severity::Warning});
  }

  Pack pack_;
  SourceFile actFile_;
  LevelBudget budget_;
  std::map<std::string, std::string> pathsById_;
};

}  // namespace

Act parseAct(std::string_view text, std::string_view folder) {
  Act act{base::withStrayBytesAsLatin1(folder.substr(folder.find_last_of("/\\") + 1))};
  for (std::size_t index = 0; index < base::kThemes.size(); ++index) {
    if (act.title == "act-" + std::to_string(index + 1)) act.theme = base::kThemes[index];
  }
  TomlReader file(text);
  if (file.isToml() && file.knowsVersion("format", kActFormat)) {
    if (std::string title = readName(file, "title"); !title.empty()) act.title = std::move(title);
    if (const auto theme = readTheme(file)) act.theme = theme;
    act.story = readPassages(file, "story");
    file.warnOfUnknownKeys(kKeysOfLevels);
  }
  act.problems = file.takeProblems();
  return act;
}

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

Pack parsePack(std::vector<SourceFile> files, const SourceLoader& load) {
  std::map<decltype(orderInPack("")), SourceFile*> ordered;
  for (SourceFile& file : files) ordered.emplace(orderInPack(file.path), &file);
  PackBuilder builder;
  for (const auto& [order, waiting] : ordered) {
    SourceFile file = std::move(*waiting);
    if (load) load(file);
    if (!builder.add(file)) break;
  }
  return std::move(builder).finish();
}

}  // namespace echoes::content
