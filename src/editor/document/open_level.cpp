#include "editor/document/open_level.hpp"

#include <fmt/core.h>

#include <utility>

#include "content/level/map.hpp"
#include "content/text.hpp"
#include "content/toml/toml_string.hpp"
#include "editor/drawing/area.hpp"
#include "storage/own_levels.hpp"

namespace echoes::editor {
namespace {

using storage::Path;
using storage::utf8Of;
using world::Tile;

constexpr std::string_view kUntitled = "Untitled";

/// One screen, walled, that can be won from the first moment.
std::string plainRoomFor(const Path& path) {
  constexpr int kColumns = kScreenOfTiles.columns;
  constexpr int kRows = kScreenOfTiles.rows;
  world::TileGrid grid(kColumns, kRows, Tile::Stone);
  for (int row = 1; row < kRows - 2; ++row) {
    for (int column = 1; column < kColumns - 1; ++column) grid.set({column, row}, Tile::Empty);
  }
  grid.set({3, kRows - 3}, Tile::Start);
  grid.set({kColumns - 4, kRows - 3}, Tile::Goal);
  std::string rows = content::printMap(grid);
  if (content::isBareMapPath(utf8Of(path))) return rows;
  return fmt::format("format = {}\nmap = {}\n", content::kLevelFormat, content::printTomlBlock(rows));
}

std::string stemFor(std::string_view name) {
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
  return stem.empty() ? content::lowerCase(kUntitled) : stem;
}

/// Beside a recovery file: the level's file as it was when that work was done.
Path originOf(Path recovery) { return recovery += ".origin"; }

void removeRecovery(storage::FileSystem& files, const Path& recovery) {
  files.remove(recovery);
  files.remove(originOf(recovery));
}

}  // namespace

Path unusedLevelPath(storage::FileSystem& files, const Path& folder, std::string_view name) {
  const std::string stem = stemFor(name);
  Path path = folder / (stem + ".toml");
  for (int number = 2; files.stamp(path).exists(); ++number)
    path = folder / fmt::format("{}-{}.toml", stem, number);
  return path;
}

OpenLevel::OpenLevel(storage::FileSystem& files, const Path& path, Path home)
    : files_(&files),
      home_(std::move(home)),
      namesItself_(path.empty()),
      path_(namesItself_ ? unusedLevelPath(files, storage::ownLevelsFolder(home_), kUntitled) : path),
      dealtWith_(files.stamp(path_)),
      lastSeen_(dealtWith_),
      onDisk_(readFile()),
      agreed_(onDisk_.value_or(plainRoomFor(path_))),
      document_(*agreed_, utf8Of(path_)) {}

bool OpenLevel::save() {
  const Path target =
      namesItself_ ? unusedLevelPath(*files_, path_.parent_path(), document_.level().name) : path_;
  const std::optional<std::string> found = namesItself_ ? std::nullopt : readFile();
  if (found != document_.text()) {
    if (found && found != onDisk_) return false;
    if (target.has_parent_path()) files_->makeFolders(target.parent_path());
    storage::writeAtomically(*files_, target, document_.text());
  }
  onDisk_ = agreed_ = document_.text();
  const Path recovery = recoveryPath();
  path_ = target;
  namesItself_ = false;
  if (std::exchange(safeguarded_, std::nullopt)) removeRecovery(*files_, recovery);
  return true;
}

OpenLevel::Outside OpenLevel::lookOutside() {
  const storage::FileStamp stamp = files_->stamp(path_);
  if (namesItself_ || std::exchange(lastSeen_, stamp) != stamp || stamp == dealtWith_)
    return Outside::Nothing;
  dealtWith_ = stamp;
  const std::optional<std::string> found = readFile();
  if (found == onDisk_) return Outside::Nothing;
  if (!found || found == document_.text()) {
    keepMine();
    return Outside::Nothing;
  }
  // A file that was deleted and is back, as in a change of branch, clashes only with real edits.
  if (agreed_ ? unsaved() : document_.canUndo()) return Outside::Clash;
  takeTheirs();
  return Outside::Reloaded;
}

void OpenLevel::takeTheirs() {
  const std::string theirs = files_->read(path_, content::kMaxFileBytes);
  document_.setText(theirs);
  onDisk_ = agreed_ = theirs;
}

void OpenLevel::keepMine() { onDisk_ = agreed_ = readFile(); }

bool OpenLevel::recover() {
  if (!files_->stamp(recoveryPath()).exists()) return false;
  std::string work = files_->read(recoveryPath(), content::kMaxFileBytes);
  document_.setText(work);
  safeguarded_ = std::move(work);
  // If the file has changed since, a save must ask first.
  if (const Path origin = originOf(recoveryPath()); onDisk_ && files_->stamp(origin).exists()) {
    onDisk_ = files_->read(origin, content::kMaxFileBytes);
  }
  return unsaved();
}

bool OpenLevel::lostSafeguard() const { return safeguarded_ && !files_->stamp(recoveryPath()).exists(); }

void OpenLevel::safeguard() {
  if (unsaved() && lostSafeguard()) safeguarded_.reset();
  if (!unsaved()) {
    abandon();
  } else if (safeguarded_ != document_.text()) {
    files_->makeFolders(recoveryPath().parent_path());
    storage::writeAtomically(*files_, originOf(recoveryPath()), onDisk_.value_or(""));
    storage::writeAtomically(*files_, recoveryPath(), document_.text());
    safeguarded_ = document_.text();
  }
}

void OpenLevel::abandon() {
  if (std::exchange(safeguarded_, std::nullopt)) removeRecovery(*files_, recoveryPath());
}

std::optional<std::string> OpenLevel::readFile() const {
  try {
    return files_->read(path_, content::kMaxFileBytes);
  } catch (const storage::FileError& error) {
    if (error.missing()) return std::nullopt;
    throw;
  }
}

/// Levels of one name in two folders must not share it, so its name ends in a hash of the whole path.
Path OpenLevel::recoveryPath() const {
  std::error_code ignored;
  std::uint32_t hash = 0;
  for (const char letter : utf8Of(std::filesystem::absolute(path_, ignored).lexically_normal())) {
    hash = hash * 65599U + static_cast<unsigned char>(letter);
  }
  const std::string name = fmt::format("{}-{:08x}{}", stemFor(utf8Of(path_.stem())), hash,
                                       document_.isBareMap() ? ".txt" : ".toml");
  return home_ / "recovery" / name;
}

}  // namespace echoes::editor
