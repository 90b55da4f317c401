#include "editor/document/document_file.hpp"

#include <fmt/core.h>

#include <utility>

#include "content/level/map.hpp"
#include "content/toml/toml_writer.hpp"
#include "editor/tools/area.hpp"

namespace echoes::editor {
namespace {

using storage::Path;
using storage::utf8Of;
using world::Tile;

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

}  // namespace

DocumentFile::DocumentFile(storage::LevelStore levels, storage::RecoveryStore recovery, const Path& path)
    : levels_(std::move(levels)),
      recovery_(std::move(recovery)),
      namesItself_(path.empty()),
      path_(namesItself_ ? levels_.unusedPath("") : path),
      watch_(levels_.watch(path_)),
      onDisk_(levels_.readIfThere(path_)),
      agreed_(onDisk_.value_or(plainRoomFor(path_))),
      document_(*agreed_, utf8Of(path_)) {}

void DocumentFile::check(const storage::LevelStore& levels, const Path& path) {
  if (const auto text = levels.readIfThere(path)) static_cast<void>(Document(*text, utf8Of(path)));
}

bool DocumentFile::save() {
  const Path target = namesItself_ ? levels_.unusedPath(document_.level().name) : path_;
  const std::optional<std::string> found = namesItself_ ? std::nullopt : levels_.readIfThere(path_);
  if (found != document_.text()) {
    if (found && found != onDisk_) return false;
    levels_.write(target, document_.text());
  }
  onDisk_ = agreed_ = document_.text();
  const Path before = std::exchange(path_, target);
  if (std::exchange(namesItself_, false)) watch_ = levels_.watch(path_);
  if (std::exchange(safeguarded_, std::nullopt)) recovery_.remove(before);
  return true;
}

DocumentFile::Outside DocumentFile::watchStep() {
  if (namesItself_ || !watch_.step()) return Outside::Nothing;
  const std::optional<std::string> found = levels_.readIfThere(path_);
  if (found == onDisk_) return Outside::Nothing;
  if (!found || found == document_.text()) {
    onDisk_ = agreed_ = found;
    return Outside::Nothing;
  }
  // A file that was deleted and is back, as in a change of branch, clashes only with real edits.
  if (agreed_ ? unsaved() : document_.canUndo()) return Outside::Clash;
  takeTheirs();
  return Outside::Reloaded;
}

void DocumentFile::takeTheirs() {
  const std::string theirs = levels_.read(path_);
  document_.setText(theirs);
  onDisk_ = agreed_ = theirs;
}

void DocumentFile::keepMine() { onDisk_ = agreed_ = levels_.readIfThere(path_); }

bool DocumentFile::recover() {
  const std::optional<storage::UnsavedWork> work = recovery_.find(path_);
  if (!work) return false;
  document_.setText(work->text);
  safeguarded_ = work->text;
  // If the file has changed since, a save must ask first.
  if (onDisk_ && work->origin) onDisk_ = work->origin;
  return unsaved();
}

void DocumentFile::safeguard() {
  if (lostSafeguard()) safeguarded_.reset();
  if (!unsaved()) {
    abandon();
  } else if (safeguarded_ != document_.text()) {
    recovery_.keep(path_, {document_.text(), onDisk_});
    safeguarded_ = document_.text();
  }
}

void DocumentFile::safeguardStep() {
  constexpr int kStepsBetweenSafeguards = 30;
  if (++steps_ % kStepsBetweenSafeguards != 0) return;
  if (std::exchange(safeguardedRevision_, document_.revision()) != document_.revision() || lostSafeguard())
    safeguard();
}

void DocumentFile::abandon() {
  if (std::exchange(safeguarded_, std::nullopt)) recovery_.remove(path_);
}

}  // namespace echoes::editor
