#include "storage/transfer/pack_zip.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "content/text.hpp"
#include "storage/pack_files.hpp"
#include "storage/transfer/backup.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::storage {
namespace {

bool isLevelOrAct(std::string_view name) { return travelsWithPack(name) && content::belongsInPack(name); }

/// The folders that all of the levels and acts are in, with a "/" at the end. A backup's `levels` is not one
/// of them.
std::string folderAroundPack(std::span<const NamedFile> files) {
  std::string around;
  while (true) {
    std::set<std::string_view> entries;
    for (const NamedFile& file : files) {
      if (!file.name.starts_with(around) || !travelsWithPack(file.name)) continue;
      const std::string_view rest = std::string_view(file.name).substr(around.size());
      // Notes may lie beside the pack's folder.
      const bool isNote = !content::belongsInPack(rest) && rest.find('/') == std::string_view::npos;
      if (!isNote) entries.insert(rest.substr(0, rest.find('/') + 1));
    }
    if (entries.size() != 1 || entries.begin()->empty() || isPlayersName(*entries.begin())) return around;
    around += *entries.begin();
  }
}

}  // namespace

content::Pack PackFiles::parse(const std::string& root) const {
  std::vector<content::SourceFile> sources;
  for (const NamedFile& file : files) {
    if (content::belongsInPack(file.name))
      sources.push_back({root + "/" + file.name, file.bytes.substr(0, content::kMaxFileBytes + 1)});
  }
  return content::parsePack(std::move(sources), {}, {root});
}

bool travelsWithPack(std::string_view name) {
  constexpr auto kExtensions =
      std::to_array<std::string_view>({".toml", ".txt", ".md", ".png", ".wav", ".ogg", ".po"});
  const std::string plain = "/" + content::lowerCase(name);
  return plain.find("/.") == std::string::npos && plain.find("/__macosx/") == std::string::npos &&
         std::ranges::any_of(kExtensions, [&](std::string_view each) { return plain.ends_with(each); });
}

bool holdsPack(std::span<const NamedFile> files) {
  const std::string around = folderAroundPack(files);
  bool hasLevels = false;
  bool hasPlayersFiles = false;
  for (const NamedFile& file : files) {
    if (!file.name.starts_with(around) || !isLevelOrAct(file.name)) continue;
    const std::string_view name = std::string_view(file.name).substr(around.size());
    const bool inFolder = name.find('/') != std::string_view::npos;
    if (!inFolder && content::isActPath(name)) return true;
    if (!isPlayersName(name)) hasLevels = true;
    if (isPlayersName(name) && !inFolder) hasPlayersFiles = true;
  }
  return hasLevels && !hasPlayersFiles;
}

bool isPackZip(std::shared_ptr<const std::string> zip) {
  try {
    return holdsPack(ZipReader(std::move(zip)).files());
  } catch (const TransferError&) {
    return false;
  }
}

PackFiles packIn(std::vector<NamedFile> files, std::string_view zipName) {
  const std::string around = folderAroundPack(files);
  const Path named =
      around.empty() ? pathFromUtf8(zipName).stem() : pathFromUtf8(around).parent_path().filename();
  PackFiles pack{portableName(utf8Of(named))};
  if (pack.folder.starts_with('.')) pack.folder.front() = '_';
  std::set<std::string> taken;
  for (NamedFile& file : files) {
    if (!file.name.starts_with(around) || !travelsWithPack(file.name)) continue;
    file.name.erase(0, around.size());
    if (!taken.insert(content::lowerCase(file.name)).second)
      throw TransferError(tr("it has two files named {file}", {{"file", content::quote(file.name)}}));
    pack.files.push_back(std::move(file));
  }
  const content::Pack parsed = pack.parse(pack.folder);
  if (parsed.levels.empty()) throw TransferError(tr("it holds no level"));
  if (std::ranges::none_of(parsed.levels,
                           [](const content::PackLevel& level) { return level.file.has_value(); })) {
    const content::PackLevel& first = parsed.levels.front();
    throw TransferError(describe(*firstError(first.problems), first.path));
  }
  return pack;
}

PackFiles gatherPack(FileSystem& files, const Path& folder) {
  PackFiles pack{portableName(utf8Of(files.resolve(folder / "any").parent_path().filename()))};
  std::size_t room = kMaxUnzippedBytes;
  for (const WalkedFile& file : walkFolder(files, folder)) {
    if (file.fault) throw TransferError(describe(*file.fault, shownPath(file.path)));
    std::string name;
    for (const Path& part : file.path.lexically_relative(folder))
      name += (name.empty() ? "" : "/") + portableName(utf8Of(part));
    if (!travelsWithPack(name)) continue;
    if (pack.files.size() == kMostZipEntries)
      throw TransferError(tr("it has more than the limit of {most} files", {{"most", kMostZipEntries}}));
    if (files.stamp(file.path).size > room)
      throw TransferError(
          tr("it is larger than the limit of {size} MiB", {{"size", kMaxUnzippedBytes >> 20U}}));
    try {
      pack.files.push_back({std::move(name), files.read(file.path, room)});
    } catch (const FileError& error) {
      throw TransferError(error.what());
    }
    room -= pack.files.back().bytes.size();
  }
  // Only the first files of a zip are packed, and text gains most by it.
  std::ranges::sort(pack.files, {}, [](const NamedFile& file) {
    return std::pair(!content::belongsInPack(file.name), std::string_view(file.name));
  });
  return pack;
}

std::string zipOf(PackFiles pack) {
  for (NamedFile& file : pack.files) file.name.insert(0, pack.folder + "/");
  return zipOf(pack.files);
}

}  // namespace echoes::storage
