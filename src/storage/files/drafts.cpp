#include "storage/files/drafts.hpp"

#include <deque>
#include <random>

namespace echoes::storage {
namespace {

constexpr std::string_view kDraftPrefix = ".echoes-";
constexpr std::string_view kDraftSuffix = ".tmp";

bool isDraft(const Path& path) {
  const std::string name = utf8Of(path.filename());
  const std::size_t numberEnd = name.find_first_not_of("0123456789", kDraftPrefix.size());
  return name.starts_with(kDraftPrefix) && name.ends_with(kDraftSuffix) && numberEnd > kDraftPrefix.size() &&
         numberEnd == name.size() - kDraftSuffix.size();
}

}  // namespace

Path draftPathFor(const Path& target) {
  const std::string number = std::to_string(std::random_device{}());
  return target.parent_path() / std::string(kDraftPrefix).append(number).append(kDraftSuffix);
}

void removeStrayDrafts(FileSystem& files, const Path& folder, std::int64_t before) {
  // The player may have chosen a folder that holds much else.
  constexpr int kMostEntries = 10'000;
  std::deque<Path> waiting{folder};
  for (int seen = 0; seen < kMostEntries && !waiting.empty(); ++seen, waiting.pop_front()) {
    const Path path = waiting.front();
    const FileStamp stamp = files.stamp(path);
    try {
      if (stamp.kind == EntryKind::File && stamp.modified < before && isDraft(path)) files.remove(path);
      if (stamp.kind != EntryKind::Folder) continue;
      const Path real = files.resolve(path);
      if (path != folder && real != path) continue;
      for (Path& inner : files.list(real)) waiting.push_back(std::move(inner));
    } catch (const FileError&) {  // NOLINT(bugprone-empty-catch): the next start looks again
    }
  }
}

}  // namespace echoes::storage
