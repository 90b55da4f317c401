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

  std::string read(const Path& path, std::size_t limit) override {
    count("read", path);
    if (folders_.contains(path)) throw storage::FileError("read", path, std::errc::is_a_directory);
    if (!has(path)) throw storage::FileError("read", path, std::errc::no_such_file_or_directory);
    if (at(path).size() > limit) throw storage::FileError::tooLarge(path, limit);
    return at(path);
  }
  storage::FileStamp stamp(const Path& path) override {
    if (has(path)) return {storage::EntryKind::File, files_.at(path).modified, at(path).size()};
    return {folders_.contains(path) ? storage::EntryKind::Folder : storage::EntryKind::Missing};
  }
  std::vector<Path> list(const Path& folder) override {
    count("list", folder);
    std::set<Path> inside;
    for (const auto& [path, file] : files_) {
      if (path.parent_path() == folder) inside.insert(path);
    }
    for (const Path& path : folders_) {
      if (path.parent_path() == folder) inside.insert(path);
    }
    return {inside.begin(), inside.end()};
  }
  Path followLinks(const Path& path) override {
    count("follow", path);
    return path;
  }

  void write(const Path& path, std::string_view bytes) override {
    countChange("write", path);
    if (path.parent_path().has_relative_path() && !folders_.contains(path.parent_path())) {
      throw storage::FileError("write", path, std::errc::no_such_file_or_directory);
    }
    files_.erase(path);
    const std::size_t room = capacity - std::min(capacity, bytesUsed());
    const std::size_t written = std::min({bytes.size(), room, bytesUntilPowerCut});
    put(path, std::string(bytes.substr(0, written)));
    bytesUntilPowerCut -= written;
    if (written == bytes.size()) return;
    if (bytesUntilPowerCut == 0) powerCutAtCall = calls;
    throw storage::FileError("write", path, std::errc::no_space_on_device);
  }
  void copyPermissions(const Path& /*from*/, const Path& to) override { countChange("write", to); }
  void rename(const Path& from, const Path& to) override {
    countChange("rename", from);
    auto moved = files_.extract(from);
    if (!moved) throw storage::FileError("rename", from, std::errc::no_such_file_or_directory);
    files_[to] = std::move(moved.mapped());
  }
  void remove(const Path& path) override {
    countChange("remove", path);
    files_.erase(path);
  }
  void makeFolders(const Path& folder) override {
    countChange("create", folder);
    addFolders(folder);
  }
  std::unique_ptr<storage::FileLock> lock(const Path& path) override {
    countChange("lock", path);
    return std::make_unique<storage::FileLock>();
  }

 private:
  struct File {
    std::string bytes;
    std::int64_t modified = 0;
  };

  void count(std::string_view action, const Path& path) {
    const int call = calls++;
    if (call == failingCall || (powerCutAtCall && call >= *powerCutAtCall)) {
      throw storage::FileError(action, path, std::errc::io_error);
    }
  }
  void countChange(std::string_view action, const Path& path) {
    count(action, path);
    if (readOnly) throw storage::FileError(action, path, std::errc::read_only_file_system);
  }
  void addFolders(Path folder) {
    for (; folder.has_relative_path(); folder = folder.parent_path()) folders_.insert(folder);
  }

  std::map<Path, File> files_;
  std::set<Path> folders_;
  std::int64_t time_ = 0;
};

}  // namespace echoes::testing_support
