#include "storage/assets/asset_store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/translation.hpp"
#include "content/text.hpp"
#include "platform/media/audio_file.hpp"
#include "sound/render.hpp"
#include "storage/assets/png_image.hpp"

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

std::string noSuchSlot(AssetKind kind, const std::string& nearest) {
  constexpr std::array kReasons{msg("no sprite has this name; the nearest is {file}"),
                                msg("no effect has this name; the nearest is {file}"),
                                msg("no music has this name; the nearest is {file}")};
  return tr(kReasons.at(static_cast<std::size_t>(kind)), {{"file", nearest}});
}

/// The files in the asset folders, matched to slots by name. What comes of each is added to `loaded`.
class AssetIndex {
 public:
  AssetIndex(FileSystem& files, std::span<const Asset> assets, LoadedAssets& loaded)
      : files_(&files), loaded_(&loaded) {
    for (const Path& folder : loaded.folders) {
      for (const Path& entry : list(folder)) addFolder(entry, assets);
    }
  }

  /// Gives `use` the bytes of each file for a slot, until it takes one by not throwing
  /// `platform::MediaError`. False if it took none.
  bool offer(AssetKind kind, std::string_view slot, const std::function<void(std::string_view)>& use) {
    const std::string name = fileOfAsset(kind, slot);
    return std::ranges::any_of(candidates_[name], [&](const Path& file) {
      try {
        use(files_->read(file, infoOf(kind).maxBytes));
        loaded_->sources[name] = file;
        return true;
      } catch (const FileError& error) {
        loaded_->warnings.emplace_back(error.what());
      } catch (const platform::MediaError& error) {
        warn(file, error.what());
      }
      return false;
    });
  }

 private:
  std::vector<Path> list(const Path& folder) {
    try {
      if (!files_->exists(folder)) return {};
      std::vector<Path> entries = files_->list(folder);
      std::erase_if(entries, isLitter);
      return entries;
    } catch (const FileError& error) {
      loaded_->warnings.emplace_back(error.what());
      return {};
    }
  }

  void addFolder(const Path& folder, std::span<const Asset> assets) {
    const auto* const kind =
        std::ranges::find(kAssetKinds, plainAssetName(utf8Of(folder.filename())), &AssetKindInfo::folder);
    if (kind == kAssetKinds.end()) {
      warn(folder, tr("only the folders sprites, sounds and music are read here"));
      return;
    }
    std::vector<std::string_view> slots;
    for (const Asset& asset : assets) {
      if (asset.kind == kind->kind) slots.emplace_back(asset.name);
    }
    for (const Path& file : list(folder)) addFile(file, *kind, slots);
  }

  void addFile(const Path& file, const AssetKindInfo& kind, std::span<const std::string_view> slots) {
    const std::string stem = plainAssetName(utf8Of(file.stem()));
    const auto slot = std::ranges::find(slots, stem, plainAssetName);
    if (slot == slots.end()) {
      warn(file, noSuchSlot(kind.kind, fileOfAsset(kind.kind, content::nearestWord(stem, slots))));
    } else if (std::ranges::count(kind.extensions, content::lowerCase(utf8Of(file.extension()))) == 0) {
      warn(file, kind.kind == AssetKind::Sprite ? tr("save it as a .png file")
                                                : tr("save it as a .wav or .ogg file"));
    } else {
      std::vector<Path>& earlier = candidates_[fileOfAsset(kind.kind, *slot)];
      if (!earlier.empty() && earlier.back().parent_path() == file.parent_path())
        warn(file, tr("{file} is for the same slot, and comes first",
                      {{"file", utf8Of(earlier.back().filename())}}));
      earlier.push_back(file);
    }
  }

  void warn(const Path& file, std::string_view reason) {
    loaded_->warnings.push_back(
        tr("{file} is not used: {reason}", {{"file", utf8Of(file)}, {"reason", reason}}));
  }

