#include "storage/files/mirrored_files.hpp"

#include <algorithm>
#include <chrono>
#include <ranges>
#include <utility>

namespace echoes::storage {
namespace {

/// From the root, with no "/" at the end, so that the root itself is empty.
std::string databaseKeyOf(const Path& path) {
  std::string key = utf8Of((Path("/") / path).lexically_normal());
  if (key.ends_with('/')) key.pop_back();
  return key;
}

std::string folderOfKey(const std::string& key) { return key.substr(0, key.rfind('/')); }

void setOrRemove(std::map<std::string, StoredFile>& files, const std::string& key,
                 const std::optional<StoredFile>& file) {
  if (file) {
    files[key] = *file;
  } else {
    files.erase(key);
  }
}

void applyCommit(std::map<std::string, StoredFile>& files, const Commit& commit) {
  for (const auto& [key, file] : commit.changes) setOrRemove(files, key, file);
}

}  // namespace

class MirroredFiles::Handle final : public OpenFile {
 public:
  Handle(MirroredFiles& files, std::string key) : files_(&files), key_(std::move(key)) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() override {
    if (locked_) files_->database_->unlock(key_);
  }

  void write(std::string_view bytes) override {
    // Failing early spares each retry the rest of its work. Its commit still goes, and may end the block.
    if (files_->blocked_)
      throw FileError(FileAction::Write, pathFromUtf8(key_), std::errc::read_only_file_system);
    const StoredFile* file = files_->find(key_);
    files_->put(key_, std::string(file ? *file->bytes : "").append(bytes));
  }
  void sync() override {}
  /// A work that another copy gets in the way of is run again, so none need be kept out.
  void lock() override {}
  bool lockIfFree() override { return locked_ = locked_ || files_->database_->lock(key_); }

