#pragma once

#include <optional>
#include <string>

#include "content/problem.hpp"
#include "storage/files/file_system.hpp"
#include "storage/notices.hpp"

namespace echoes::storage {

/// Keeps other running copies from writing in the player's folder, which it makes if need be.
[[nodiscard]] std::unique_ptr<OpenFile> lockFolder(FileSystem& files, const Path& home);
/// A name that is free for a damaged file: `save.toml.damaged-1`.
[[nodiscard]] Path unusedDamagedPath(FileSystem& files, const Path& damaged);

/// A file that outlives crashes, full disks and other running copies. A spare copy stands beside it.
class BackedUpFile {
 public:
  struct Damage {
    content::Problem cause;
    /// A sound text with as much in it as could be read, if any could.
    std::optional<std::string> rest;
  };
  struct Kind {
    std::string_view name;
    int format;
    std::size_t maxBytes;
    std::optional<Damage> (*damageOf)(std::string_view text);
    /// What the player is told of a damaged one, with a good spare and without.
    Message restored;
    Message lost;
  };

  /// What is wrong with the file is added to `notices`.
  BackedUpFile(FileSystem& files, const Path& folder, Kind kind, Notices& notices);

  [[nodiscard]] const Path& path() const { return path_; }

  /// The last good text, if any. It sets a damaged file aside, and never throws.
  [[nodiscard]] std::optional<std::string> read() const;
  /// The spare's text, if the file itself has been deleted. It is then the only copy.
  [[nodiscard]] std::optional<std::string> readOrphanedSpare() const;

  // These need `lockFolder`, and throw `FileError`.
  /// As `read`, but throws if the file must not be replaced.
  [[nodiscard]] std::optional<std::string> readToChange() const;
  void write(const std::string& text) const;
  void writeSpare(const std::string& text) const;

 private:
  enum class State : std::uint8_t { Missing, Good, Damaged, Untouchable };
  struct Reading {
    State state = State::Missing;
    std::string text;
    Damage damage;
    /// Why it is untouchable.
    Notice notice;

    [[nodiscard]] std::optional<std::string> ifGood() const {
      return state == State::Good ? std::optional(text) : std::nullopt;
    }
  };

  [[nodiscard]] Reading inspect(const Path& path) const;
  /// Needs the lock. Afterwards the file is no longer damaged.
  [[nodiscard]] Reading repair() const;

  FileSystem* files_;
  Path path_;
  Path spare_;
  Kind kind_;
  Notices* notices_;
};

}  // namespace echoes::storage
