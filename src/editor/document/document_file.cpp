#include "editor/document/document_file.hpp"

#include <fmt/core.h>

#include <utility>

#include "content/level/map.hpp"
#include "content/toml/toml_writer.hpp"
#include "editor/tools/area.hpp"

namespace echoes::editor {
namespace {

using storage::Path;
using storage::shownPath;
using storage::utf8Of;
using world::Tile;

std::optional<std::string> textToOpen(const storage::LevelStore& levels, const Path& path,
                                      DocumentFile::IfBroken ifBroken) {
  if (ifBroken == DocumentFile::IfBroken::StartPlain) {
    try {
      DocumentFile::check(levels, path);
    } catch (const std::runtime_error&) {
      return std::nullopt;
    }
  }
  return levels.readIfThere(path);
}

std::optional<storage::Fingerprint> fingerprintIfAny(const std::optional<std::string>& text) {
  return text ? std::optional(storage::fingerprintOf(*text)) : std::nullopt;
}

}  // namespace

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
  return fmt::format("format = {}\nidentity = {}\nmap = {}\n", content::kLevelFormat,
                     content::printTomlString(storage::uniqueDigits()), content::printTomlBlock(rows));
}

DocumentFile::DocumentFile(storage::LevelStore levels, storage::RecoveryStore recovery,
                           storage::WriteQueue& writes, const Path& path, IfBroken ifBroken)
    : levels_(std::move(levels)),
      writes_(&writes),
      copy_(std::move(recovery), writes),
      namesItself_(path.empty()),
      path_(namesItself_ ? levels_.unusedPath("") : path),
      watch_(levels_.watch(path_)),
      agreed_(namesItself_ ? std::nullopt : textToOpen(levels_, path_, ifBroken)),
      onDisk_(fingerprintIfAny(agreed_)),
      document_(agreed_ ? *agreed_ : plainRoomFor(path_), shownPath(path_)) {
  agreed_ = document_.text();
}

void DocumentFile::check(const storage::LevelStore& levels, const Path& path) {
  if (const auto text = levels.readIfThere(path)) static_cast<void>(Document(*text, shownPath(path)));
}

void DocumentFile::save(storage::IfReadOnly ifReadOnly) {
  storage::LevelSave request{path_, withIdentity(document_.text()), {}, ifReadOnly};
  if (saving_) {
    // The save before may have reached the disk, or may yet.
    request.replaces = saving_->request.replaces;
    request.replaces.push_back(storage::fingerprintOf(saving_->request.text));
  } else if (namesItself_) {
    request.level = path_ = levels_.unusedPath(document_.level().name);
  }
  if (onDisk_) request.replaces.push_back(*onDisk_);
  post(document_.text(), std::move(request));
}

void DocumentFile::post(std::string text, storage::LevelSave request) {
  const auto outcome = std::make_shared<storage::SaveOutcome>();
  storage::WriteTicket ticket =
      writes_->post(utf8Of(path_), [levels = levels_, request, outcome] { *outcome = levels.save(request); });
  saving_ = Saving{std::move(text), std::move(request), std::move(ticket), outcome};
}

std::optional<SaveNews> DocumentFile::takeSaveNews() {
  if (!saving_) return std::nullopt;
  if (!saving_->ticket->done) {
    if (!saving_->ticket->failure || std::exchange(saving_->failureTold, true)) return std::nullopt;
    return SaveNews{.failure = saving_->ticket->failure->what()};
  }
  Saving ended = *std::exchange(saving_, std::nullopt);
  SaveNews news{.outcome = *ended.outcome, .isFirst = !onDisk_};
  if (news.outcome == storage::SaveOutcome::Saved) {
    agreed_ = std::move(ended.text);
    onDisk_ = storage::fingerprintOf(ended.request.text);
    if (std::exchange(namesItself_, false)) watch_ = levels_.watch(path_);
  } else if (namesItself_) {
    // Another editor was quicker to take the name.
    ended.request.level = path_ = levels_.unusedPath(document_.level().name);
    post(std::move(ended.text), std::move(ended.request));
    return std::nullopt;
  }
  return news;
}

void DocumentFile::moveTo(const Path& path, const std::optional<std::string>& replaced) {
  if (document_.isBareMap() && !content::isBareMapPath(utf8Of(path))) {
    document_.restart(content::printLevel(document_.level()), shownPath(path));
  } else {
    document_.rename(shownPath(path));
  }
  cancelSave();
  namesItself_ = false;
  path_ = path;
  watch_ = levels_.watch(path_);
  agreed_.reset();
  onDisk_ = fingerprintIfAny(replaced);
  newIdentity_ = storage::uniqueDigits();
}

DocumentFile::Outside DocumentFile::watchStep() {
  if (namesItself_ || saving_ || !watch_.step()) return Outside::Nothing;
  const std::optional<std::string> found = levels_.readIfThere(path_);
  if (fingerprintIfAny(found) == onDisk_) return Outside::Nothing;
  if (!found || found == withIdentity(document_.text())) {
    agreeOn(found);
    if (found) agreed_ = document_.text();
    return Outside::Nothing;
  }
  // A file that was deleted and is back, as in a change of branch, clashes only with real edits.
  if (agreed_ ? unsaved() : document_.canUndo() || !newIdentity_.empty()) return Outside::Clash;
  takeTheirs();
  return Outside::Reloaded;
}

void DocumentFile::takeTheirs() {
  const std::string theirs = levels_.read(path_);
  document_.setText(theirs);
  agreeOn(theirs);
  if (!newIdentity_.empty()) newIdentity_ = document_.level().identity;
}

void DocumentFile::keepMine() { agreeOn(levels_.readIfThere(path_)); }

bool DocumentFile::recover(std::shared_ptr<storage::RecoveryClaim> claim, const storage::UnsavedWork& work) {
  document_.setText(work.text);
  copy_.adopt(std::move(claim), work);
  if (!unsaved()) {
    copy_.drop();
    return false;
  }
  const bool neverSaved = namesItself_ || (!onDisk_ && !work.origin);
  if (neverSaved && document_.level().identity.empty()) newIdentity_ = storage::uniqueDigits();
  // If the file has changed since, a save must ask first.
  if (onDisk_) onDisk_ = work.origin;
  recoveredRevision_ = document_.revision();
  return true;
}

void DocumentFile::undoRecovery(std::optional<storage::Fingerprint> onDisk) {
  document_.undo();
  onDisk_ = onDisk;
}

void DocumentFile::safeguard(const std::string& text) {
  if (text == agreed_ && !saving_) {
    recoveredRevision_.reset();
    copy_.drop();
  } else if (recoveredRevision_ != document_.revision() || text != document_.text()) {
    recoveredRevision_.reset();
    copy_.keep({withIdentity(text), namesItself_ ? Path() : storage::absolutePath(path_), onDisk_});
  }
}

void DocumentFile::abandon() {
  cancelSave();
  copy_.drop();
}

void DocumentFile::cancelSave() {
  if (std::exchange(saving_, std::nullopt)) writes_->cancel(utf8Of(path_));
}

void DocumentFile::agreeOn(const std::optional<std::string>& found) {
  agreed_ = found;
  onDisk_ = fingerprintIfAny(found);
}

std::string DocumentFile::withIdentity(const std::string& text) const {
  if (newIdentity_.empty() || document_.isBareMap()) return text;
  return content::withValue(text, "identity", content::printTomlString(newIdentity_));
}

}  // namespace echoes::editor
