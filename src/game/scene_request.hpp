#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/language/pack_words.hpp"
#include "content/level/level_file.hpp"
#include "content/replay/replay.hpp"
#include "game/play/footprints.hpp"
#include "platform/input/keys_and_buttons.hpp"
#include "storage/files/file_system.hpp"
#include "storage/language_store.hpp"
#include "storage/pack_look.hpp"
#include "storage/transfer/named_file.hpp"

/// What one scene asks of the next, as plain values. `openScene` turns each into its scene.
namespace echoes::game {

struct PlayedPack;

/// A level to play, and where it stands among others.
struct ChosenLevel {
  content::LevelFile file;
  /// Its file, which is loaded again whenever it changes. Empty if it has none.
  storage::Path path;
  /// An index into the campaign's levels, if it is one of them.
  std::optional<std::size_t> campaignIndex;
  /// If it is played as part of a pack of the player's own: that, and its index among the pack's levels.
  std::shared_ptr<const PlayedPack> pack;
  std::size_t packIndex = 0;
  /// The file that it came in as, to be kept as it is.
  std::shared_ptr<const storage::NamedFile> source;
  storage::PackLook look;

  [[nodiscard]] storage::TextSource textSource() const {
    return {look.pack, content::contextOfLevel(file.id)};
  }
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

/// The map of the campaign.
struct ToMap {
  /// The id of the level to stand on; empty for the one played last.
  std::string focus;
};

/// What a level is being chosen for.
enum class SelectPurpose : std::uint8_t { Play, Watch, Edit };

struct ToLevelSelect {
  /// A `focus` for the latest recovered work.
  static constexpr const char* kRecoveredWork = "recovered";

  /// The key of the level to point at, or its `LevelStore::placeOf`; empty for the one played last.
  std::string focus;
  SelectPurpose purpose = SelectPurpose::Play;
};

struct ToActCard {
  /// The campaign level whose act it shows, and which it goes on to.
  std::size_t campaignIndex = 0;
};

/// A card of a pack's story.
struct ToPackStory {
  enum class Part : std::uint8_t { Opening, Act, Ending };

  std::shared_ptr<const PlayedPack> pack;
  Part part = Part::Opening;
  /// The level that it goes on to. The ending has the look of this one.
  std::size_t level = 0;
};

/// The climb to the great lantern, which the player makes after the main road's last level.
struct ToLastClimb {};

struct ToEnding {
  enum class Kind : std::uint8_t {
    /// What follows the lighting of the great lantern.
    Lantern,
    /// What follows the last level of all.
    LastLevel,
  };

  Kind kind = Kind::Lantern;
};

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
  /// In place of either.
  std::shared_ptr<const content::Replay> replay;
  storage::PackLook look;
};

/// What the player was doing when a link or a file came.
enum class Beneath : std::uint8_t { Menu, Level, Editor };

/// Asks for a share code, checks it, and offers its level to play or keep.
struct ToShareCode {
  static constexpr Transition kTransition = Transition::Overlays;
  /// As it was pasted, if it already has been.
  std::string code;
  Beneath beneath = Beneath::Menu;
  /// In place of a code: a level that has come as a file.
  std::optional<ChosenLevel> level;
};

/// Offers a replay that has come as a file.
struct ToReplayCard {
  static constexpr Transition kTransition = Transition::Overlays;
  std::shared_ptr<const content::Replay> replay;
  std::shared_ptr<const std::string> text;
};

/// Backs up all of the player's files, opens one, or brings back one that was deleted.
struct ToFiles {
  static constexpr Transition kTransition = Transition::Overlays;
};

struct ToRestore {
  static constexpr Transition kTransition = Transition::Overlays;
  std::string name;
  std::shared_ptr<const std::string> zip;
  Beneath beneath = Beneath::Menu;
};

/// Offers a pack that has come as a zip.
struct ToPackOffer {
  static constexpr Transition kTransition = Transition::Overlays;
  std::string name;
  std::shared_ptr<const std::string> zip;
  Beneath beneath = Beneath::Menu;
};

/// Sends out or deletes a pack of the player's.
struct ToPackActions {
  static constexpr Transition kTransition = Transition::Overlays;
  std::shared_ptr<const PlayedPack> pack;
};

/// A level or a replay of the player's, sound or broken.
struct ListedFile {
  std::string label;
  /// Empty for a replay that is not yet written.
  storage::Path path;
  std::optional<content::LevelFile> level;
  /// The level's entry in the save.
  std::optional<content::LevelRef> known;
  /// What goes out in place of the file, which may be of an earlier map.
  std::shared_ptr<const content::Replay> replay;
};

/// Shares one of the files, sends it out, or deletes it.
struct ToFileActions {
  static constexpr Transition kTransition = Transition::Overlays;
  std::string title;
  std::vector<ListedFile> files;
};

struct ToEditor {
  /// It need not exist. Empty starts a new level in the player's folder.
  storage::Path file;
  /// In place of `file`: recovered work, which opens in the level that it was done on.
  storage::Path recoveryFile;
  /// `file` is a pack's folder, or one of its levels to point at. Empty starts a new pack.
  bool wholePack = false;
  /// A new pack begins with a copy of this level, if there is such a file.
  storage::Path firstLevel;
};

/// Plays a level that is being made, and keeps nothing. It goes back with a `TryOutEnd`.
struct ToTryOut {
  static constexpr Transition kTransition = Transition::Covers;
  content::LevelFile level;
  /// Where the player appears, if not on the start. Any cell of the map will do.
  std::optional<world::Cell> from;
  /// Played for the maker to watch, until they take over with a key of their own.
  std::optional<content::Script> show;
  /// It goes back on this key, as on pause.
  platform::Scancode returnKey = platform::Scancode::None;
  /// Lighting it ends the try, as the goal does.
  std::optional<world::Cell> endWaystone;
  storage::PackLook look;
};

struct JustCleared;

struct ToPlay {
  enum class Start : std::uint8_t {
    /// From the saved waystone, if there is one.
    Resume,
    Afresh,
    /// From the start, against the player's fastest run. A saved waystone stays as it is.
    Race,
    /// As `Race`, against the level's time to beat.
    RaceTarget,
  };

