#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/translation.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// Something about the player's files that they should be told. The game plays on after each.
struct Notice {
  Message headline;
  /// A line that names the file and the cause.
  std::string detail;

  bool operator==(const Notice&) const = default;
};
using Notices = std::vector<Notice>;

inline constexpr Message kCannotSave =
    msg("Your progress cannot be saved. You can play on, and the game will keep trying.");

/// Keeps other running copies from writing in the player's folder.
[[nodiscard]] std::unique_ptr<OpenFile> lockFolder(FileSystem& files, const Path& home);
/// A name that is free for a damaged file: `save.toml.damaged-1`.
[[nodiscard]] Path unusedDamagedPath(FileSystem& files, const Path& damaged);

/// A file that outlives crashes, full disks and other running copies. A spare copy stands beside it.
class BackedUpFile {
 public:
  struct Kind {
    std::string_view name;
    int format;
    std::size_t maxBytes;
    bool (*isWhole)(std::string_view text);
    /// What the player is told of a damaged one, with a good spare and without.
    Message restored;
    Message lost;
  };
  using Change = std::function<std::string(const std::optional<std::string>&)>;

  /// What goes wrong is added to `notices`.
  BackedUpFile(FileSystem& files, const Path& folder, Kind kind, Notices& notices);

  /// The last good text, if any. It sets a damaged file aside.
  [[nodiscard]] std::optional<std::string> read();
  /// Replaces the last good text with what `change` makes of it, with other copies kept out meanwhile.
  bool update(const Change& change);

 private:
  enum class State : std::uint8_t { Missing, Good, Damaged, Untouchable };
  struct Reading {
    State state = State::Missing;
    std::string text;
    /// Why it is untouchable.
    Notice notice;
  };

  [[nodiscard]] Reading inspect(const Path& path) const;
  /// Needs the lock. Afterwards the file is no longer damaged.
  [[nodiscard]] Reading repair();
  void writeSpare(const std::string& text);

  FileSystem* files_;
  Path path_;
  Path spare_;
  Kind kind_;
  Notices* notices_;
};

}  // namespace echoes::storage
