#include "storage/backed_up_file.hpp"

#include "content/toml/toml_reader.hpp"

namespace echoes::storage {

std::unique_ptr<OpenFile> lockFolder(FileSystem& files, const Path& home) {
  std::unique_ptr<OpenFile> file = files.open(home / ".lock", WriteMode::Append);
  file->lock();
  return file;
}

Path unusedDamagedPath(FileSystem& files, const Path& damaged) {
  for (int number = 1;; ++number) {
    Path aside = withSuffix(damaged, ".damaged-" + std::to_string(number));
    if (!files.exists(aside)) return aside;
  }
}

BackedUpFile::BackedUpFile(FileSystem& files, const Path& folder, Kind kind, Notices& notices)
    : files_(&files),
      path_(folder / kind.name),
      spare_(withSuffix(path_, ".bak")),
      kind_(kind),
      notices_(&notices) {}

std::optional<std::string> BackedUpFile::read() {
  Reading reading = inspect(path_);
  if (reading.state == State::Damaged) {
    try {
      const auto held = lockFolder(*files_, path_.parent_path());
      reading = repair();
    } catch (const FileError& error) {
      reading = inspect(spare_);
      notices_->push_back({reading.state == State::Good ? kind_.restored : kind_.lost,
                           tr("{file} is damaged, and cannot be mended: {error}",
                              {{"file", utf8Of(path_)}, {"error", error.what()}})});
    }
  }
  if (reading.state == State::Untouchable) notices_->push_back(reading.notice);
  return reading.state == State::Good ? std::optional(reading.text) : std::nullopt;
}

bool BackedUpFile::update(const Change& change) {
  try {
    files_->makeFolders(path_.parent_path());
    const auto held = lockFolder(*files_, path_.parent_path());
    const Reading reading = repair();
    if (reading.state == State::Untouchable) {
      notices_->push_back(reading.notice);
      return false;
    }
    const std::string text =
        change(reading.state == State::Good ? std::optional(reading.text) : std::nullopt);
    if (text.size() > kind_.maxBytes) throw FileError(FileAction::Write, path_, std::errc::file_too_large);
    writeAtomically(*files_, path_, text);
    writeSpare(text);
    return true;
  } catch (const FileError& error) {
    notices_->push_back({kCannotSave, error.what()});
    return false;
  }
}

BackedUpFile::Reading BackedUpFile::inspect(const Path& path) const {
  if (!files_->exists(path)) return {};
  try {
    std::string text = files_->read(path, kind_.maxBytes);
    if (content::formatOf(text) > kind_.format) {
      return {State::Untouchable,
              "",
              {msg("One of your files is from a newer Echoes, and was left alone."),
               tr("{file} is from a newer Echoes, and is left as it is; update the game",
                  {{"file", utf8Of(path)}})}};
    }
    const State state = kind_.isWhole(text) ? State::Good : State::Damaged;
    return {state, std::move(text)};
  } catch (const FileError& error) {
    return {
        State::Untouchable, "", {msg("One of your files cannot be read, and was left alone."), error.what()}};
  }
}

BackedUpFile::Reading BackedUpFile::repair() {
  Reading damaged = inspect(path_);
  if (damaged.state != State::Damaged) return damaged;
  Reading spare = inspect(spare_);
  if (spare.state == State::Untouchable) return spare;

  const Path aside = unusedDamagedPath(*files_, path_);
  const base::Blanks names{{"file", utf8Of(path_)}, {"aside", utf8Of(aside.filename())}};
  if (spare.state != State::Good) {
    files_->rename(path_, aside);
    notices_->push_back(
        {kind_.lost,
         tr("{file} is damaged or is not UTF-8, and is kept as {aside}; there is no good copy", names)});
    return {};
  }
  // Copied rather than moved: a crash in between must not leave no file, which means a fresh start.
  writeAtomically(*files_, aside, damaged.text);
  writeAtomically(*files_, path_, spare.text);
  notices_->push_back(
      {kind_.restored,
       tr("{file} is damaged or is not UTF-8, and is kept as {aside}; the last good copy is in use", names)});
  return spare;
}

void BackedUpFile::writeSpare(const std::string& text) {
  try {
    if (inspect(spare_).state != State::Untouchable) writeAtomically(*files_, spare_, text);
  } catch (const FileError&) {  // NOLINT(bugprone-empty-catch): the file is safe, and the older spare whole
  }
}

}  // namespace echoes::storage
