#include "storage/transfer/backup.hpp"

#include <array>

#include "content/profile/save_file.hpp"
#include "content/profile/settings_file.hpp"
#include "content/toml/toml_reader.hpp"
#include "storage/pack_files.hpp"
#include "storage/stores.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::storage {
namespace {

constexpr std::string_view kBackupNote = "about-this-backup.txt";
constexpr std::string_view kBackedUpSave = "save.toml";
constexpr std::string_view kBackedUpSpare = "save.toml.bak";
constexpr std::string_view kBackedUpErased = "save.toml.erased";
constexpr std::string_view kBackedUpSettings = "settings.toml";
/// What is hardest to replace comes first, in case a limit is reached.
constexpr auto kBackedUpFolders =
    std::to_array<std::string_view>({"levels", "recovery", "replays", "deleted", "languages", "assets"});

bool isProfileName(std::string_view name) {
  return name.find('/') == std::string_view::npos &&
         (name.starts_with(kBackedUpSave) || name.starts_with(kBackedUpSettings));
}

/// What systems and running editors leave about.
bool isLeftAbout(std::string_view name) {
  return name.starts_with('.') || name.find("/.") != std::string_view::npos ||
         (name.starts_with("recovery/") && name.ends_with(".lock"));
}

/// The shortest run of folders that leads to a player's file.
std::optional<std::string> folderOfPlayer(std::span<const NamedFile> files) {
  std::optional<std::string> best;
  for (const NamedFile& file : files) {
    const std::string_view name = file.name;
    for (std::size_t start = 0; !best || start < best->size(); start = name.find('/', start) + 1) {
      if (isPlayersName(name.substr(start))) best = name.substr(0, start);
      if (name.find('/', start) == std::string_view::npos) break;
    }
  }
  return best;
}

void refuseIfNewer(const NamedFile& file) {
  const bool isSave = file.name == kBackedUpSave || file.name == kBackedUpErased;
  if (!isSave && file.name != kBackedUpSettings) return;
  if (content::formatOf(file.bytes) > (isSave ? content::kSaveFormat : content::kSettingsFormat))
    throw TransferError(tr("{file} is from a newer Echoes; update the game", {{"file", file.name}}));
}

/// All that is sound in it. A damaged one is also kept as it is, for its owner to mend.
content::Progress progressOfSave(NamedFile& file, Backup& backup) {
  content::Parsed<content::Progress> save = content::parseSave(file.bytes);
  if (!save.problems.empty()) backup.files.push_back({file.name + ".damaged-1", std::move(file.bytes)});
  return std::move(save.value).value_or(content::Progress{});
}

/// The spare counts as it does in the player's folder: for a damaged save, and as erased for a deleted one.
void readProfile(std::vector<NamedFile> files, Backup& backup) {
  std::optional<NamedFile> spare;
  bool hasSave = false;
  bool saveIsDamaged = false;
  for (NamedFile& file : files) {
    refuseIfNewer(file);
    if (file.name == kBackedUpSave) {
      const std::size_t sound = backup.files.size();
      backup.save.progress.join(progressOfSave(file, backup));
      hasSave = true;
      saveIsDamaged = saveIsDamaged || backup.files.size() > sound;
    } else if (file.name == kBackedUpErased) {
      backup.save.erased.join(progressOfSave(file, backup));
    } else if (file.name == kBackedUpSpare) {
      spare = std::move(file);
    } else if (file.name == kBackedUpSettings && file.bytes.size() <= content::kMaxSettingsBytes) {
      backup.settings = std::move(file.bytes);
    } else if (file.name.find(".damaged-") != std::string::npos) {
      backup.files.push_back(std::move(file));
    } else if (file.name != "settings.toml.bak") {
      backup.strangers.push_back(file.name);
    }
  }
  if (spare && (!hasSave || saveIsDamaged) && content::formatOf(spare->bytes) <= content::kSaveFormat)
    (hasSave ? backup.save.progress : backup.save.erased).join(progressOfSave(*spare, backup));
}

}  // namespace

bool isPlayersName(std::string_view name) {
  const std::size_t slash = name.find('/');
  if (slash == std::string_view::npos) return name == kBackupNote || isProfileName(name);
  return std::ranges::count(kBackedUpFolders, name.substr(0, slash)) > 0;
}

