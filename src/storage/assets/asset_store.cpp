#include "storage/assets/asset_store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/translation.hpp"
#include "content/text.hpp"
#include "platform/media/wav.hpp"
#include "platform/media/whole_sound.hpp"
#include "sound/render.hpp"
#include "storage/assets/asset_warnings.hpp"
#include "storage/assets/music_feeder.hpp"
#include "storage/assets/png_image.hpp"
#include "storage/assets/sound_file.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::storage {
namespace {

/// Letter case does not matter in a name, nor does the choice of `-`, `_` or a space.
std::string plainAssetName(std::string_view name) {
  std::string plain = content::lowerCase(name);
  std::ranges::replace_if(plain, [](char letter) { return letter == '-' || letter == ' '; }, '_');
  return plain;
}

/// Notes, what file managers and editors leave about, and what a restore has kept beside a file.
bool isLitter(const Path& path) {
  const std::string name = content::lowerCase(utf8Of(path.filename()));
  return name.starts_with('.') || name.ends_with('~') || name.ends_with(".md") || name.ends_with(".txt") ||
         name == "thumbs.db" || name == "desktop.ini" || name == "__macosx" ||
         name.find(".copy-") != std::string::npos;
}

std::string noSuchSlot(AssetKind kind, std::optional<std::string_view> nearest) {
  if (!nearest) return tr("nothing has this name; 'echoes assets' lists the names");
  constexpr std::array kReasons{msg("no sprite has this name; the nearest is {file}"),
                                msg("no effect has this name; the nearest is {file}"),
                                msg("no music has this name; the nearest is {file}")};
  return tr(kReasons.at(static_cast<std::size_t>(kind)), {{"file", fileOfAsset(kind, *nearest)}});
}

/// The files in the asset folders, matched to slots by name. What comes of each is added to `loaded`.
class AssetIndex {
 public:
  AssetIndex(FileSystem& files, std::span<const Asset> assets, LoadedAssets& loaded)
      : files_(&files), loaded_(&loaded) {
    for (const Path& folder : loaded.folders) {
      if (!files.exists(folder)) continue;
      for (const Path& entry : list(folder)) addFolder(entry, assets);
    }
  }

