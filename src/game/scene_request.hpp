#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/level/level_file.hpp"
#include "content/profile/progress.hpp"
#include "platform/input/keys_and_buttons.hpp"
#include "storage/files/file_system.hpp"

/// What one scene asks of the next, as plain values. `openScene` turns each into its scene.
namespace echoes::game {

/// A level to play, and where it stands among others.
struct ChosenLevel {
  content::LevelFile file;
  /// What its progress and replays are kept under.
  std::string key;
  /// Its file, which is loaded again whenever it changes. Empty if it has none.
  storage::Path path;
  /// An index into the campaign's levels, if it is one of them.
  std::optional<std::size_t> campaignIndex;
  /// The rest of its pack, if it is from one of the player's own.
  std::vector<ChosenLevel> following;
};

/// How a scene takes the screen. A request with no `kTransition` replaces.
enum class Transition : std::uint8_t {
  /// Behind the curtain, in place of every open scene.
  Replaces,
  /// Behind the curtain. The scene that asked waits, unseen, until this one goes `Back`.
  Covers,
  /// At once. The nearest scene beneath that is no overlay stays in sight.
  Overlays,
};

enum class TitleRow : std::uint8_t { Continue, Levels, Replays, Options, Editor, ShareCode, Credits, Quit };

struct ToTitle {
  /// The row of its menu to point at. With none, it first asks for a press.
  std::optional<TitleRow> row;
};

/// What a level is being chosen for.
enum class SelectPurpose : std::uint8_t { Play, Watch, Edit };

struct ToLevelSelect {
  /// The key of the level to point at; empty for the one played last.
  std::string focus;
  SelectPurpose purpose = SelectPurpose::Play;
};

struct ToActCard {
  /// The campaign level whose act it shows, and which it goes on to.
  std::size_t campaignIndex = 0;
};

struct ToEnding {};

struct ToCredits {
  static constexpr Transition kTransition = Transition::Covers;
};

struct ToOptions {
  static constexpr Transition kTransition = Transition::Overlays;
};

struct ToReplay {
  static constexpr Transition kTransition = Transition::Covers;
  storage::Path file;
  /// What the file holds, if it has been read already.
  std::optional<std::string> text;
};

/// Asks for a share code, checks it, and plays its level.
struct ToShareCode {
  static constexpr Transition kTransition = Transition::Overlays;
  /// As it was pasted, if it already has been.
  std::string code;
};

struct ToEditor {
  /// It need not exist. Empty starts a new level in the player's folder.
  storage::Path file;
};

/// Plays a level that is being made, and keeps nothing. It goes back with a `TryOutEnd`.
struct ToTryOut {
  static constexpr Transition kTransition = Transition::Covers;
  content::LevelFile level;
  /// Where the player appears, if not on the start. Any cell of the map will do.
  std::optional<world::Cell> from;
  /// Played from the start for the maker to watch, until they take over with a key of their own.
  std::optional<content::Script> show;
  /// It goes back on this key, as on pause.
  platform::Scancode returnKey = platform::Scancode::None;
};

struct ToPlay {
  enum class Start : std::uint8_t {
    /// From the saved waystone, if there is one.
    Resume,
    Afresh,
    /// Afresh, against the player's fastest run.
    Race,
  };

  ChosenLevel level;
  Start start = Start::Resume;
};

/// It goes back with a `PlayChoice`.
struct ToPause {
  static constexpr Transition kTransition = Transition::Overlays;
  std::string levelName;
  std::string levelKey;
  /// Those that the player has asked for so far, of `hintCount`.
  std::vector<std::string> hints;
  int hintCount = 0;
  bool canShow = false;
  bool canSkip = false;
};

/// It goes back with a `PlayChoice`.
struct ToLevelClear {
  static constexpr Transition kTransition = Transition::Overlays;
  std::string levelName;
  std::string levelKey;
  std::optional<int> par;
  content::Record run;
  content::Bests bests;
  /// Nothing if the level has no ember.
  std::optional<bool> ember;
  /// Whether anything comes after this level.
  bool leadsOn = false;
  /// The player's fastest run, if it is kept.
  std::optional<ToReplay> replay;
};

enum class PlayChoice : std::uint8_t { Resume, Pause, Respawn, Restart, Race, Hint, ShowMe, Skip, Next };

struct TryOutEnd {
  /// The maker's own keys, if they cleared it from the start with no assist that changes the rules.
  std::optional<content::Script> clear;
  /// Where the player was last.
  world::Cell cell;
};

using Reply = std::variant<std::monostate, PlayChoice, TryOutEnd>;

/// To the scene that opened this one or, if there is none, to the title.
struct Back {
  Reply reply;
};

struct Quit {};

using Request = std::variant<ToTitle, ToLevelSelect, ToActCard, ToEnding, ToCredits, ToOptions, ToReplay,
                             ToShareCode, ToEditor, ToTryOut, ToPlay, ToPause, ToLevelClear, Back, Quit>;

}  // namespace echoes::game