  ChosenLevel level;
  Start start = Start::Resume;
  /// The level that led here, whose result is still to be seen.
  std::shared_ptr<const JustCleared> after;
};

/// How far the player has come through one list of hints.
struct HintsSoFar {
  /// Those that they have seen, of `count`.
  std::vector<std::string> seen;
  int count = 0;
  /// The level knows a way, so the list ends in "show me".
  bool canShow = false;
};

/// It goes back with a `PlayChoice`.
struct ToPause {
  static constexpr Transition kTransition = Transition::Overlays;
  std::string levelName;
  std::string levelKey;
  HintsSoFar roomHints;
  HintsSoFar emberHints;
  bool canSkip = false;
  /// The save has a waystone of this run, which starting again gives up.
  bool hasWaystone = false;
  /// The level, if the player has no file of it.
  std::optional<ChosenLevel> unkept;
  /// Of its name and hints, since Options may change the language.
  storage::TextSource source;
};

/// It goes back with a `PlayChoice`.
struct ToLevelClear {
  static constexpr Transition kTransition = Transition::Overlays;
  std::string levelName;
  std::string levelKey;
  std::optional<int> par;
  content::Record run;
  content::Bests bests;
  /// What the player has now, with this run.
  std::optional<content::Record> fastest;
  std::optional<world::Steps> timeToBeat;
  bool hasEmber = false;
  /// Nothing if the level has no ember.
  std::optional<bool> ember;
  /// Whether anything comes after this level.
  bool leadsOn = false;
  /// The player's fastest run, if it is kept.
  std::optional<ToReplay> replay;
  /// As for `ToPause`.
  std::optional<ChosenLevel> unkept;
};

enum class PlayChoice : std::uint8_t {
  Resume,
  Pause,
  Respawn,
  Restart,
  Race,
  RaceTarget,
  Hint,
  ShowMe,
  EmberHint,
  ShowEmber,
  Skip,
  Next
};

struct TryOutEnd {
  /// The maker's own keys, unless an assist changed the rules.
  std::optional<content::Script> keys;
  /// They reached the goal, or the waystone that ends the try.
  bool won = false;
  /// Where the player was last.
  world::Cell cell;
  Footprints footprints;
};

/// A level or a replay has been added or deleted.
struct FilesChanged {};

using Reply = std::variant<std::monostate, PlayChoice, TryOutEnd, FilesChanged>;

/// To the scene that opened this one or, if there is none, to the title.
struct Back {
  Reply reply;
};

/// Closes every scene and stores all. If something cannot be stored, it asks the player before it goes to
/// `Exit`.
struct Quit {};

/// Ends the game at once.
struct Exit {};

using Request = std::variant<ToTitle, ToMap, ToLevelSelect, ToActCard, ToPackStory, ToLastClimb, ToEnding,
                             ToCredits, ToOptions, ToReplay, ToShareCode, ToReplayCard, ToFiles, ToRestore,
                             ToPackOffer, ToPackActions, ToFileActions, ToEditor, ToTryOut, ToPlay, ToPause,
                             ToLevelClear, Back, Quit, Exit>;

}  // namespace echoes::game
