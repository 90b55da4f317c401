#include "storage/recovery_store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <utility>

namespace echoes::storage {
namespace {

constexpr std::string_view kRecoveryExtension = ".draft";
/// Room for the largest level and its heading.
constexpr std::size_t kMaxRecoveryBytes = 2 * content::kMaxFileBytes;

bool isOfFormatOne(const Path& file) { return file.extension() == ".toml" || file.extension() == ".txt"; }
Path lockBeside(const Path& file) { return withSuffix(file, ".lock"); }
Path originBeside(const Path& file) { return withSuffix(file, ".origin"); }

/// A hash of the level's whole path, for the name of its recovery file. It is all that tells whose a file is,
/// if that is damaged or of format 1.
std::string markOf(const Path& level) {
  std::uint32_t hash = 0;
  for (const char8_t letter : absolutePath(level).lexically_normal().u8string())
    hash = hash * 65599U + letter;
  return fmt::format("-{:08x}.", hash);
}

}  // namespace

bool RecoveryClaim::take() {
  const EntryKind kind = files_->stamp(lockBeside(file_)).kind;
  // A lock whose file has been deleted keeps nobody out.
  if (lock_ && kind == EntryKind::File) return true;
  if (kind == EntryKind::Special)
    throw FileError(FileAction::Lock, lockBeside(file_), std::errc::invalid_argument, tr("it is not a file"));
  lock_.reset();
  std::unique_ptr<OpenFile> lock = files_->open(lockBeside(file_), WriteMode::Append);
  if (lock->lockIfFree()) lock_ = std::move(lock);
  return lock_ != nullptr;
}

void RecoveryClaim::adoptWork() {
  if (const std::optional<Fingerprint> found = workInFile()) own_.insert(*found);
}

void RecoveryClaim::write(const UnsavedWork& work) {
  files_->makeFolders(file_.parent_path());
  // If another editor has taken the lock, the work must be stored all the same.
  static_cast<void>(take());
  if (holdsAnothersWork()) {
    const Path stem = file_.parent_path() / file_.stem().stem();
    files_->rename(file_, withSuffix(stem, fmt::format(".{}{}", uniqueDigits(), kRecoveryExtension)));
  }
  const std::string bytes = printUnsavedWork(work);
  own_.insert(fingerprintOf(bytes));
  writeAtomically(*files_, file_, bytes);
  removeOlder();
}

void RecoveryClaim::remove() {
  removeOlder();
  if (holdsAnothersWork()) {
    lock_.reset();
    return;
  }
  for (const Path& path : {file_, originBeside(file_), lockBeside(file_)}) {
    // Windows cannot remove a file that is open.
    if (path == lockBeside(file_)) lock_.reset();
    if (files_->exists(path)) files_->remove(path);
  }
}

std::optional<Fingerprint> RecoveryClaim::workInFile() const {
  if (!exists()) return std::nullopt;
  try {
    const std::string bytes = files_->read(file_, kMaxRecoveryBytes);
    return parseUnsavedWork(bytes).value ? std::optional(fingerprintOf(bytes)) : std::nullopt;
  } catch (const FileError&) {
    return std::nullopt;
  }
}

bool RecoveryClaim::holdsAnothersWork() const {
  const std::optional<Fingerprint> found = workInFile();
  return found && !own_.contains(*found);
}

void RecoveryClaim::removeOlder() {
  if (!older_) return;
  older_->remove();
  files_->ifTakenBack([this, older = std::exchange(older_, nullptr)](
                          const std::optional<FileError>& /*failure*/) { older_ = older; });
}

std::vector<RecoveredWork> RecoveryStore::list() const {
  std::vector<RecoveredWork> all = unclaimed();
  std::erase_if(all, [this](const RecoveredWork& found) {
    return found.work && !found.work->level.empty() && textOf(found.work->level) == found.work->text;
  });
  return all;
}

bool RecoveryStore::hasWork() const {
  try {
    return !list().empty();
  } catch (const FileError&) {
    return false;
  }
}

std::vector<RecoveredWork> RecoveryStore::listFor(const Path& level) const {
  std::vector<RecoveredWork> all = unclaimed();
  std::erase_if(all, [&](const RecoveredWork& found) { return !isFor(found, level); });
  return all;
}

RecoveredWork RecoveryStore::read(const Path& file) const {
  const auto faulty = [&](const content::Problems& problems) {
    return RecoveredWork{
        .file = file,
        .fault = tr("The recovery file {file} cannot be opened: {reason}",
                    {{"file", shownPath(file)}, {"reason", content::firstError(problems)->message}})};
  };
  content::Parsed<UnsavedWork> work = parse(file);
  if (!work.value) return faulty(work.problems);
  std::string name = utf8Of(work.value->level.filename());
  if (isOfFormatOne(file)) {
    const std::string stem = utf8Of(file.stem());
    name = stem.substr(0, stem.rfind('-')) + utf8Of(file.extension());
  }
  auto level = content::parseLevelDraft(work.value->text, name.empty() ? "untitled.toml" : name);
  if (!level.value) return faulty({{content::kWholeFile, tr("it is damaged or cut short")}});
  return {file, std::move(work.value), "", std::move(*level.value)};
}

Path RecoveryStore::levelOf(const RecoveredWork& found) const {
  if (!found.work) return {};
  const Path& named = found.work->level;
  if (!named.empty() && files_->exists(named)) return named;
  // Format 1 kept a new level under a name that another may since have taken.
  if (!isOfFormatOne(found.file) || found.work->origin) {
    for (const content::PackLevel& own : levels_.ownLevels().levels) {
      if (isFor(found, pathFromUtf8(own.path))) return pathFromUtf8(own.path);
    }
  }
  if (found.file.extension() == ".txt") return levels_.unusedPath(found.level.name).replace_extension(".txt");
  return named;
}

std::shared_ptr<RecoveryClaim> RecoveryStore::claim(const Path& file) const {
  auto claim = std::make_shared<RecoveryClaim>(*files_, file);
  if (!claim->exists() || !claim->take()) return nullptr;
  claim->adoptWork();
  if (!isOfFormatOne(file)) return claim;
  const Path successor =
      withSuffix(folder_ / file.stem(), fmt::format(".{}{}", uniqueDigits(), kRecoveryExtension));
  return std::make_shared<RecoveryClaim>(*files_, successor, std::move(claim));
}

std::shared_ptr<RecoveryClaim> RecoveryStore::claimNew(const Path& level) const {
  const std::string name =
      fmt::format("{}{}{}{}", fileStemFor(utf8Of(level.stem())), level.empty() ? "." : markOf(level),
                  uniqueDigits(), kRecoveryExtension);
  return std::make_shared<RecoveryClaim>(*files_, folder_ / name);
}

std::vector<RecoveredWork> RecoveryStore::unclaimed() const {
  std::vector<std::pair<std::int64_t, Path>> byAge;
  for (const Path& file : files_->list(folder_)) {
    const FileStamp stamp = files_->stamp(file);
    const bool holdsWork = file.extension() == kRecoveryExtension || isOfFormatOne(file);
    if (holdsWork && stamp.kind == EntryKind::File && !utf8Of(file.filename()).starts_with('.'))
      byAge.emplace_back(stamp.modified, file);
  }
  std::ranges::sort(byAge, std::greater{});
  std::vector<RecoveredWork> sound;
  std::vector<RecoveredWork> faulty;
  for (const auto& [modified, file] : byAge) {
    try {
      if (files_->exists(lockBeside(file)) && !RecoveryClaim(*files_, file).take()) continue;
      RecoveredWork found = read(file);
      (found.work ? sound : faulty).push_back(std::move(found));
    } catch (const FileError& error) {
      faulty.push_back({.file = file, .fault = error.what()});
    }
  }
  sound.insert(sound.end(), faulty.begin(), faulty.end());
  return sound;
}

content::Parsed<UnsavedWork> RecoveryStore::parse(const Path& file) const {
  try {
    std::string bytes = files_->read(file, kMaxRecoveryBytes);
    if (!isOfFormatOne(file) || bytes.empty()) return parseUnsavedWork(bytes);
    // It is empty if the level had no file.
    const std::string origin = textOf(originBeside(file)).value_or("");
    return {UnsavedWork{
        std::move(bytes), {}, origin.empty() ? std::nullopt : std::optional(fingerprintOf(origin))}};
  } catch (const FileError& error) {
    return {std::nullopt, {{content::kWholeFile, error.cause().message()}}};
  }
}

bool RecoveryStore::isFor(const RecoveredWork& found, const Path& level) const {
  const bool marked = utf8Of(found.file.filename()).find(markOf(level)) != std::string::npos;
  if (!found.work || isOfFormatOne(found.file)) return marked;
  const Path& named = found.work->level;
  if (!named.empty() && files_->resolve(named) == files_->resolve(level)) return true;
  if (!named.empty() && files_->exists(named)) return false;
  // Its file is gone, and this may be the same one under another name.
  const std::optional<std::string> text = textOf(level);
  if (!text) return false;
  if (found.level.identity.empty()) return fingerprintOf(*text) == found.work->origin;
  const auto other = content::parseLevelDraft(*text, utf8Of(level)).value;
  return other && other->identity == found.level.identity;
}

std::optional<std::string> RecoveryStore::textOf(const Path& level) const {
  try {
    return levels_.read(level);
  } catch (const FileError&) {
    return std::nullopt;
  }
}

std::string uniqueDigits() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace echoes::storage
