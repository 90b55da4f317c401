#include "editor/panel/verdict_words.hpp"

#include "analysis/story/phrases.hpp"

namespace echoes::editor {

std::string headlineOf(const analysis::SolveStatus& status) {
  if (status.win) return trn("Won with {count} cast", "Won with {count} casts", status.win->casts);
  if (status.proved) return tr("It cannot be won");
  return status.finished ? tr("No win found") : tr("Looking for a win");
}

bool seeksTheEmber(const analysis::SolveStatus& status) {
  return status.win && status.ember == analysis::EmberVerdict::Sought;
}

std::string groundsOf(const analysis::SolveStatus& status) {
  // Translators: "{steps}" is such as "40 million steps".
  const std::string steps = analysis::roughSteps(status.searched);
  if (!status.win) {
    if (status.proved) return tr("proved: no keys reach the goal");
    if (status.finished) return tr("none found in {steps}", {{"steps", steps}});
    return status.searched > 0 ? tr("{steps} so far", {{"steps", steps}}) : "";
  }
  const int casts = status.win->casts;
  if (emberFaultOf(status))
    return trn("won with {count} cast, leaving the ember", "won with {count} casts, leaving the ember",
               casts);
  if (seeksTheEmber(status)) return tr("looking for a win with the ember");
  if (casts == 0) return tr("no echo is needed");
  if (status.proved) return trn("proved: it needs {count} cast", "proved: it needs {count} casts", casts);
  if (status.finished)
    return tr("none found with {casts} in {steps}", {{"casts", casts - 1}, {"steps", steps}});
  return tr("looking for a win with {casts}", {{"casts", casts - 1}});
}

std::optional<std::string> emberFaultOf(const analysis::SolveStatus& status) {
  switch (status.ember) {
    case analysis::EmberVerdict::OutOfReach: return tr("The ember cannot be reached");
    case analysis::EmberVerdict::NoWayOn: return tr("No win can take the ember");
    case analysis::EmberVerdict::NoneFound: return tr("No win found with the ember");
    default: return std::nullopt;
  }
}

std::string verdictOf(const analysis::RoomVerdict& room, int number, bool searching) {
  const std::string steps = analysis::roughSteps(room.searched);
  const base::Blanks blanks{{"room", number}, {"fewer", room.casts.value_or(0) - 1}, {"steps", steps}};
  if (!room.casts) {
    if (room.proved) return tr("Room {room}: it cannot be won", blanks);
    return searching ? tr("Room {room}: looking for a win", blanks)
                     : tr("Room {room}: no win found in {steps}", blanks);
  }
  const int casts = *room.casts;
  if (casts == 0) return tr("Room {room}: no cast", blanks);
  if (room.proved)
    return trn("Room {room}: {count} cast, proved", "Room {room}: {count} casts, proved", casts, blanks);
  if (searching || room.searched == 0)
    return trn("Room {room}: {count} cast so far", "Room {room}: {count} casts so far", casts, blanks);
  return trn("Room {room}: {count} cast; none found with {fewer} in {steps}",
             "Room {room}: {count} casts; none found with {fewer} in {steps}", casts, blanks);
}

std::string verdictOfEmber(const analysis::SolveStatus& status) {
  if (const std::optional<std::string> fault = emberFaultOf(status)) return *fault;
  if (status.ember == analysis::EmberVerdict::Taken) return tr("The ember can be won");
  return status.win ? tr("Looking for a win with the ember") : tr("The ember waits for a win of the level");
}

}  // namespace echoes::editor
