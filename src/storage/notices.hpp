#pragma once

#include <algorithm>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "base/translation.hpp"

namespace echoes::storage {

/// Something about the player's files that they should be told. The game plays on after each.
struct Notice {
  Message headline;
  /// A line that names the file and the cause.
  std::string detail;

  bool operator==(const Notice&) const = default;
};

/// Notices on their way to the screen, from any thread. A fault that lasts is told once.
class Notices {
 public:
  void add(Notice notice) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count(told_, notice) == 0) fresh_.push_back(told_.emplace_back(std::move(notice)));
  }
  /// The faults have ended, so one that comes back is news.
  void forgetTold() {
    const std::scoped_lock lock(mutex_);
    told_.clear();
  }
  [[nodiscard]] std::vector<Notice> take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(fresh_, {});
  }

 private:
  std::mutex mutex_;
  std::vector<Notice> told_;
  std::vector<Notice> fresh_;
};

}  // namespace echoes::storage