Backup backupIn(std::vector<NamedFile> files) {
  std::erase_if(files, [](const NamedFile& file) { return file.name.starts_with("__MACOSX/"); });
  const std::optional<std::string> folder = folderOfPlayer(files);
  if (!folder) throw TransferError(tr("it holds no save.toml, and no folder of levels or replays"));
  Backup backup;
  std::vector<NamedFile> profile;
  for (NamedFile& file : files) {
    const bool isInside = file.name.starts_with(*folder);
    if (isInside) file.name.erase(0, folder->size());
    if (isLeftAbout(file.name) || file.name == kBackupNote) continue;
    if (isInside && isPlayersName(file.name)) {
      (isProfileName(file.name) ? profile : backup.files).push_back(std::move(file));
    } else {
      backup.strangers.push_back(file.name);
    }
  }
  readProfile(std::move(profile), backup);
  return backup;
}

BackupMaker::BackupMaker(const Stores& stores) : disk_(stores.home.files), home_(stores.home.path) {
  const auto addText = [this](std::string_view name, std::string text) {
    bytes_ += text.size();
    names_.emplace(name);
    files_.push_back({std::string(name), std::move(text)});
  };
  addText(kBackupNote,
          tr("These are a player's files from Echoes. To restore them, drop this zip on the game, "
             "or open it from Options, under Game.") +
              "\n");
  if (!stores.progress.saved()) {
    addText(kBackedUpSave, printSave(stores.progress.now()));
    if (!stores.progress.erased().levels.empty())
      addText(kBackedUpErased, printSave(stores.progress.erased()));
  }
  if (stores.settings.failing()) addText(kBackedUpSettings, printSettings(stores.settings.values()));
  try {
    for (const Path& path : disk_->list(home_)) {
      const std::string name = utf8Of(path.filename());
      if (isProfileName(name) && !names_.contains(name)) paths_.push_back(path);
    }
  } catch (const FileError& error) {
    throw TransferError(error.what());
  }
  for (const std::string_view folder : kBackedUpFolders) findFilesIn(home_ / folder);
}

void BackupMaker::findFilesIn(const Path& folder) {
  if (disk_->stamp(folder).kind != EntryKind::Folder) return;
  for (WalkedFile& file : walkFolder(*disk_, folder)) {
    if (file.fault) {
      leftOut_.push_back(describe(*file.fault, shownPath(file.path)));
    } else {
      paths_.push_back(std::move(file.path));
    }
  }
}

bool BackupMaker::advance() {
  constexpr std::size_t kBytesAtOnce = std::size_t{2} << 20U;
  constexpr std::size_t kCostOfAFile = std::size_t{16} << 10U;
  for (std::size_t spent = 0; spent < kBytesAtOnce && next_ < paths_.size(); ++next_) {
    try {
      spent += kCostOfAFile + add(paths_[next_]);
    } catch (const FileError& error) {
      leftOut_.emplace_back(error.what());
    }
  }
  return next_ == paths_.size();
}

std::size_t BackupMaker::add(const Path& path) {
  std::string name = freeNameFor(path);
  if (isLeftAbout(name)) return 0;
  const std::size_t room = kMaxUnzippedBytes - std::min(bytes_, kMaxUnzippedBytes);
  if (disk_->stamp(path).size > room || files_.size() == kMostZipEntries || name.size() > kLongestZipName) {
    throw FileError(
        FileAction::Read, path, std::errc::file_too_large,
        tr("a backup holds at most {size} MiB, in {most} files with names of {length} bytes",
           {{"size", kMaxUnzippedBytes >> 20U}, {"most", kMostZipEntries}, {"length", kLongestZipName}}));
  }
  std::optional<std::string> bytes = disk_->readIfThere(path, room);
  if (!bytes) return 0;
  names_.insert(name);
  const NamedFile& file = files_.emplace_back(NamedFile{std::move(name), std::move(*bytes)});
  refuseIfNewer(file);
  bytes_ += file.bytes.size();
  return file.bytes.size();
}

std::string BackupMaker::freeNameFor(const Path& path) const {
  std::string wanted;
  for (const Path& part : path.lexically_relative(home_))
    wanted.append(wanted.empty() ? "" : "/").append(portableName(utf8Of(part)));
  for (int number = 1;; ++number) {
    if (std::string name = numberedName(wanted, number); !names_.contains(name)) return name;
  }
}

}  // namespace echoes::storage
