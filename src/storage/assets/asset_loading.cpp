#include "storage/assets/asset_loading.hpp"

#include <fmt/core.h>

#include <utility>

#include "platform/media/audio_file.hpp"
#include "sound/render.hpp"
#include "storage/assets/png_image.hpp"

namespace echoes::storage {
namespace {

gfx::Image sheetFor(const gfx::Slot& slot, std::string_view png) {
  gfx::Image sheet = imageOfPng(png);
  if (slot.fits(sheet.width(), sheet.height())) return sheet;
  const std::string more =
      slot.frames > 1 ? fmt::format(", or up to {} such frames side by side", slot.frames) : "";
  throw platform::MediaError(fmt::format("it is {} x {} pixels, and must be {} x {}{}", sheet.width(),
                                         sheet.height(), slot.width, slot.height, more));
}

template <typename SoundSlot>
void loadSound(AssetIndex& shelf, AssetKind kind, SoundSlot slot, int maxSeconds, sound::Mixer& mixer) {
  const bool replaced = shelf.offer(kind, sound::nameOf(slot), [&](std::string_view bytes) {
    mixer.replace(slot, platform::decodeAudio(bytes, sound::kSampleRate, maxSeconds));
  });
  if (!replaced) mixer.restore(slot);
}

}  // namespace

void loadSprites(AssetIndex& shelf, gfx::Art& art) {
  gfx::SpriteOverrides overrides;
  for (const gfx::Slot& slot : art.slots()) {
    shelf.offer(AssetKind::Sprite, slot.name, [&](std::string_view png) {
      gfx::Image sheet = sheetFor(slot, png);
      if (!slot.standsIn || sheet != slot.builtInSheet()) overrides[slot.name] = std::move(sheet);
    });
  }
  art.setOverrides(std::move(overrides));
}

void loadSounds(AssetIndex& shelf, sound::Mixer& mixer) {
  for (const sound::Effect effect : sound::kEffects)
    loadSound(shelf, AssetKind::Effect, effect, kLongestEffectSeconds, mixer);
  for (const sound::Music piece : sound::kPieces)
    loadSound(shelf, AssetKind::Music, piece, platform::kMaxAudioSeconds, mixer);
}

std::vector<std::string> loadOverrides(FileSystem& files, const Path& home, gfx::Art& art,
                                       sound::Mixer& mixer) {
  AssetIndex shelf(files, assetFolders(files, home), art.slots());
  loadSprites(shelf, art);
  loadSounds(shelf, mixer);
  return shelf.warnings();
}

std::vector<Asset> allAssets(const gfx::Art& art) {
  std::vector<Asset> assets;
  for (const gfx::Slot& slot : art.slots()) assets.push_back({AssetKind::Sprite, slot.name, &slot});
  for (const std::string_view name : sound::kEffectNames)
    assets.push_back({AssetKind::Effect, std::string(name)});
  for (const std::string_view name : sound::kPieceNames)
    assets.push_back({AssetKind::Music, std::string(name)});
  return assets;
}

std::string exportedFile(const Asset& asset) {
  if (asset.kind == AssetKind::Sprite) return pngOf(asset.sprite->builtInSheet());
  return platform::encodeWav(asset.kind == AssetKind::Effect
                                 ? sound::render(*sound::effectNamed(asset.name))
                                 : sound::render(*sound::pieceNamed(asset.name), kExportedMusicSeconds),
                             sound::kSampleRate);
}

}  // namespace echoes::storage
