#include "screens/keeping/own_levels.hpp"

#include <fmt/core.h>

#include <map>

#include "content/disk.hpp"

namespace echoes::screens {
namespace {

/// It also ends a loop of links.
constexpr int kDeepestPackFolder = 6;

struct FoundLevels {
  std::vector<content::SourceFile> sources;
  /// By path, why it could not be read.
  std::map<std::string, std::string> faults;
};

void findLevels(platform::FileSystem& files, const platform::Path& path, int depth, FoundLevels& found) {
  const std::string name = content::textOfPath(path);
  const platform::FileKind kind = files.stamp(path).kind;
  try {
    if (kind == platform::FileKind::File && content::belongsInPack(name)) {
      found.sources.push_back({name, files.read(path, content::kMaxFileBytes)});
    } else if (kind == platform::FileKind::Folder && depth <= kDeepestPackFolder) {
      for (const platform::Path& inner : files.list(path)) {
        if (!platform::utf8Of(inner.filename()).starts_with('.')) findLevels(files, inner, depth + 1, found);
      }
    }
  } catch (const platform::FileError& error) {
    found.sources.push_back({name, ""});
    found.faults[name] = error.what();
  }
}

}  // namespace

std::string ownLevelKey(const platform::Path& file, const platform::Path& home) {
  const std::string name = content::textOfPath(file.lexically_proximate(home));
  if (content::toUtf8(content::fromUtf8(name)) == name) return "own/" + name;
  // A save holds only UTF-8, which a file's name need not be.
  std::string key = "own/";
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    key += byte < 0x80 ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return key;
}

content::Pack listOwnLevels(platform::FileSystem& files, const platform::Path& home) {
  FoundLevels found;
  findLevels(files, ownLevelsFolder(home), 0, found);
  content::Pack pack = content::parsePack(std::move(found.sources));
  for (content::PackLevel& level : pack.levels) {
    if (found.faults.contains(level.path))
      level.problems = {{content::kWholeFile, found.faults.at(level.path)}};
  }
  return pack;
}

}  // namespace echoes::screens
