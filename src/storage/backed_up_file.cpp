#include "storage/backed_up_file.hpp"

#include "content/toml/toml_reader.hpp"

namespace echoes::storage {

std::unique_ptr<OpenFile> lockFolder(FileSystem& files, const Path& home) {
  files.makeFolders(home);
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

std::optional<std::string> BackedUpFile::read() const {
  Reading reading = inspect(path_);
  if (reading.state == State::Damaged) {
    try {
      const auto held = lockFolder(*files_, path_.parent_path());
      reading = repair();
    } catch (const FileError& error) {
      const std::optional<std::string> spare = inspect(spare_).ifGood();
      notices_->add(
          {spare ? kind_.restored : kind_.lost,
           tr("{fault}. It cannot be mended: {error}",
              {{"fault", describe(reading.damage.cause, shownPath(path_))}, {"error", error.what()}})});
      return spare ? spare : reading.damage.rest;
    }
  }
  if (reading.state == State::Untouchable) notices_->add(reading.notice);
  return reading.ifGood();
}

std::optional<std::string> BackedUpFile::readOrphanedSpare() const {
  if (files_->exists(path_)) return std::nullopt;
  const Reading spare = inspect(spare_);
  return spare.state == State::Damaged ? spare.damage.rest : spare.ifGood();
}

std::optional<std::string> BackedUpFile::readToChange() const {
  Reading reading = repair();
  // The spare of a deleted file is the only copy, so it must be read before it is replaced.
  if (reading.state == State::Missing) {
    if (Reading spare = inspect(spare_); spare.state == State::Untouchable) reading = std::move(spare);
  }
  if (reading.state != State::Untouchable) return reading.ifGood();
  throw FileError(FileAction::Write, path_, std::errc::operation_not_permitted, reading.notice.detail);
}

void BackedUpFile::write(const std::string& text) const {
  if (text.size() > kind_.maxBytes) throw FileError(FileAction::Write, path_, std::errc::file_too_large);
  writeAtomically(*files_, path_, text);
}

BackedUpFile::Reading BackedUpFile::inspect(const Path& path) const {
  if (!files_->exists(path)) return {};
  try {
    std::string text = files_->read(path, kind_.maxBytes);
    if (content::formatOf(text) > kind_.format) {
      return {.state = State::Untouchable,
              .notice = {msg("One of your files is from a newer Echoes, and was left alone."),
                         tr("{file} is from a newer Echoes, and is left as it is; update the game",
                            {{"file", shownPath(path)}})}};
    }
    std::optional<Damage> damage = kind_.damageOf(text);
    return {damage ? State::Damaged : State::Good, std::move(text), std::move(damage).value_or(Damage{})};
  } catch (const FileError& error) {
    return {.state = State::Untouchable,
            .notice = {msg("One of your files cannot be read, and was left alone."), error.what()}};
  }
}

BackedUpFile::Reading BackedUpFile::repair() const {
  Reading damaged = inspect(path_);
  if (damaged.state != State::Damaged) return damaged;
  Reading spare = inspect(spare_);
  if (spare.state == State::Untouchable) return spare;

  const Path aside = unusedDamagedPath(*files_, path_);
  const std::optional<std::string> text = spare.state == State::Good ? spare.text : damaged.damage.rest;
  Message outcome = msg("{fault}. It is kept as {aside}, and the last good copy is in use");
  if (text) {
    // Copied rather than moved: a crash in between must not leave no file, which means a fresh start.
    writeAtomically(*files_, aside, damaged.text);
    writeAtomically(*files_, path_, *text);
    if (spare.state != State::Good)
      outcome = msg("{fault}. It is kept as {aside}, and the rest of it is in use");
  } else {
    files_->rename(path_, aside);
    outcome = msg("{fault}. It is kept as {aside}, and there is no good copy");
  }
  notices_->add({spare.state == State::Good ? kind_.restored : kind_.lost,
                 tr(outcome, {{"fault", describe(damaged.damage.cause, shownPath(path_))},
                              {"aside", utf8Of(aside.filename())}})});
  return text ? Reading{State::Good, *text} : Reading{};
}

void BackedUpFile::writeSpare(const std::string& text) const {
  const FileStamp stamp = files_->stamp(spare_);
  const bool isAnothers =
      stamp.exists() && (stamp.kind != EntryKind::File || stamp.size > kind_.maxBytes ||
                         content::formatOf(files_->read(spare_, kind_.maxBytes)) > kind_.format);
  if (!isAnothers) writeAtomically(*files_, spare_, text);
}

}  // namespace echoes::storage
