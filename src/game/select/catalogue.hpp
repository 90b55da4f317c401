#pragma once

#include <string>
#include <vector>

#include "game/context.hpp"
#include "game/pack_order.hpp"
#include "game/scene_request.hpp"
#include "gfx/theme_colours.hpp"
#include "storage/level_records.hpp"

/// What the map and the level select list.
namespace echoes::game {

/// One card of the level select, or one stop on the map.
struct Listing {
  enum class Kind : std::uint8_t {
    Level,
    Locked,
    Broken,
    NewLevel,
    NewPack,
    Pack,
    Ending,
    Replay,
    Recovered,
    Nothing
  };

  Kind kind = Kind::Level;
  std::string name;
  /// The small line over its name.
  std::string caption;
  /// In place of records, for any kind but `Level`. A broken one has a line for each fault.
  std::string remark;
  /// If it has no map to show, it has one of open air.
  ChosenLevel level;
  /// Only a level that can be read has any.
  std::optional<storage::LevelRecords> records;
  storage::Standing progress;
  bool hasEmber = false;
  /// Its own, or else its solution's. The level stays as it was read, since it may be shared or kept.
  std::optional<int> par;
  /// Only once it is cleared.
  std::optional<world::Steps> timeToBeat;
  /// For `Kind::Pack`, whose level is the one that Continue leads to.
  SharedPack pack;
  Totals totals;
  /// For `Kind::Replay`.
  storage::Path replayFile;
  /// Empty unless it is work that an editor left unsaved.
  storage::Path recoveryFile;

  [[nodiscard]] bool onPar() const {
    return progress.fewestCasts && par && progress.fewestCasts->casts <= *par;
  }
};

/// An act of the campaign or of a pack, the player's other levels, or the replays that belong to no listed
/// level.
struct Chapter {
  /// A letter or two.
  std::string tab;
  std::string caption;
  std::string title;
  gfx::Theme theme = gfx::Theme::Mossgate;
  /// Each of its levels leads on to the next.
  bool isPack = false;
  storage::PackLook look;
  /// Never empty.
  std::vector<Listing> listings;
};

/// A level of the campaign, open or locked.
[[nodiscard]] Listing listingOfCampaignLevel(const Context& context, content::LevelIndex index);

/// Reads the player's folder, and warns of a fault in a pack's act file. There is at least one chapter.
[[nodiscard]] std::vector<Chapter> catalogueFor(const Context& context, SelectPurpose purpose);

/// A line for each error, with its line and column.
[[nodiscard]] std::string faultsOf(const content::Problems& problems);

}  // namespace echoes::game
