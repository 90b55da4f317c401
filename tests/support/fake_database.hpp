#pragma once

#include <deque>
#include <functional>
#include <limits>
#include <set>
#include <utility>

#include "storage/files/mirrored_files.hpp"

namespace echoes::testing_support {

/// One site's storage in a browser. The public members are the faults, and may be set at any time.
class FakeDatabase {
 public:
  static constexpr std::size_t kUnlimited = std::numeric_limits<std::size_t>::max();

  /// What all the files together may hold.
  std::size_t capacity = kUnlimited;
  bool blocked = false;
  /// Asked before each answer to a commit, which waits while it says no.
  std::function<bool()> answers = [] { return true; };
  /// The same, before a tab is told of the others' changes.
  std::function<bool()> tells = [] { return true; };

  /// It must not outlive the database. What it has sent and had no answer to ends with it.
  [[nodiscard]] std::unique_ptr<storage::MirroredFiles> openTab() {
    return std::make_unique<storage::MirroredFiles>(std::make_unique<Connection>(*this));
  }

  /// Empty if there is no such file.
  [[nodiscard]] std::string at(const std::string& path) const {
    return files_.contains(path) ? *files_.at(path).bytes : "";
  }
  [[nodiscard]] std::size_t bytesUsed() const { return bytesIn(files_); }
  [[nodiscard]] int timesOvertaken() const { return timesOvertaken_; }

 private:
  using Files = std::map<std::string, storage::StoredFile>;
  using Verdict = storage::Verdict;

  class Connection final : public storage::Database {
   public:
    explicit Connection(FakeDatabase& site) : site_(&site) {
      if (site.blocked) {
        news_.emplace_back(Verdict::Blocked);
      } else {
        readChanges();
      }
    }

    void send(const storage::Commit& commit) override { unanswered_.push_back(commit); }
    std::vector<storage::DatabaseNews> takeNews() override {
      while (!unanswered_.empty() && site_->answers()) answer();
      if (!site_->blocked && site_->tells()) readChanges();
      return std::exchange(news_, {});
    }
    bool lock(const std::string& path) override { return site_->locks_.insert(path).second; }
    void unlock(const std::string& path) override { site_->locks_.erase(path); }

   private:
    void answer() {
      const Verdict verdict = site_->store(unanswered_.front());
      if (verdict == Verdict::Overtaken) readChanges();
      news_.emplace_back(verdict);
      if (verdict == Verdict::Stored) {
        apply(unanswered_.front(), known_);
        unanswered_.pop_front();
      } else {
        unanswered_.clear();
      }
    }
    void readChanges() {
      for (const auto& [path, file] : known_) {
        if (!site_->files_.contains(path)) news_.emplace_back(storage::FileNews{path});
      }
      for (const auto& [path, file] : site_->files_) {
        if (versionIn(known_, path) != file.version) news_.emplace_back(storage::FileNews{path, file});
      }
      known_ = site_->files_;
    }

    FakeDatabase* site_;
    Files known_;
    std::deque<storage::Commit> unanswered_;
    std::vector<storage::DatabaseNews> news_;
  };

  static std::string versionIn(const Files& files, const std::string& path) {
    return files.contains(path) ? files.at(path).version : "";
  }
  static std::size_t bytesIn(const Files& files) {
    std::size_t used = 0;
    for (const auto& [path, file] : files) used += file.bytes->size();
    return used;
  }
  static void apply(const storage::Commit& commit, Files& files) {
    for (const auto& [path, file] : commit.changes) {
      files.erase(path);
      if (file) files.emplace(path, *file);
    }
  }

  Verdict store(const storage::Commit& commit) {
    if (blocked) return Verdict::Blocked;
    for (const auto& [path, version] : commit.expected) {
      if (versionIn(files_, path) == version) continue;
      ++timesOvertaken_;
      return Verdict::Overtaken;
    }
    Files after = files_;
    apply(commit, after);
    if (bytesIn(after) > std::max(capacity, bytesUsed())) return Verdict::Full;
    files_ = std::move(after);
    return Verdict::Stored;
  }

  Files files_;
  std::set<std::string> locks_;
  int timesOvertaken_ = 0;
};

}  // namespace echoes::testing_support
