#include "content/level/pack.hpp"

#include <algorithm>
#include <tuple>

#include "content/toml/toml_reader.hpp"

namespace echoes::content {
namespace {

std::string_view fileNameIn(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view folderIn(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string_view::npos ? "" : path.substr(0, slash);
}

bool isActFile(const SourceFile& file) { return lowerCase(fileNameIn(file.path)) == kActFileName; }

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
auto orderInPack(const SourceFile& file) {
  const std::string_view folder = folderIn(file.path);
  return std::tuple(naturalKey(folder), folder, !isActFile(file), naturalKey(fileNameIn(file.path)),
                    std::string_view(file.path));
}

void addFolder(std::span<const SourceFile> files, Pack& pack) {
  const bool hasActFile = isActFile(files.front());
  const std::span<const SourceFile> levels = files.subspan(hasActFile ? 1 : 0);
  if (levels.empty()) return;
  const std::string_view folder = folderIn(files.front().path);
  const Act act = parseAct(hasActFile ? files.front().text : "", folder);
  for (const SourceFile& source : levels) {
    Parsed<LevelFile> level = source.fault ? Parsed<LevelFile>{std::nullopt, {*source.fault}}
                                           : parseLevel(source.text, source.path);
    if (level.value && !level.value->theme) level.value->theme = act.theme;
    pack.levels.push_back({idOfPath(source.path), source.path, static_cast<int>(pack.acts.size()),
                           std::move(level.value), std::move(level.problems)});
  }
  pack.acts.push_back({act, std::string(folder).append(folder.empty() ? "" : "/").append(kActFileName)});
}

}  // namespace

Act parseAct(std::string_view text, std::string_view folder) {
  Act act{std::string(folder.substr(folder.find_last_of("/\\") + 1))};
  for (std::size_t index = 0; index < base::kThemes.size(); ++index) {
    if (act.title == "act-" + std::to_string(index + 1)) act.theme = base::kThemes[index];
  }
  TomlReader file(text);
  if (file.isToml() && file.knowsVersion("format", kActFormat)) {
    if (std::string title = file.text("title").value_or(""); !title.empty()) act.title = std::move(title);
    if (const auto theme = readTheme(file)) act.theme = theme;
    act.story = file.texts("story");
    file.warnOfUnknownKeys();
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

Pack parsePack(std::vector<SourceFile> files) {
  std::ranges::sort(files, {}, orderInPack);
  Pack pack;
  for (auto first = files.begin(); first != files.end();) {
    const auto last = std::find_if(first, files.end(), [&](const SourceFile& file) {
      return folderIn(file.path) != folderIn(first->path);
    });
    addFolder({first, last}, pack);
    first = last;
  }
  return pack;
}

}  // namespace echoes::content
