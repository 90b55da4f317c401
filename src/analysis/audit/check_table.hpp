#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "analysis/route.hpp"
#include "base/translation.hpp"

/// Every check of the audit. docs/audit.md says how to add one.
namespace echoes::analysis {

struct AuditInput;
struct Finding;
using Findings = std::vector<Finding>;

/// A piece of a check that depends on no other's answer, so that they may be asked in any order or all at
/// once. The input outlives it.
using Question = Job<Findings>;

/// Asked of each room whose par is known, or only of the one that the options choose.
using RoomCheck = Question(const AuditInput& input, const Room& room);
/// Whatever a check asks besides, after its rooms.
using LevelCheck = std::vector<Question>(const AuditInput& input);

/// Every script of the file does what its key says.
LevelCheck checkScripts;
/// It is proved that nothing wins under par, or else no search finds such a win.
RoomCheck checkShortcuts;
LevelCheck checkShortcutsAcrossRooms;
/// Running at the goal and pressing `cast` blindly never wins.
RoomCheck checkMashing;
/// The level is a different puzzle without each of its parts.
LevelCheck checkTilesMatter;
/// The level can be cleared from each waystone.
RoomCheck checkWaystoneOfRoom;
LevelCheck checkOtherWaystones;
/// Each decision, changed alone, wins over a fair range.
RoomCheck checkSlack;
LevelCheck checkEmberSlack;
/// With every decision off at once, most tries win.
RoomCheck checkUnsteadyHand;
/// The parts that a room uses are on the screen from where it begins.
LevelCheck checkViews;
/// Notes only: how the solution wins, and how the solver does at par and with a cast to spare.
RoomCheck tellStories;

/// The index of a row in `kCheckTable`.
enum class Check : std::uint8_t {
  Solutions,
  Shortcuts,
  Mashing,
  Matters,
  Waystones,
  Slack,
  Unsteady,
  View,
  Stories
};
using Checks = base::FlagSet<Check, std::uint16_t>;

struct CheckInfo {
  Check check;
  /// Its English is the word for `--only` and in JSON.
  Message name;
  RoomCheck* ofRoom = nullptr;
  LevelCheck* ofLevel = nullptr;
};

/// In the order of a report.
inline constexpr auto kCheckTable = std::to_array<CheckInfo>({
    {Check::Solutions, msg("a check", "solutions"), nullptr, checkScripts},
    {Check::Shortcuts, msg("a check", "shortcuts"), checkShortcuts, checkShortcutsAcrossRooms},
    {Check::Mashing, msg("a check", "mashing"), checkMashing},
    {Check::Matters, msg("a check", "matters"), nullptr, checkTilesMatter},
    {Check::Waystones, msg("a check", "waystones"), checkWaystoneOfRoom, checkOtherWaystones},
    {Check::Slack, msg("a check", "slack"), checkSlack, checkEmberSlack},
    {Check::Unsteady, msg("a check", "unsteady"), checkUnsteadyHand},
    {Check::View, msg("a check", "view"), nullptr, checkViews},
    {Check::Stories, msg("a check", "stories"), tellStories},
});
inline constexpr Checks kAllChecks = Checks::fromBits((1U << kCheckTable.size()) - 1);

[[nodiscard]] constexpr const CheckInfo& infoOf(Check check) {
  return kCheckTable[static_cast<std::size_t>(check)];
}
[[nodiscard]] constexpr Message labelOf(Check check) { return infoOf(check).name; }
[[nodiscard]] constexpr std::string_view nameOf(Check check) { return labelOf(check).english(); }

static_assert(std::ranges::all_of(kCheckTable,
                                  [](const CheckInfo& info) { return &infoOf(info.check) == &info; }) &&
                  !base::isEnumerator<static_cast<Check>(kCheckTable.size())>(),
              "every check needs a row, in the order of the enum");

}  // namespace echoes::analysis
