#pragma once

#include <algorithm>
#include <limits>
#include <map>
#include <optional>
#include <set>

#include "storage/files/file_system.hpp"

namespace echoes::testing_support {

/// A disk in memory that fails on request. The public members are the faults, and may be set at any time.
class FakeFiles final : public storage::FileSystem {
 public:
  using Path = storage::Path;
  using Action = storage::FileAction;
  static constexpr std::size_t kUnlimited = std::numeric_limits<std::size_t>::max();

  /// Counts every call but `stamp`, which cannot fail.
  int calls = 0;
  /// The call with this number, counted from 0, fails.
  std::optional<int> failingCall;
  /// The power is cut at this call: it fails, and so does each one after it.
  std::optional<int> powerCutAtCall;
  /// The power is cut once this many more bytes are written, which leaves part of a file.
  std::size_t bytesUntilPowerCut = kUnlimited;
  /// What all the files together may hold.
  std::size_t capacity = kUnlimited;
  bool readOnly = false;
  /// As with mode 444: they cannot be opened to write, but a rename replaces them.
  std::set<Path> readOnlyFiles;

  /// Ends every fault.
  void mend() {
    failingCall = powerCutAtCall = std::nullopt;
    bytesUntilPowerCut = capacity = kUnlimited;
    readOnly = false;
  }
  /// Sets a file, and makes its folders, as another program would.
  void put(const Path& path, std::string bytes) {
    addFolders(path.parent_path());
    files_[path] = {std::move(bytes), ++time_};
  }
  [[nodiscard]] bool has(const Path& path) const { return files_.contains(path); }
  [[nodiscard]] const std::string& at(const Path& path) const { return files_.at(path).bytes; }
  [[nodiscard]] std::size_t bytesUsed() const {
    std::size_t used = 0;
    for (const auto& [path, file] : files_) used += file.bytes.size();
    return used;
  }

  std::string readStart(const Path& path, std::size_t bytes) override { return readPart(path, 0, bytes); }
  std::string readPart(const Path& path, std::uint64_t offset, std::size_t bytes) override {
    count(Action::Read, path);
    if (folders_.contains(path)) throw storage::FileError(Action::Read, path, std::errc::is_a_directory);
    if (!has(path)) throw storage::FileError(Action::Read, path, std::errc::no_such_file_or_directory);
    return at(path).substr(std::min<std::size_t>(offset, at(path).size()), bytes);
  }
  storage::FileStamp stamp(const Path& path) override {
    if (has(path)) return {storage::EntryKind::File, files_.at(path).modified, at(path).size()};
    return {folders_.contains(path) ? storage::EntryKind::Folder : storage::EntryKind::Missing};
  }
  std::vector<Path> list(const Path& folder) override {
    count(Action::List, folder);
    std::set<Path> inside;
    for (const auto& [path, file] : files_) {
      if (path.parent_path() == folder) inside.insert(path);
    }
    for (const Path& path : folders_) {
      if (path.parent_path() == folder) inside.insert(path);
    }
    return {inside.begin(), inside.end()};
  }
  Path resolve(const Path& path) override {
    count(Action::Follow, path);
    return path;
  }

  std::unique_ptr<storage::OpenFile> open(const Path& path, storage::WriteMode mode) override {
    countChange(Action::Write, path);
    if (readOnlyFiles.contains(path))
      throw storage::FileError(Action::Write, path, std::errc::permission_denied);
    if (path.parent_path().has_relative_path() && !folders_.contains(path.parent_path())) {
      throw storage::FileError(Action::Write, path, std::errc::no_such_file_or_directory);
    }
    if (mode == storage::WriteMode::Truncate || !has(path)) put(path, "");
    return std::make_unique<Handle>(*this, path);
  }
  void copyPermissions(const Path& /*from*/, const Path& to) override { countChange(Action::Write, to); }
  void rename(const Path& from, const Path& to) override {
    countChange(Action::Rename, from);
    auto moved = files_.extract(from);
    if (!moved) throw storage::FileError(Action::Rename, from, std::errc::no_such_file_or_directory);
    files_[to] = std::move(moved.mapped());
  }
  void remove(const Path& path) override {
    countChange(Action::Remove, path);
    files_.erase(path);
  }
  void makeFolders(const Path& folder) override {
    countChange(Action::Create, folder);
    addFolders(folder);
  }

 private:
  struct File {
    std::string bytes;
    std::int64_t modified = 0;
  };

  class Handle final : public storage::OpenFile {
   public:
    Handle(FakeFiles& files, Path path) : files_(&files), path_(std::move(path)) {}
    void write(std::string_view bytes) override { files_->append(path_, bytes); }
    void sync() override { files_->countChange(Action::Write, path_); }
    void lock() override { files_->countChange(Action::Lock, path_); }
    bool lockIfFree() override {
      files_->count(Action::Lock, path_);
      std::weak_ptr<const Path>& holder = files_->locks_[path_];
      if (holder.expired()) holder = lock_ = std::make_shared<const Path>(path_);
      return lock_ != nullptr;
    }

   private:
    FakeFiles* files_;
    Path path_;
    std::shared_ptr<const Path> lock_;
  };

  void append(const Path& path, std::string_view bytes) {
    countChange(Action::Write, path);
    const std::size_t room = capacity - std::min(capacity, bytesUsed());
    const std::size_t written = std::min({bytes.size(), room, bytesUntilPowerCut});
    put(path, at(path) + std::string(bytes.substr(0, written)));
    bytesUntilPowerCut -= written;
    if (written == bytes.size()) return;
    if (bytesUntilPowerCut == 0) powerCutAtCall = calls;
    throw storage::FileError(Action::Write, path, std::errc::no_space_on_device);
  }
  void count(Action action, const Path& path) {
    const int call = calls++;
    if (call == failingCall || (powerCutAtCall && call >= *powerCutAtCall)) {
      throw storage::FileError(action, path, std::errc::io_error);
    }
  }
  void countChange(Action action, const Path& path) {
    count(action, path);
    if (readOnly) throw storage::FileError(action, path, std::errc::read_only_file_system);
  }
  void addFolders(Path folder) {
    for (; folder.has_relative_path(); folder = folder.parent_path()) folders_.insert(folder);
  }

  std::map<Path, File> files_;
  std::set<Path> folders_;
  /// Each lasts as long as the handle that took it.
  std::map<Path, std::weak_ptr<const Path>> locks_;
  std::int64_t time_ = 0;
};

}  // namespace echoes::testing_support
