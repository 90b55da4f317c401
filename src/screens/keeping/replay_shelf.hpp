#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "content/replay.hpp"
#include "platform/files/file_system.hpp"
#include "screens/keeping/notice.hpp"

namespace echoes::screens {

enum class KeptReplay : std::uint8_t { First, Fastest, FewestCasts };
inline constexpr std::array kKeptReplays{KeptReplay::First, KeptReplay::Fastest, KeptReplay::FewestCasts};

[[nodiscard]] inline platform::Path replaysFolder(const platform::Path& home) { return home / "replays"; }

/// The `replays/` folder: three clears of each level, by the key that its progress goes by. It never throws.
class ReplayShelf {
 public:
  /// `files` must outlive it.
  ReplayShelf(platform::FileSystem& files, platform::Path home);

  /// Call at the moment of a clear. It takes each place that is empty, that it beats, or, but for the first,
  /// whose replay is of another version of the map. Returns what went wrong.
  [[nodiscard]] Notices keep(std::string_view key, const content::Replay& clear);

  /// Nothing if there is none that can be read. Compare its grid with the level's before racing it.
  [[nodiscard]] std::optional<content::Replay> find(std::string_view key, KeptReplay which) const;
  [[nodiscard]] platform::Path pathOf(std::string_view key, KeptReplay which) const;

 private:
  /// Sets a damaged file aside.
  [[nodiscard]] bool makeWay(const platform::Path& path, KeptReplay which, const content::Replay& clear);

  platform::FileSystem* files_;
  platform::Path home_;
};

}  // namespace echoes::screens
