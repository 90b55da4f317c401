#include "storage/own_levels.hpp"

#include <fmt/core.h>

#include <map>

#include "storage/level_files.hpp"

namespace echoes::storage {
namespace {

/// It also ends a loop of links.
constexpr int kDeepestPackFolder = 6;

struct FoundLevels {
  std::vector<content::SourceFile> sources;
  /// By path, why it could not be read.
  std::map<std::string, std::string> faults;
};

void findLevels(FileSystem& files, const Path& path, int depth, FoundLevels& found) {
  const std::string name = textOfPath(path);
  const EntryKind kind = files.stamp(path).kind;
  try {
    if (kind == EntryKind::File && content::belongsInPack(name)) {
      found.sources.push_back({name, files.read(path, content::kMaxFileBytes)});
    } else if (kind == EntryKind::Folder && depth <= kDeepestPackFolder) {
      for (const Path& inner : files.list(path)) {
        if (!utf8Of(inner.filename()).starts_with('.')) findLevels(files, inner, depth + 1, found);
      }
    }
  } catch (const FileError& error) {
    found.sources.push_back({name, ""});
    found.faults[name] = error.what();
  }
}

}  // namespace

std::string ownLevelKey(const Path& file, const Path& home) {
  const std::string name = textOfPath(file.lexically_proximate(home));
  if (content::toUtf8(content::fromUtf8(name)) == name) return "own/" + name;
  // A save holds only UTF-8, which a file's name need not be.
  std::string key = "own/";
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    key += byte < 0x80 ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return key;
}

content::Pack listOwnLevels(FileSystem& files, const Path& home) {
  FoundLevels found;
  findLevels(files, ownLevelsFolder(home), 0, found);
  content::Pack pack = content::parsePack(std::move(found.sources));
  for (content::PackLevel& level : pack.levels) {
    if (found.faults.contains(level.path))
      level.problems = {{content::kWholeFile, found.faults.at(level.path)}};
  }
  return pack;
}

}  // namespace echoes::storage
