#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "content/replay/replay.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

enum class StoredReplay : std::uint8_t { First, Fastest, FewestCasts };
inline constexpr std::array kKeptReplays{StoredReplay::First, StoredReplay::Fastest,
                                         StoredReplay::FewestCasts};

/// Whether a later clear of the same map takes this place from the one that has it.
[[nodiscard]] bool takesPlace(const content::Replay& later, const content::Replay& kept, StoredReplay which);

/// What a level's replays are named after. A campaign id stands as it is. Any other key is cut down to what
/// every file system takes, and its hash keeps apart those that then look alike.
[[nodiscard]] std::string replayStemOf(std::string_view key);

struct ReplayPlace {
  std::string stem;
  StoredReplay which = StoredReplay::First;
  bool erased = false;
};
/// Of a name such as "replays/wake.first.toml". Nothing if the game would keep no replay under it.
[[nodiscard]] std::optional<ReplayPlace> replayPlaceOf(std::string_view name);

struct KeptReplay {
  content::Replay replay;
  /// Empty if it is not yet written.
  Path file;
};

/// The `replays/` folder: three clears of each map of each level. Those of the map that was cleared last
/// stand in the folder itself, and the others in `earlier/`. A replay gives way only to a better one.
class ReplayStore {
 public:
  /// `files` must outlive it.
  ReplayStore(FileSystem& files, const Path& home) : files_(&files), folder_(home / "replays") {}

  /// Nothing if there is none that can be read. `kUnknownMap` asks for that of the map cleared last.
  [[nodiscard]] std::optional<KeptReplay> find(std::string_view key, content::MapHash map,
                                               StoredReplay which) const;
  /// Whether the level has replays in `erased/`, and none here.
  [[nodiscard]] bool hasOnlyErased(std::string_view key) const;
  /// Every replay in the folder itself, whoever put it there. Throws `FileError`.
  [[nodiscard]] std::vector<Path> list() const;
  /// A replay anywhere. A file that cannot be read is a problem like any other.
  [[nodiscard]] content::Parsed<content::Replay> read(const Path& file) const;

  // These need `lockFolder`, and throw `FileError`. Each may be done again after it has failed part way.
  /// The clear takes each place that is empty or that it beats.
  void keep(std::string_view key, const content::Replay& clear) const;
  /// One from another folder takes that place for its map, if it is empty or the clear beats it. The map that
  /// was cleared last here stays so. Returns whether it did.
  [[nodiscard]] bool offer(std::string_view key, const ReplayPlace& place,
                           const content::Replay& clear) const;
  /// Moves a level's replays into `erased/`.
  void erase(std::string_view key) const;
  void restore(std::string_view key) const;

 private:
  [[nodiscard]] Path erasedFolder() const { return folder_ / "erased"; }
  /// Nothing if there is none. It sets aside whatever is there and is no replay that this release can play.
  [[nodiscard]] std::optional<content::Replay> readToChange(const Path& file) const;
  void place(const Path& folder, std::string_view key, StoredReplay which,
             const content::Replay& clear) const;
  void moveAll(std::string_view key, const Path& from, const Path& to) const;

  FileSystem* files_;
  Path folder_;
};

}  // namespace echoes::storage