 private:
  MirroredFiles* files_;
  std::string key_;
  bool locked_ = false;
};

MirroredFiles::MirroredFiles(std::unique_ptr<Database> database) : database_(std::move(database)) {
  static_cast<void>(update());
}

void MirroredFiles::transact(const std::function<void()>& work) {
  sendOpen();
  open_.isWork = true;
  try {
    work();
  } catch (const FileError& error) {
    open_.failure = error;
  }
  sendOpen();
}

std::vector<MirroredFiles::Fate> MirroredFiles::update() {
  std::vector<Fate> fates;
  bool outdated = false;
  for (const DatabaseNews& news : database_->takeNews()) {
    const auto* verdict = std::get_if<Verdict>(&news);
    if (verdict) {
      settle(*verdict, fates);
    } else {
      const auto& [key, file] = std::get<FileNews>(news);
      setOrRemove(stored_, key, file);
      if (file) latestTime_ = std::max(latestTime_, file->modified);
    }
    outdated = outdated || verdict == nullptr || *verdict != Verdict::Stored;
  }
  sendOpen();
  if (outdated) {
    shown_ = stored_;
    for (const Transaction& transaction : sent_) applyCommit(shown_, transaction.commit);
  }
  return fates;
}

void MirroredFiles::sendOpen() {
  Transaction transaction = std::exchange(open_, {});
  if (!transaction.isWork && transaction.commit.changes.empty()) return;
  database_->send(transaction.commit);
  sent_.push_back(std::move(transaction));
}

void MirroredFiles::settle(Verdict verdict, std::vector<Fate>& fates) {
  blocked_ = verdict == Verdict::Blocked;
  if (sent_.empty()) return;
  if (verdict != Verdict::Stored) {
    takeBackAll(verdict, fates);
    return;
  }
  const Transaction& oldest = sent_.front();
  applyCommit(stored_, oldest.commit);
  if (oldest.isWork) fates.push_back({!oldest.failure, oldest.failure});
  sent_.pop_front();
}

void MirroredFiles::takeBackAll(Verdict verdict, std::vector<Fate>& fates) {
  Transaction& refused = sent_.front();
  // A work that had nothing to store has not failed to store it.
  const bool done = verdict != Verdict::Overtaken && !refused.failure && refused.commit.changes.empty();
  if (verdict == Verdict::Overtaken) {
    refused.failure.reset();
  } else if (!refused.failure && !done) {
    refused.failure.emplace(
        FileAction::Write,
        refused.subject.empty() ? pathFromUtf8(refused.commit.changes.begin()->first) : refused.subject,
        verdict == Verdict::Full ? std::errc::no_space_on_device : std::errc::read_only_file_system);
  }
  // Those behind it may have built on it. They run again at once, so it holds none of them up.
  for (Transaction& behind : sent_ | std::views::drop(1)) behind.failure.reset();
  for (const Transaction& each : sent_) {
    if (each.isWork) fates.push_back({done && &each == &refused, each.failure});
  }
  if (done) sent_.pop_front();
  open_ = {};
  for (; !sent_.empty(); sent_.pop_back()) {
    for (const TakeBack& takeBack : sent_.back().takeBacks | std::views::reverse)
      takeBack(sent_.back().failure);
  }
}

std::string MirroredFiles::readPart(const Path& path, std::uint64_t offset, std::size_t count) {
  const std::string key = databaseKeyOf(path);
  const StoredFile* file = find(key);
  if (file == nullptr) {
    throw FileError(FileAction::Read, path,
                    isFolder(key) ? std::errc::is_a_directory : std::errc::no_such_file_or_directory);
  }
  return file->bytes->substr(std::min(static_cast<std::size_t>(offset), file->bytes->size()), count);
}

FileStamp MirroredFiles::stamp(const Path& path) {
  const std::string key = databaseKeyOf(path);
  if (const StoredFile* file = find(key)) return {EntryKind::File, file->modified, file->bytes->size()};
  return {!path.empty() && isFolder(key) ? EntryKind::Folder : EntryKind::Missing};
}

std::vector<Path> MirroredFiles::list(const Path& folder) {
  const std::string key = databaseKeyOf(folder);
  if (shown_.contains(key)) throw FileError(FileAction::List, folder, std::errc::not_a_directory);
  const std::string start = key + '/';
  std::set<std::string> names;
  const auto add = [&](const std::string& inner) {
    if (!inner.starts_with(start)) return false;
    names.insert(inner.substr(start.size(), inner.find('/', start.size()) - start.size()));
    return true;
  };
  for (auto file = shown_.lower_bound(start); file != shown_.end() && add(file->first);) ++file;
  for (const std::string& inner : folders_) add(inner);
  std::vector<Path> paths;
  paths.reserve(names.size());
  for (const std::string& name : names) paths.push_back(folder / pathFromUtf8(name));
  return paths;
}

Path MirroredFiles::resolve(const Path& path) { return (Path("/") / path).lexically_normal(); }

std::unique_ptr<OpenFile> MirroredFiles::open(const Path& path, WriteMode mode) {
  checkPlace(FileAction::Write, path);
  const std::string key = databaseKeyOf(path);
  if (mode == WriteMode::Truncate || find(key) == nullptr) put(key, "");
  return std::make_unique<Handle>(*this, key);
}

void MirroredFiles::rename(const Path& from, const Path& to) {
  const StoredFile* file = find(databaseKeyOf(from));
  if (file == nullptr) throw FileError(FileAction::Rename, from, std::errc::no_such_file_or_directory);
  checkPlace(FileAction::Rename, to);
  StoredFile moved = *file;
  change(databaseKeyOf(from), std::nullopt);
  change(databaseKeyOf(to), std::move(moved));
  if (open_.subject.empty()) open_.subject = to;
}

void MirroredFiles::remove(const Path& path) {
  const std::string key = databaseKeyOf(path);
  if (find(key) != nullptr) {
    change(key, std::nullopt);
  } else if (list(path).empty()) {
    folders_.erase(key);
  } else {
    throw FileError(FileAction::Remove, path, std::errc::directory_not_empty);
  }
}

void MirroredFiles::makeFolders(const Path& folder) {
  std::set<std::string> made;
  for (std::string key = databaseKeyOf(folder); !key.empty(); key = folderOfKey(key)) {
    if (shown_.contains(key)) throw FileError(FileAction::Create, folder, std::errc::not_a_directory);
    made.insert(key);
  }
  folders_.merge(made);
}

const StoredFile* MirroredFiles::find(const std::string& key) {
  if (open_.isWork) expect(key);
  const auto found = shown_.find(key);
  return found == shown_.end() ? nullptr : &found->second;
}

bool MirroredFiles::isFolder(const std::string& key) const {
  const auto inside = shown_.lower_bound(key + '/');
  return key.empty() || folders_.contains(key) ||
         (inside != shown_.end() && inside->first.starts_with(key + '/'));
}

void MirroredFiles::expect(const std::string& key) {
  const auto found = shown_.find(key);
  open_.commit.expected.try_emplace(key, found == shown_.end() ? "" : found->second.version);
}

void MirroredFiles::change(const std::string& key, std::optional<StoredFile> file) {
  expect(key);
  Commit& commit = open_.commit;
  if (commit.version.empty()) commit.version = std::to_string(random_()) + "-" + std::to_string(random_());
  if (file) file->version = commit.version;
  // As on a disk, a folder outlasts its last file.
  if (!file) makeFolders(pathFromUtf8(folderOfKey(key)));
  setOrRemove(shown_, key, file);
  if (!file && commit.expected.at(key).empty()) {
    commit.changes.erase(key);
  } else {
    commit.changes[key] = std::move(file);
  }
}

void MirroredFiles::put(const std::string& key, std::string bytes) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  // Two writes must never have the same stamp, however coarse the clock.
  latestTime_ = std::max<std::int64_t>(latestTime_ + 1, now / std::chrono::milliseconds(1));
  change(key, StoredFile{std::make_shared<const std::string>(std::move(bytes)), latestTime_});
}

void MirroredFiles::checkPlace(FileAction action, const Path& path) const {
  const std::string key = databaseKeyOf(path);
  if (isFolder(key)) throw FileError(action, path, std::errc::is_a_directory);
  if (!isFolder(folderOfKey(key))) throw FileError(action, path, std::errc::no_such_file_or_directory);
}

}  // namespace echoes::storage