  FileSystem* files_;
  LoadedAssets* loaded_;
  /// By `fileOfAsset`.
  std::map<std::string, std::vector<Path>> candidates_;
};

gfx::Image sheetFor(const gfx::Slot& slot, std::string_view png) {
  gfx::Image sheet = imageOfPng(png);
  if (slot.fits(sheet.width(), sheet.height())) return sheet;
  const base::Blanks sizes{{"size", fmt::format("{} x {}", sheet.width(), sheet.height())},
                           {"frame", fmt::format("{} x {}", slot.width, slot.height)}};
  throw platform::MediaError(
      slot.frames == 1
          ? tr("it is {size} pixels, and must be {frame}", sizes)
          : trn("it is {size} pixels, and must be {frame}, or up to {count} such frame side by side",
                "it is {size} pixels, and must be {frame}, or up to {count} such frames side by side",
                slot.frames, sizes));
}

void loadSprites(AssetIndex& index, gfx::Art& art) {
  gfx::SpriteOverrides overrides;
  for (const gfx::Slot& slot : art.slots()) {
    index.offer(AssetKind::Sprite, slot.name, [&](std::string_view png) {
      gfx::Image sheet = sheetFor(slot, png);
      if (!slot.standsIn || sheet != slot.builtInSheet()) overrides[slot.name] = std::move(sheet);
    });
  }
  art.setOverrides(std::move(overrides));
}

void loadSounds(AssetIndex& index, sound::Mixer& mixer) {
  const auto load = [&](AssetKind kind, auto slot, int maxSeconds) {
    const bool replaced = index.offer(kind, sound::nameOf(slot), [&](std::string_view bytes) {
      mixer.replace(slot, platform::decodeAudio(bytes, sound::kSampleRate, maxSeconds));
    });
    if (!replaced) mixer.restore(slot);
  };
  for (const sound::Effect effect : sound::kEffects) load(AssetKind::Effect, effect, kLongestEffectSeconds);
  for (const sound::Music piece : sound::kPieces) load(AssetKind::Music, piece, platform::kMaxAudioSeconds);
}

}  // namespace

std::vector<Asset> allAssets(const gfx::Art& art) {
  std::vector<Asset> assets;
  for (const gfx::Slot& slot : art.slots()) assets.push_back({AssetKind::Sprite, slot.name, &slot});
  for (const std::string_view name : sound::kEffectNames)
    assets.push_back({AssetKind::Effect, std::string(name)});
  for (const std::string_view name : sound::kPieceNames)
    assets.push_back({AssetKind::Music, std::string(name)});
  return assets;
}

std::string fileOfAsset(AssetKind kind, std::string_view slot) {
  return fmt::format("{}/{}{}", infoOf(kind).folder, slot, infoOf(kind).extensions.front());
}

std::string exportedFile(const Asset& asset) {
  constexpr int kMusicSeconds = 30;
  if (asset.kind == AssetKind::Sprite) return pngOf(asset.sprite->builtInSheet());
  return platform::encodeWav(asset.kind == AssetKind::Effect
                                 ? sound::render(*sound::effectNamed(asset.name))
                                 : sound::render(*sound::pieceNamed(asset.name), kMusicSeconds),
                             sound::kSampleRate);
}

LoadedAssets AssetStore::load(gfx::Art& art, sound::Mixer* mixer) const {
  LoadedAssets loaded{folders()};
  AssetIndex index(*files_, allAssets(art), loaded);
  loadSprites(index, art);
  if (mixer) loadSounds(index, *mixer);
  return loaded;
}

std::vector<Path> AssetStore::folders() const {
  std::vector<Path> found{own_};
  // A build has a link to the checkout's beside it. The second is where `cmake --install` puts them.
  for (const char* place : {"assets", "../share/echoes/assets"}) {
    if (!program_ || !files_->exists(*program_ / place)) continue;
    const Path real = files_->resolve(*program_ / place);
    if (real != own_.lexically_normal()) found.push_back(real);
  }
  return found;
}

}  // namespace echoes::storage
