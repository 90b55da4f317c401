#pragma once

#include <deque>
#include <random>
#include <set>

#include "storage/files/database.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// The files of a `Database`, held in memory so that every call is answered at once. A change shows at once
/// too, and is taken back if the database refuses it. It has no links, and stores no empty folder. It is
/// for one thread, and for the one `WriteQueue` that calls `transact` and `update`.
class MirroredFiles final : public FileSystem {
 public:
  /// Takes the files from the database's first news.
  explicit MirroredFiles(std::unique_ptr<Database> database);

  /// Runs the work, and sends what it changed as one commit, which stands only if no other copy has changed
  /// a file that the work looked at. As on a disk, what was done before a `FileError` is kept.
  void transact(const std::function<void()>& work);

  /// What has become of a work. If it is not done and has not failed, it must run again.
  struct Fate {
    bool done = false;
    std::optional<FileError> failure;
  };
  /// Takes in the database's news. Gives the fates of the oldest works that had none, in order.
  [[nodiscard]] std::vector<Fate> update();

  /// The database could not be reached at the last try.
  [[nodiscard]] bool blocked() const { return blocked_; }

  std::string readStart(const Path& path, std::size_t count) override { return readPart(path, 0, count); }
  std::string readPart(const Path& path, std::uint64_t offset, std::size_t count) override;
  FileStamp stamp(const Path& path) override;
  std::vector<Path> list(const Path& folder) override;
  Path resolve(const Path& path) override;
  std::unique_ptr<OpenFile> open(const Path& path, WriteMode mode) override;
  void copyPermissions(const Path& /*from*/, const Path& /*to*/) override {}
  void rename(const Path& from, const Path& to) override;
  void remove(const Path& path) override;
  void makeFolders(const Path& folder) override;
  void ifTakenBack(TakeBack takeBack) override { open_.takeBacks.push_back(std::move(takeBack)); }

 private:
  class Handle;
  using Files = std::map<std::string, StoredFile>;

  struct Transaction {
    Commit commit;
    /// Otherwise it holds what was changed between works, and nobody waits for it.
    bool isWork = false;
    /// The file that a refusal names.
    Path subject;
    std::optional<FileError> failure;
    std::vector<TakeBack> takeBacks;
  };

  /// Null if there is no such file.
  [[nodiscard]] const StoredFile* find(const std::string& key);
  [[nodiscard]] bool isFolder(const std::string& key) const;
  void expect(const std::string& key);
  void change(const std::string& key, std::optional<StoredFile> file);
  void put(const std::string& key, std::string bytes);
  /// Throws unless a file could stand there.
  void checkPlace(FileAction action, const Path& path) const;

  void sendOpen();
  void settle(Verdict verdict, std::vector<Fate>& fates);
  void takeBackAll(Verdict verdict, std::vector<Fate>& fates);

  std::unique_ptr<Database> database_;
  /// What the database is known to hold.
  Files stored_;
  /// The same, with the changes of `sent_` and `open_`.
  Files shown_;
  /// Those that this copy has made. Any that holds a file is there too.
  std::set<std::string> folders_;
  std::deque<Transaction> sent_;
  Transaction open_;
  bool blocked_ = false;
  std::int64_t latestTime_ = 0;
  std::random_device random_;
};

}  // namespace echoes::storage
