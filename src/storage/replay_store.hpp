#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "content/replay/replay.hpp"
#include "storage/files/file_system.hpp"
#include "storage/notice.hpp"

namespace echoes::storage {

enum class StoredReplay : std::uint8_t { First, Fastest, FewestCasts };
inline constexpr std::array kKeptReplays{StoredReplay::First, StoredReplay::Fastest,
                                         StoredReplay::FewestCasts};

[[nodiscard]] inline Path replaysFolder(const Path& home) { return home / "replays"; }

/// The `replays/` folder: three clears of each level, by the key that its progress goes by. It never throws.
class ReplayStore {
 public:
  /// `files` must outlive it.
  ReplayStore(FileSystem& files, Path home);

  /// Call at the moment of a clear. It takes each place that is empty, that it beats, or, but for the first,
  /// whose replay is of another version of the map. Returns what went wrong.
  [[nodiscard]] Notices keep(std::string_view key, const content::Replay& clear);

  /// Nothing if there is none that can be read. Compare its grid with the level's before racing it.
  [[nodiscard]] std::optional<content::Replay> find(std::string_view key, StoredReplay which) const;
  [[nodiscard]] Path pathOf(std::string_view key, StoredReplay which) const;

 private:
  /// Sets a damaged file aside.
  [[nodiscard]] bool makeWay(const Path& path, StoredReplay which, const content::Replay& clear);

  FileSystem* files_;
  Path home_;
};

}  // namespace echoes::storage
