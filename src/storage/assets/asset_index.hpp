#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gfx/slot.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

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
    {AssetKind::Music, "music", "music", {".wav", ".ogg"}, std::size_t{256} << 20U},
});

[[nodiscard]] constexpr const AssetKindInfo& infoOf(AssetKind kind) {
  return kAssetKinds[static_cast<std::size_t>(kind)];
}

/// Such as "sprites/spike.png".
[[nodiscard]] std::string fileOfAsset(AssetKind kind, std::string_view slot);

/// Where overrides are looked for: the player's own `assets`, and then the one beside the program.
[[nodiscard]] std::vector<Path> assetFolders(FileSystem& files, const Path& home);

/// The files in some asset folders, matched to slots by name. No fault in a file makes it throw: each is a
/// warning that names the file.
class AssetIndex {
 public:
  /// An earlier folder wins. `files` must outlive it.
  AssetIndex(FileSystem& files, std::span<const Path> folders, std::span<const gfx::Slot> sprites);

  /// Gives `use` the bytes of each file for a slot, until it takes one by not throwing
  /// `platform::MediaError`. False if it took none.
  bool offer(AssetKind kind, std::string_view slot, const std::function<void(std::string_view bytes)>& use);

  /// The file that was taken for a slot. Null if it is built in.
  [[nodiscard]] const Path* sourceOf(AssetKind kind, std::string_view slot) const;
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  using Key = std::pair<AssetKind, std::string>;

  [[nodiscard]] std::vector<Path> list(const Path& folder);
  void shelve(const Path& file, const AssetKindInfo& kind, std::span<const std::string_view> slots);
  void warn(const Path& file, std::string_view fault);

  FileSystem* files_;
  std::map<Key, std::vector<Path>> candidates_;
  std::map<Key, Path> taken_;
  std::vector<std::string> warnings_;
};

}  // namespace echoes::storage
