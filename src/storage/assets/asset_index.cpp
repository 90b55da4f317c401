#include "storage/assets/asset_index.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/text.hpp"
#include "platform/media/media_error.hpp"
#include "sound/slots.hpp"
#include "storage/files/program_folder.hpp"

namespace echoes::storage {
namespace {

/// Letter case does not matter in a name, nor does the choice of `-`, `_` or a space.
std::string plainAssetName(std::string_view name) {
  std::string plain = content::lowerCase(name);
  std::ranges::replace_if(plain, [](char letter) { return letter == '-' || letter == ' '; }, '_');
  return plain;
}

/// Notes, and what file managers and editors leave about.
bool isLitter(const Path& path) {
  const std::string name = content::lowerCase(utf8Of(path.filename()));
  return name.starts_with('.') || name.ends_with('~') || name.ends_with(".md") || name.ends_with(".txt") ||
         name == "thumbs.db" || name == "desktop.ini" || name == "__macosx";
}

std::vector<std::string_view> slotNamesOf(AssetKind kind, std::span<const gfx::Slot> sprites) {
  if (kind == AssetKind::Effect) return {sound::kEffectNames.begin(), sound::kEffectNames.end()};
  if (kind == AssetKind::Music) return {sound::kPieceNames.begin(), sound::kPieceNames.end()};
  std::vector<std::string_view> names;
  for (const gfx::Slot& slot : sprites) names.emplace_back(slot.name);
  return names;
}

}  // namespace

std::string fileOfAsset(AssetKind kind, std::string_view slot) {
  return fmt::format("{}/{}{}", infoOf(kind).folder, slot, infoOf(kind).extensions.front());
}

std::vector<Path> assetFolders(FileSystem& files, const Path& home) {
  std::vector<Path> folders{home / "assets"};
  const std::optional<Path> program = programFolder();
  if (!program) return folders;
  // A build has a link to the checkout's beside it. The second is where `cmake --install` puts them.
  for (const char* place : {"assets", "../share/echoes/assets"}) {
    if (!files.stamp(*program / place).exists()) continue;
    const Path found = files.followLinks(*program / place).lexically_normal();
    if (found != folders.front().lexically_normal()) folders.push_back(found);
  }
  return folders;
}

AssetIndex::AssetIndex(FileSystem& files, std::span<const Path> folders, std::span<const gfx::Slot> sprites)
    : files_(&files) {
  for (const Path& folder : folders) {
    for (const Path& entry : list(folder)) {
      const auto* const kind =
          std::ranges::find(kAssetKinds, plainAssetName(utf8Of(entry.filename())), &AssetKindInfo::folder);
      if (kind == kAssetKinds.end()) {
        warn(entry, "only the folders sprites, sounds and music are read here");
        continue;
      }
      const std::vector<std::string_view> slots = slotNamesOf(kind->kind, sprites);
      for (const Path& file : list(entry)) shelve(file, *kind, slots);
    }
  }
}

std::vector<Path> AssetIndex::list(const Path& folder) {
  try {
    if (!files_->stamp(folder).exists()) return {};
    std::vector<Path> entries = files_->list(folder);
    std::erase_if(entries, isLitter);
    return entries;
  } catch (const FileError& error) {
    warnings_.emplace_back(error.what());
    return {};
  }
}

void AssetIndex::shelve(const Path& file, const AssetKindInfo& kind,
                        std::span<const std::string_view> slots) {
  const std::string stem = plainAssetName(utf8Of(file.stem()));
  const auto slot = std::ranges::find(slots, stem, plainAssetName);
  if (slot == slots.end()) {
    warn(file, fmt::format("no {} has this name; the nearest is {}", kind.name,
                           fileOfAsset(kind.kind, content::nearestWord(stem, slots))));
    return;
  }
  if (std::ranges::count(kind.extensions, content::lowerCase(utf8Of(file.extension()))) == 0) {
    warn(file, kind.kind == AssetKind::Sprite ? "save it as a .png file" : "save it as a .wav or .ogg file");
    return;
  }
  std::vector<Path>& candidates = candidates_[{kind.kind, std::string(*slot)}];
  if (!candidates.empty() && candidates.back().parent_path() == file.parent_path()) {
    warn(file, utf8Of(candidates.back().filename()) + " is for the same slot, and comes first");
  }
  candidates.push_back(file);
}

bool AssetIndex::offer(AssetKind kind, std::string_view slot,
                       const std::function<void(std::string_view)>& use) {
  const auto found = candidates_.find({kind, std::string(slot)});
  if (found == candidates_.end()) return false;
  return std::ranges::any_of(found->second, [&](const Path& file) {
    try {
      // Reading a pipe would wait for ever.
      if (files_->stamp(file).kind == EntryKind::Special) throw platform::MediaError("it is not a file");
      use(files_->read(file, infoOf(kind).maxBytes));
      taken_[found->first] = file;
      return true;
    } catch (const FileError& error) {
      warnings_.emplace_back(error.what());
    } catch (const platform::MediaError& error) {
      warn(file, error.what());
    }
    return false;
  });
}

const Path* AssetIndex::sourceOf(AssetKind kind, std::string_view slot) const {
  const auto found = taken_.find({kind, std::string(slot)});
  return found == taken_.end() ? nullptr : &found->second;
}

void AssetIndex::warn(const Path& file, std::string_view fault) {
  warnings_.push_back(fmt::format("{} is not used: {}", utf8Of(file), fault));
}

}  // namespace echoes::storage
