#pragma once

#include <span>
#include <vector>

#include "content/level/pack.hpp"
#include "storage/files/file_system.hpp"
#include "storage/transfer/named_file.hpp"

/// A pack as it travels. Failures throw `TransferError`.
namespace echoes::storage {

/// Levels, acts, notes, art, sound and translations. No other kind of file comes in or goes out.
struct PackFiles {
  /// The name of its own folder.
  std::string folder;
  /// By their names from that folder.
  std::vector<NamedFile> files;

  /// Its paths begin with `root`.
  [[nodiscard]] content::Pack parse(const std::string& root) const;
};

/// Whether a file of this name, from a pack's own folder, is one of `PackFiles`.
[[nodiscard]] bool travelsWithPack(std::string_view name);

/// Tells the files of a zip that is a pack from those of a backup, by their names alone.
[[nodiscard]] bool holdsPack(std::span<const NamedFile> files);
/// False too if the zip would be refused.
[[nodiscard]] bool isPackZip(std::shared_ptr<const std::string> zip);
/// The pack may be in any run of folders. If it is in none, it takes the zip's name. It must have a level
/// that can be played.
[[nodiscard]] PackFiles packIn(std::vector<NamedFile> files, std::string_view zipName);

/// It must be within the limits of a zip.
[[nodiscard]] PackFiles gatherPack(FileSystem& files, const Path& folder);
[[nodiscard]] std::string zipOf(PackFiles pack);

}  // namespace echoes::storage
