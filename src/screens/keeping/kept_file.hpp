#pragma once

#include <functional>
#include <optional>
#include <string>

#include "platform/files/file_system.hpp"
#include "screens/keeping/notice.hpp"

namespace echoes::screens {

/// Keeps other running copies from writing in the player's folder.
[[nodiscard]] std::unique_ptr<platform::FileLock> lockFolder(platform::FileSystem& files,
                                                             const platform::Path& home);
/// A name that is free for a damaged file: `save.toml.damaged-1`.
[[nodiscard]] platform::Path placeAside(platform::FileSystem& files, const platform::Path& damaged);

/// A file that outlives crashes, full disks and other running copies. A spare copy stands beside it.
class KeptFile {
 public:
  struct Kind {
    std::string_view name;
    int format;
    std::size_t maxBytes;
    bool (*isWhole)(std::string_view text);
    Notice::Kind restored;
    Notice::Kind lost;
  };
  using Change = std::function<std::string(const std::optional<std::string>&)>;

  /// What goes wrong is added to `notices`.
  KeptFile(platform::FileSystem& files, const platform::Path& folder, Kind kind, Notices& notices);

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

  [[nodiscard]] Reading inspect(const platform::Path& path) const;
  /// Needs the lock. Afterwards the file is no longer damaged.
  [[nodiscard]] Reading mend();
  /// Returns whether the spare is now this text.
  bool writeSpare(const std::string& text);

  platform::FileSystem* files_;
  platform::Path path_;
  platform::Path spare_;
  Kind kind_;
  Notices* notices_;
};

}  // namespace echoes::screens
