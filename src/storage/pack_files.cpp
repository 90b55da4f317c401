#include "storage/pack_files.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "storage/level_store.hpp"

namespace echoes::storage {
namespace {

/// Finds the files of a folder, and of each folder that can be reached from it. It reads none.
class PackWalk {
 public:
  PackWalk(FileSystem& files, const Path& root) : files_(&files), waiting_{root} {}

  [[nodiscard]] std::vector<WalkedFile> findAll() && {
    while (!waiting_.empty()) {
      const Path path = std::move(waiting_.front());
      waiting_.pop_front();
      try {
        visit(path);
      } catch (const FileError& error) {
        found_.push_back({path, problemOf(error)});
      }
    }
    return std::move(found_);
  }

 private:
  void visit(const Path& path) {
    // A pipe or a device is passed over, since reading one might never end.
    const EntryKind kind = files_->stamp(path).kind;
    if (kind == EntryKind::File) found_.push_back({path});
    if (kind == EntryKind::Folder && entries_ <= kMostPackEntries) enter(path);
  }

  void enter(const Path& folder) {
    const Path real = files_->resolve(folder);
    // A link to a folder that holds the pack would take in all that is around it.
    if (seen_.empty()) {
      for (Path above = real; above.has_relative_path();) seen_.insert(above = above.parent_path());
    }
    if (!seen_.insert(real).second) return;
    for (const Path& inner : files_->list(folder)) {
      if (++entries_ > kMostPackEntries) {
        const std::string message =
            tr("the search for levels stops here, at the limit of {most} files and folders; move some away",
               {{"most", kMostPackEntries}});
        found_.push_back({inner, content::Problem{content::kWholeFile, message}});
        return;
      }
      if (utf8Of(inner.filename()).starts_with('.')) continue;
      // Links come last, so that a folder is listed under its own name if it can be.
      const bool linked =
          files_->stamp(inner).kind == EntryKind::Folder && files_->resolve(inner) != real / inner.filename();
      waiting_.insert(linked ? waiting_.end() : waiting_.begin(), inner);
    }
  }

  FileSystem* files_;
  std::deque<Path> waiting_;
  std::set<Path> seen_;
  std::size_t entries_ = 0;
  std::vector<WalkedFile> found_;
};

}  // namespace

std::vector<WalkedFile> walkFolder(FileSystem& files, const Path& root) {
  return PackWalk(files, root).findAll();
}

std::vector<Path> latestFirst(FileSystem& files, std::vector<Path> paths) {
  std::vector<std::pair<std::int64_t, Path>> byAge;
  byAge.reserve(paths.size());
  for (Path& path : paths) byAge.emplace_back(files.stamp(path).modified, std::move(path));
  std::ranges::sort(byAge, std::greater{});
  std::ranges::transform(byAge, paths.begin(), [](auto& aged) { return std::move(aged.second); });
  return paths;
}

void removeEmptyFolders(FileSystem& files, const Path& folder) {
  if (files.stamp(folder).kind != EntryKind::Folder ||
      files.resolve(folder) != files.resolve(folder.parent_path()) / folder.filename())
    return;
  for (const Path& inner : files.list(folder)) removeEmptyFolders(files, inner);
  if (files.list(folder).empty()) files.remove(folder);
}

content::Pack readPack(FileSystem& files, const Path& root, content::PackReading::Kind kind) {
  std::vector<content::SourceFile> sources;
  for (WalkedFile& file : walkFolder(files, root)) {
    std::string path = utf8Of(file.path);
    if (file.fault || content::belongsInPack(path))
      sources.push_back({std::move(path), "", std::move(file.fault)});
  }
  const auto load = [&](content::SourceFile& source) {
    if (source.fault) return;
    try {
      // One byte too many is enough for the parser to refuse it.
      source.text = files.readStart(pathFromUtf8(source.path), content::kMaxFileBytes + 1);
    } catch (const FileError& error) {
      source.fault = problemOf(error);
    }
  };
  return content::parsePack(std::move(sources), load, {utf8Of(root), kind});
}

}  // namespace echoes::storage
