#pragma once

#include <array>
#include <map>

#include "base/scheduler.hpp"
#include "gfx/art.hpp"
#include "sound/mixer.hpp"
#include "storage/files/file_system.hpp"
#include "storage/pack_look.hpp"
#include "storage/transfer/named_file.hpp"

namespace echoes::storage {

class MusicFeeder;

inline constexpr int kLongestEffectSeconds = 20;

enum class AssetKind : std::uint8_t { Sprite, Effect, Music };

struct AssetKindInfo {
  AssetKind kind;
  std::string_view name;
  std::string_view folder;
  /// The first is what an export writes.
  std::array<std::string_view, 2> extensions;
  std::size_t maxBytes;
};

inline constexpr auto kAssetKinds = std::to_array<AssetKindInfo>({
    {AssetKind::Sprite, "sprite", "sprites", {".png", ".png"}, std::size_t{16} << 20U},
    {AssetKind::Effect, "effect", "sounds", {".wav", ".ogg"}, std::size_t{32} << 20U},
    {AssetKind::Music, "music", "music", {".wav", ".ogg"}, std::size_t{2000} << 20U},
});

[[nodiscard]] constexpr const AssetKindInfo& infoOf(AssetKind kind) {
  return kAssetKinds[static_cast<std::size_t>(kind)];
}

/// Something that a file can replace.
struct Asset {
  AssetKind kind;
  std::string name;
  /// Null for a sound.
  const gfx::Slot* sprite = nullptr;
};

/// Sprites, effects and then music. They point into `art`.
[[nodiscard]] std::vector<Asset> allAssets(const gfx::Art& art);
/// Such as "sprites/spike.png".
[[nodiscard]] std::string fileOfAsset(AssetKind kind, std::string_view slot);
/// The built-in look or sound, as the bytes of that file.
[[nodiscard]] std::string exportedFile(const Asset& asset);
/// Each under its `fileOfAsset`, to draw over.
[[nodiscard]] std::string zipOfBuiltInSprites();

inline constexpr std::string_view kAssetFolder = "assets";

/// Where a file belongs in an `assets` folder, by its name: "Spike.PNG" gives "sprites/spike.png". It throws
/// `platform::MediaError` if nothing has that name, or a picture does not fit its slot.
[[nodiscard]] std::string placeOfAsset(const gfx::Art& art, const NamedFile& file);

struct LoadedAssets {
  /// Where they were looked for. An earlier one wins.
  std::vector<Path> folders;
  /// By `fileOfAsset`, the file that was taken for each slot that is not built in.
  std::map<std::string, Path> sources;
  /// Each names a file that was not used, or that plays with a flaw.
  std::vector<std::string> warnings;
};

/// The art and sound that replace the built-in ones: a pack's `assets/`, the player's, and that beside the
/// program.
class AssetStore {
 public:
  /// `files` must outlive it. Music is read from them as it plays, where `mode` says.
  AssetStore(FileSystem& files, const Path& home, std::optional<Path> program = programFolder(),
             base::Scheduler::Mode mode = base::Scheduler::Mode::BetweenFrames);
  AssetStore(const AssetStore&) = delete;
  AssetStore& operator=(const AssetStore&) = delete;
  ~AssetStore();

  /// Replaces what was loaded before, so a slot whose file has gone is built in again. With no mixer, no
  /// sound is read. No fault in a file makes it throw.
  [[nodiscard]] LoadedAssets load(gfx::Art& art, sound::Mixer* mixer = nullptr, const PackLook& look = {});
  /// Call once a frame, to keep music files playing. Returns warnings of what has been found in them since.
  [[nodiscard]] std::vector<std::string> update();

 private:
  [[nodiscard]] std::vector<Path> folders(const Path& pack) const;

  FileSystem* files_;
  Path own_;
  std::optional<Path> program_;
  base::Scheduler::Mode mode_;
  /// Null while no piece comes from a file.
  std::unique_ptr<MusicFeeder> music_;
};

}  // namespace echoes::storage
