#include "game/files/file_list.hpp"

#include "base/printable.hpp"
#include "gfx/text/layout.hpp"

namespace echoes::game {

ui::Widgets FileList::rows(const std::function<void(const storage::Path&)>& choose,
                           const std::function<void()>& turned) {
  constexpr std::size_t kFilesOnAPage = 6;
  constexpr int kWidestName = 240;
  const std::size_t end = std::min(first_ + kFilesOnAPage, paths_.size());
  ui::Widgets rows;
  for (std::size_t index = first_; index < end; ++index) {
    const storage::Path& path = paths_[index];
    rows.push_back(ui::row("file." + std::to_string(index),
                           gfx::ellipsised(base::printable(storage::utf8Of(path.filename())), kWidestName),
                           [choose, path] { choose(path); }));
  }
  if (paths_.size() > kFilesOnAPage) {
    const std::size_t next = end == paths_.size() ? 0 : end;
    rows.push_back(ui::row("older", next == 0 ? tr("Newest files") : tr("Older files"), [this, next, turned] {
      first_ = next;
      if (turned) turned();
    }));
  }
  return rows;
}

}  // namespace echoes::game
