#pragma once

#include <functional>
#include <vector>

#include "storage/files/file_system.hpp"
#include "ui/layout.hpp"

namespace echoes::game {

/// Files to choose one of, a page at a time.
class FileList {
 public:
  FileList() = default;
  explicit FileList(std::vector<storage::Path> paths) : paths_(std::move(paths)) {}

  [[nodiscard]] bool empty() const { return paths_.empty(); }
  /// With more than a page, the last row turns it, and then calls `turned`.
  [[nodiscard]] ui::Widgets rows(const std::function<void(const storage::Path&)>& choose,
                                 const std::function<void()>& turned = {});

 private:
  std::vector<storage::Path> paths_;
  std::size_t first_ = 0;
};

}  // namespace echoes::game
