#include "storage/level_store.hpp"

#include <fmt/core.h>

#include <deque>
#include <set>

#include "base/translation.hpp"
#include "base/utf8.hpp"

namespace echoes::storage {
namespace {

/// Reads the files of a pack, and of each folder that can be reached from it.
class PackReader {
 public:
  PackReader(FileSystem& files, const Path& root) : files_(&files), waiting_{root} {}

  [[nodiscard]] std::vector<content::SourceFile> readAll() && {
    while (!waiting_.empty()) {
      const Path path = std::move(waiting_.front());
      waiting_.pop_front();
      try {
        read(path);
      } catch (const FileError& error) {
        sources_.push_back({utf8Of(path), "", problemOf(error)});
      }
    }
    return std::move(sources_);
  }

 private:
  void read(const Path& path) {
    const EntryKind kind = files_->stamp(path).kind;
    // One byte too many is enough for the parser to refuse it.
    if (kind == EntryKind::File && content::belongsInPack(utf8Of(path)))
      sources_.push_back({utf8Of(path), files_->readStart(path, content::kMaxFileBytes + 1)});
    if (kind != EntryKind::Folder) return;
    const Path real = files_->resolve(path);
    // A link to a folder that holds the pack would take in all that is around it.
    if (seen_.empty()) {
      for (Path above = real; above.has_relative_path();) seen_.insert(above = above.parent_path());
    }
    if (!seen_.insert(real).second) return;
    for (const Path& inner : files_->list(path)) {
      if (utf8Of(inner.filename()).starts_with('.')) continue;
      // Links come last, so that a folder is listed under its own name if it can be.
      const bool linked =
          files_->stamp(inner).kind == EntryKind::Folder && files_->resolve(inner) != real / inner.filename();
      waiting_.insert(linked ? waiting_.end() : waiting_.begin(), inner);
    }
  }

  FileSystem* files_;
  std::deque<Path> waiting_;
  std::set<Path> seen_;
  std::vector<content::SourceFile> sources_;
};

}  // namespace

content::Pack LevelStore::pack(const Path& root) const {
  return content::parsePack(PackReader(*files_, root).readAll());
}

bool LevelStore::isLoose(const content::PackAct& act) const {
  return pathFromUtf8(act.path).parent_path() == folder();
}

std::optional<base::Theme> LevelStore::actTheme(const Path& level) const {
  const Path act = absolutePath(level).lexically_normal().parent_path();
  try {
    return content::parseAct(read(act / content::kActFileName), utf8Of(act)).theme;
  } catch (const FileError&) {
    return content::parseAct("", utf8Of(act)).theme;
  }
}

std::string LevelStore::keyOf(const Path& level) const {
  const std::string name = utf8Of(level.lexically_proximate(home_));
  if (base::validUtf8Prefix(name) == name) return "own/" + name;
  // A save holds only UTF-8, which a file's name need not be.
  std::string key = "own/";
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    key += byte < 0x80 ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return key;
}

Path LevelStore::unusedPath(std::string_view name, const Path& neighbour) const {
  const Path stem = (neighbour.empty() ? folder() : neighbour.parent_path()) / fileStemFor(name);
  Path path = withSuffix(stem, ".toml");
  for (int number = 2; files_->exists(path); ++number)
    path = withSuffix(stem, fmt::format("-{}.toml", number));
  return path;
}

void LevelStore::write(const Path& level, std::string_view text) {
  files_->makeFolders(level.parent_path());
  writeAtomically(*files_, level, text);
}

std::string LevelStore::keepShared(const content::LevelFile& level) {
  const Path file = folder() / (level.id + ".toml");
  // One that is there already may have been edited since.
  if (!files_->exists(file)) write(file, printLevel(level));
  return keyOf(file);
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
  std::string stem;
  for (const char letter : content::lowerCase(name.substr(0, kLongest))) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      stem += letter;
    } else if (letter != '\'' && !stem.empty() && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? "untitled" : stem;
}

std::optional<UnsavedWork> RecoveryStore::find(const Path& level) const {
  if (!has(level)) return std::nullopt;
  return UnsavedWork{files_->read(pathFor(level), content::kMaxFileBytes),
                     files_->readIfThere(originFor(level), content::kMaxFileBytes)};
}

void RecoveryStore::keep(const Path& level, const UnsavedWork& work) {
  files_->makeFolders(folder_);
  writeAtomically(*files_, originFor(level), work.origin.value_or(""));
  writeAtomically(*files_, pathFor(level), work.text);
}

void RecoveryStore::remove(const Path& level) {
  files_->remove(pathFor(level));
  files_->remove(originFor(level));
}

/// Levels of one name in two folders must not share it, so it ends in a hash of the system's own whole path.
Path RecoveryStore::pathFor(const Path& level) const {
  std::uint32_t hash = 0;
  for (const char8_t letter : absolutePath(level).lexically_normal().u8string())
    hash = hash * 65599U + letter;
  return folder_ / fmt::format("{}-{:08x}{}", fileStemFor(utf8Of(level.stem())), hash,
                               content::isBareMapPath(utf8Of(level)) ? ".txt" : ".toml");
}

}  // namespace echoes::storage