  /// Gives `use` each file for a slot, until it takes one by throwing neither `FileError` nor
  /// `platform::MediaError`. False if it took none.
  bool offer(AssetKind kind, std::string_view slot, const std::function<void(const Path&)>& use) {
    const std::string name = fileOfAsset(kind, slot);
    return std::ranges::any_of(candidates_[name], [&](const Path& file) {
      try {
        use(file);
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

  void warnOfFlaws(const Path& file, const platform::AudioFacts& facts) {
    for (const std::string& flaw : facts.flaws) loaded_->warnings.push_back(flawWarning(file, flaw));
  }

 private:
  std::vector<Path> list(const Path& folder) {
    try {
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
      warn(file, noSuchSlot(kind.kind, content::nearWord(stem, slots)));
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
    loaded_->warnings.push_back(notUsedWarning(file, reason));
  }

  FileSystem* files_;
  LoadedAssets* loaded_;
  /// By `fileOfAsset`.
  std::map<std::string, std::vector<Path>> candidates_;
};

/// The size is checked before anything is decoded, so all the sheets together take no more than the built-in
/// ones.
gfx::Image sheetFor(const gfx::Slot& slot, std::string_view png) {
  const platform::PictureSize size = platform::sizeOfPng(png);
  if (slot.fits(size.width, size.height)) return imageOfPng(png);
  const base::Blanks sizes{{"size", fmt::format("{} x {}", size.width, size.height)},
                           {"frame", fmt::format("{} x {}", slot.width, slot.height)}};
  throw platform::MediaError(
      slot.frames == 1
          ? tr("it is {size} pixels, and must be {frame}", sizes)
          : trn("it is {size} pixels, and must be {frame}, or up to {count} such frame side by side",
                "it is {size} pixels, and must be {frame}, or up to {count} such frames side by side",
                slot.frames, sizes));
}

void loadSprites(FileSystem& files, AssetIndex& index, gfx::Art& art) {
  gfx::SpriteOverrides overrides;
  for (const gfx::Slot& slot : art.slots()) {
    index.offer(AssetKind::Sprite, slot.name, [&](const Path& file) {
      gfx::Image sheet = sheetFor(slot, files.read(file, infoOf(AssetKind::Sprite).maxBytes));
      if (!slot.standsIn || sheet != slot.builtInSheet()) overrides[slot.name] = std::move(sheet);
    });
  }
  art.setOverrides(std::move(overrides));
}

void loadEffects(FileSystem& files, AssetIndex& index, sound::Mixer& mixer) {
  for (const sound::Effect effect : sound::kEffects) {
    const bool replaced = index.offer(AssetKind::Effect, nameOf(effect), [&](const Path& file) {
      const auto decoder = openSoundFile(files, file, infoOf(AssetKind::Effect).maxBytes);
      mixer.replace(effect, platform::decodeWholeSound(*decoder, sound::kSampleRate, kLongestEffectSeconds));
      index.warnOfFlaws(file, decoder->facts());
    });
    if (!replaced) mixer.restore(effect);
  }
}

/// The pieces and the ambiences, which are read as they play.
std::vector<MusicTrack> openMusic(FileSystem& files, AssetIndex& index, sound::Mixer& mixer) {
  std::vector<MusicTrack> tracks;
  const auto open = [&](auto slot) {
    const bool replaced = index.offer(AssetKind::Music, nameOf(slot), [&](const Path& file) {
      const MusicTrack& track =
          tracks.emplace_back(file, openSoundFile(files, file, infoOf(AssetKind::Music).maxBytes));
      mixer.replace(slot, track.stream);
      index.warnOfFlaws(file, track.piece.facts());
    });
    if (!replaced) mixer.restore(slot);
  };
  std::ranges::for_each(sound::kPieces, open);
  std::ranges::for_each(sound::kAmbiences, open);
  return tracks;
}

sound::Samples builtInSound(const Asset& asset) {
  constexpr int kMusicSeconds = 30;
  if (asset.kind == AssetKind::Effect) return sound::render(*sound::effectNamed(asset.name));
  for (const sound::Ambience ambience : sound::kAmbiences) {
    if (nameOf(ambience) == asset.name) return sound::render(ambience, kMusicSeconds);
  }
  return sound::render(*sound::pieceNamed(asset.name), kMusicSeconds);
}

}  // namespace

std::vector<Asset> allAssets(const gfx::Art& art) {
  std::vector<Asset> assets;
  for (const gfx::Slot& slot : art.slots()) assets.push_back({AssetKind::Sprite, slot.name, &slot});
  for (const std::string_view name : sound::kEffectNames)
    assets.push_back({AssetKind::Effect, std::string(name)});
  for (const std::string_view name : sound::kPieceNames)
    assets.push_back({AssetKind::Music, std::string(name)});
  for (const sound::Ambience ambience : sound::kAmbiences)
    assets.push_back({AssetKind::Music, nameOf(ambience)});
  return assets;
}

std::string fileOfAsset(AssetKind kind, std::string_view slot) {
  return fmt::format("{}/{}{}", infoOf(kind).folder, slot, infoOf(kind).extensions.front());
}

std::string exportedFile(const Asset& asset) {
  if (asset.kind == AssetKind::Sprite) return pngOf(asset.sprite->builtInSheet());
  return platform::encodeWav(builtInSound(asset), sound::kSampleRate);
}

std::string zipOfBuiltInSprites() {
  const gfx::Art art;
  std::vector<NamedFile> files;
  for (const Asset& asset : allAssets(art)) {
    if (asset.kind == AssetKind::Sprite)
      files.push_back({fileOfAsset(asset.kind, asset.name), exportedFile(asset)});
  }
  return zipOf(files);
}

std::string placeOfAsset(const gfx::Art& art, const NamedFile& file) {
  const Path name = pathFromUtf8(file.name);
  const std::string stem = plainAssetName(utf8Of(name.stem()));
  const std::string extension = content::lowerCase(utf8Of(name.extension()));
  const std::vector<Asset> assets = allAssets(art);
  std::vector<std::string_view> others;
  for (const Asset& asset : assets) {
    const AssetKindInfo& kind = infoOf(asset.kind);
    if (std::ranges::count(kind.extensions, extension) == 0) continue;
    others.emplace_back(asset.name);
    if (plainAssetName(asset.name) != stem) continue;
    if (asset.sprite != nullptr) static_cast<void>(sheetFor(*asset.sprite, file.bytes));
    return fmt::format("{}/{}{}", kind.folder, asset.name, extension);
  }
  if (others.empty()) throw platform::MediaError(tr("art is a .png file, and sound a .wav or .ogg file"));
  if (const std::optional<std::string_view> near = content::nearWord(stem, others))
    throw platform::MediaError(
        tr("name it after what it replaces; the nearest is {name}", {{"name", *near}}));
  throw platform::MediaError(tr("name it after what it replaces, as in spike.png"));
}

AssetStore::AssetStore(FileSystem& files, const Path& home, std::optional<Path> program,
                       base::Scheduler::Mode mode)
    : files_(&files), own_(home / kAssetFolder), program_(std::move(program)), mode_(mode) {}

AssetStore::~AssetStore() = default;

LoadedAssets AssetStore::load(gfx::Art& art, sound::Mixer* mixer, const PackLook& look) {
  art.setTints(look.tints);
  LoadedAssets loaded{folders(look.pack)};
  AssetIndex index(*files_, allAssets(art), loaded);
  loadSprites(*files_, index, art);
  if (mixer == nullptr) return loaded;
  loadEffects(*files_, index, *mixer);
  std::vector<MusicTrack> tracks = openMusic(*files_, index, *mixer);
  music_ = tracks.empty() ? nullptr : std::make_unique<MusicFeeder>(std::move(tracks), mode_);
  return loaded;
}

std::vector<std::string> AssetStore::update() {
  return music_ ? music_->update() : std::vector<std::string>{};
}

std::vector<Path> AssetStore::folders(const Path& pack) const {
  std::vector<Path> found{own_};
  if (!pack.empty()) found.insert(found.begin(), pack / kAssetFolder);
  // A build has a link to the checkout's beside it. The second is where `cmake --install` puts them.
  for (const char* place : {"assets", "../share/echoes/assets"}) {
    if (!program_ || !files_->exists(*program_ / place)) continue;
    const Path real = files_->resolve(*program_ / place);
    if (real != own_.lexically_normal()) found.push_back(real);
  }
  return found;
}

}  // namespace echoes::storage
