#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "content/replay/replay.hpp"
#include "storage/backed_up_file.hpp"

namespace echoes::storage {

enum class StoredReplay : std::uint8_t { First, Fastest, FewestCasts };
inline constexpr std::array kKeptReplays{StoredReplay::First, StoredReplay::Fastest,
                                         StoredReplay::FewestCasts};

/// The `replays/` folder: three clears of each level, by the key that its progress goes by.
class ReplayStore {
 public:
  /// `files` must outlive it.
  ReplayStore(FileSystem& files, Path home) : files_(&files), home_(std::move(home)) {}

  /// Call at the moment of a clear. It takes each place that is empty, that it beats, or, but for the first,
  /// whose replay is of another version of the map. Returns what went wrong.
  [[nodiscard]] Notices keep(std::string_view key, const content::Replay& clear);

  /// Nothing if there is none that can be read.
  [[nodiscard]] std::optional<content::Replay> find(std::string_view key, StoredReplay which) const;
  /// The fastest clear, if it is of this very map.
  [[nodiscard]] std::optional<content::Replay> toRace(std::string_view key, const world::TileGrid& map) const;
  /// Nothing if there is no such file.
  [[nodiscard]] std::optional<Path> fileOf(std::string_view key, StoredReplay which) const;

  /// Every replay in the folder, whoever put it there. Throws `FileError`.
  [[nodiscard]] std::vector<Path> list() const;
  /// A replay anywhere. A file that cannot be read is a problem like any other.
  [[nodiscard]] content::Parsed<content::Replay> read(const Path& file) const;

 private:
  [[nodiscard]] Path folder() const { return home_ / "replays"; }
  [[nodiscard]] Path pathOf(std::string_view key, StoredReplay which) const;
  /// Whether the clear is to replace what is there. It sets a damaged file aside.
  [[nodiscard]] bool takesPlace(const Path& path, StoredReplay which, const content::Replay& clear);

  FileSystem* files_;
  Path home_;
};

}  // namespace echoes::storage
