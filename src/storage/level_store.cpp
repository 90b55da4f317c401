#include "storage/level_store.hpp"

#include <fmt/core.h>

#include "base/translation.hpp"
#include "base/unicode.hpp"
#include "base/utf8.hpp"
#include "storage/pack_files.hpp"
#include "storage/transfer/file_placer.hpp"

namespace echoes::storage {
namespace {

/// The first has no number.
Path numberedPath(const Path& stem, int number, std::string_view extension) {
  return withSuffix(stem, number == 1 ? std::string(extension) : fmt::format("-{}{}", number, extension));
}

}  // namespace

content::Pack LevelStore::pack(const Path& root, content::PackReading::Kind kind) const {
  return readPack(*files_, root, kind);
}

std::vector<Path> LevelStore::foldersAround(const Path& level) const {
  const Path shelf = absolutePath(folder()).lexically_normal();
  std::vector<Path> folders{absolutePath(level).lexically_normal().parent_path()};
  const bool onShelf = utf8Of(folders.front()).starts_with(utf8Of(shelf) + "/");
  while (folders.front().has_relative_path()) {
    Path outer = folders.front().parent_path();
    if (onShelf ? outer == shelf : !files_->exists(outer / content::kActFileName)) break;
    folders.insert(folders.begin(), std::move(outer));
  }
  return folders;
}

LevelStore::Setting LevelStore::settingOf(const Path& level) const {
  const std::vector<Path> folders = foldersAround(level);
  content::ActLook look;
  for (const Path& each : folders) {
    std::string text;
    try {
      text = read(each / content::kActFileName);
    } catch (const FileError&) {  // NOLINT(bugprone-empty-catch): the list of levels tells of it
    }
    look = content::parseAct(text, utf8Of(each), look).look();
  }
  const Path& outermost = folders.front();
  const Path shelf = absolutePath(folder()).lexically_normal();
  const bool isPack = outermost != shelf &&
                      (outermost.parent_path() == shelf || files_->exists(outermost / content::kActFileName));
  return {look.theme, {isPack ? outermost : Path(), look.tints}};
}

Path LevelStore::realPath(const Path& path) const {
  try {
    return files_->resolve(path).lexically_normal();
  } catch (const FileError&) {
    return path;  // A loop of links is no level, and reading it will say so.
  }
}

std::string LevelStore::placeOf(const Path& level) const {
  std::string name = utf8Of(realPath(level).lexically_proximate(realHome_));
  if (base::validUtf8Prefix(name) == name) return name;
  // A save holds only UTF-8, which a file's name need not be.
  std::string place;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    place += byte < 0x80 ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return place;
}

std::vector<Path> LevelStore::neighboursOf(const Path& level) const {
  try {
    std::vector<Path> paths = files_->list(level.lexically_normal().parent_path());
    std::erase_if(paths, [](const Path& path) { return !content::belongsInPack(utf8Of(path)); });
    return paths;
  } catch (const FileError&) {
    return {};
  }
}

Path LevelStore::unusedPath(std::string_view name, const Path& neighbour, std::string_view extension) const {
  const Path stem = (neighbour.empty() ? folder() : neighbour.parent_path()) / fileStemFor(name);
  for (int number = 1;; ++number) {
    if (Path path = numberedPath(stem, number, extension); !files_->exists(path)) return path;
  }
}

std::string LevelStore::keep(const NamedFile& level) {
  std::string name = portableName(level.name);
  if (!content::belongsInPack(name) || content::isActPath(name))
    name = fileStemFor(content::idOfPath(name)) + (content::isBareMapPath(name) ? "-level.txt" : ".toml");
  const PlacedFile placed =
      FilePlacer(*files_, folder()).place({name, level.bytes}, FilePlacer::Twin::AnyNameInItsFolder);
  return placeOf(folder() / pathFromUtf8(placed.name));
}

std::string LevelStore::keepShared(const content::LevelFile& level) {
  return keep({fileStemFor(level.name) + ".toml", printLevel(level)});
}

content::Problem problemOf(const FileError& error) {
  return {content::kWholeFile, tr("cannot read it: {reason}", {{"reason", error.cause().message()}})};
}

int actNumberOf(const Path& level) {
  const std::string folder = utf8Of(level.parent_path().filename());
  return folder.starts_with("act-") ? content::wholeNumber(folder.substr(4)).value_or(0) : 0;
}

std::string fileStemFor(std::string_view name) {
  constexpr std::size_t kLongest = 40;
  std::u32string letters;
  for (const char32_t letter : base::fromUtf8(base::composed(name)).substr(0, kLongest)) {
    if (base::isLetterOrDigit(letter)) {
      letters += base::inLowerCase(letter);
    } else if (letter != U'\'' && letter != U'’' && !letters.empty() && !letters.ends_with(U'-')) {
      letters += U'-';
    }
  }
  if (letters.ends_with(U'-')) letters.pop_back();
  std::string stem = base::toUtf8(letters);
  // A level named "Act" must not be taken for the file that describes its pack.
  if (isDeviceName(stem) || stem + ".toml" == content::kActFileName) stem += "-level";
  return stem.empty() ? "untitled" : stem;
}

}  // namespace echoes::storage
