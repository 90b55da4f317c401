#include "storage/save_writer.hpp"

#include "content/profile/save_file.hpp"

namespace echoes::storage {
namespace {

std::optional<BackedUpFile::Damage> damageOfSave(std::string_view text) {
  const content::Parsed<content::Progress> save = content::parseSave(text);
  if (save.problems.empty()) return std::nullopt;
  return BackedUpFile::Damage{save.problems.front(),
                              save.value ? std::optional(printSave(*save.value)) : std::nullopt};
}

BackedUpFile::Kind saveNamed(std::string_view name) {
  return {name,
          content::kSaveFormat,
          content::kMaxSaveBytes,
          damageOfSave,
          msg("Your save was damaged, so the last good one is in use."),
          msg("Your save was damaged and has been set aside.")};
}

content::Progress progressIn(const std::optional<std::string>& soundText) {
  return soundText ? content::parseSave(*soundText).value.value() : content::Progress{};
}

content::Progress joined(content::Progress one, const content::Progress& other) {
  one.join(other);
  return one;
}

}  // namespace

SaveWriter::SaveWriter(FileSystem& files, const Path& home, std::shared_ptr<Notices> notices)
    : files_(&files),
      notices_(std::move(notices)),
      save_(files, home, saveNamed("save.toml"), *notices_),
      erased_(files, home, saveNamed("save.toml.erased"), *notices_),
      replays_(files, home) {
  refresh();
}

void SaveWriter::add(SaveChange change) {
  const std::scoped_lock lock(mutex_);
  changes_.push_back(std::move(change));
}

std::optional<SaveState> SaveWriter::takeState() {
  const std::scoped_lock lock(mutex_);
  std::optional<SaveState> state = std::exchange(read_, std::nullopt);
  std::vector<ReplayWork> later;
  for (const SaveChange& change : changes_) {
    if (state) change(*state, later);
  }
  return state;
}

void SaveWriter::write() {
  const std::vector<SaveChange> changes = waitingChanges();
  if (changes.empty() && !remainder_.any) {
    refresh();
    return;
  }
  files_->ifTakenBack([this, before = remainder_](const std::optional<FileError>& failure) {
    remainder_ = before;
    if (failure) tellOf(*failure);
  });
  try {
    const auto held = lockFolder(*files_, path().parent_path());
    if (!changes.empty()) writeChanges(changes);
    finishWriting();
  } catch (const FileError& error) {
    tellOf(error);
    throw;
  }
}

void SaveWriter::tellOf(const FileError& failure) const {
  notices_->add({msg("Your progress cannot be saved. You can play on, and the game will keep trying."),
                 failure.what()});
}

std::vector<SaveChange> SaveWriter::waitingChanges() {
  const std::scoped_lock lock(mutex_);
  return changes_;
}

void SaveWriter::publish(SaveState state, std::size_t changesWritten) {
  const std::scoped_lock lock(mutex_);
  changes_.erase(changes_.begin(), changes_.begin() + static_cast<std::ptrdiff_t>(changesWritten));
  read_ = std::move(state);
}

content::Progress SaveWriter::deletedProgress() const {
  content::Progress deleted = progressIn(save_.readOrphanedSpare());
  if (deleted.levels.empty()) return {};
  notices_->add({msg("Your save is gone, so this is a fresh start. Options can bring your progress back."),
                 tr("{file} is missing, and its spare has been kept", {{"file", shownPath(path())}})});
  return deleted;
}

void SaveWriter::refresh() {
  const std::optional<std::string> text = save_.read();
  // One that cannot be read just now says nothing of what it holds.
  if (!text && files_->exists(path())) return;
  publish({progressIn(text), joined(progressIn(erased_.read()), deletedProgress())}, 0);
}

void SaveWriter::writeChanges(const std::vector<SaveChange>& changes) {
  SaveState state{progressIn(save_.readToChange())};
  const content::Progress erased = progressIn(erased_.readToChange());
  state.erased = joined(erased, deletedProgress());
  // All that is erased at any point goes to the disk first, and is removed only when the save has it again.
  content::Progress toKeep = state.erased;
  std::vector<ReplayWork> work;
  for (const SaveChange& change : changes) {
    change(state, work);
    if (!state.erased.levels.empty()) toKeep = joined(state.erased, toKeep);
  }
  if (toKeep != erased) erased_.write(printSave(toKeep));
  save_.write(printSave(state.progress));

  remainder_.any = true;
  remainder_.restored = remainder_.restored || (state.erased.levels.empty() && !toKeep.levels.empty());
  remainder_.replayWork.insert(remainder_.replayWork.end(), work.begin(), work.end());
  publish(std::move(state), changes.size());
  files_->ifTakenBack([this, changes](const std::optional<FileError>& /*failure*/) {
    const std::scoped_lock lock(mutex_);
    changes_.insert(changes_.begin(), changes.begin(), changes.end());
    read_.reset();
  });
}

void SaveWriter::finishWriting() {
  const std::optional<std::string> text = save_.readToChange();
  if (text) save_.writeSpare(*text);
  for (auto& work = remainder_.replayWork; !work.empty(); work.pop_front()) work.front()(replays_);
  if (remainder_.restored) {
    // It may have been erased again meanwhile.
    const content::Progress now = progressIn(text);
    if (joined(now, progressIn(erased_.readToChange())) == now) files_->remove(erased_.path());
  }
  remainder_ = {};
}

}  // namespace echoes::storage
