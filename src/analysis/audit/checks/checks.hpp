#pragma once

#include "analysis/audit/audit_input.hpp"
#include "analysis/audit/limits.hpp"
#include "analysis/proof/proof.hpp"
#include "analysis/solver/route_shortener.hpp"
#include "analysis/story/phrases.hpp"

/// What several checks need.
namespace echoes::analysis {

/// For a `LevelCheck` that has one question.
[[nodiscard]] inline std::vector<Question> justAsk(Question question) {
  std::vector<Question> questions;
  questions.push_back(std::move(question));
  return questions;
}

/// For a check that measures a script, in a room that has none of the maker's own.
[[nodiscard]] inline Findings nothingWritten(Check check, const Room& room) {
  return only(
      {check, Verdict::NotKnown, room.number, tr("no script of the file wins this room from a fresh world")});
}

/// Fails what is past one of the audit's limits, so that it is never taken to have passed.
Question leaveUnchecked(Check check, int room, std::string why);
/// For a question that plays a room over and over: its answer, if that comes within `kMostReplayedSteps`.
Question unlessTooLong(Check check, int room, Question question);
/// The same, for one that varies this script, which may have `kMostTimedLines`.
Question unlessTooLong(Check check, int room, const Script& script, Question question);

/// Whether it is proved that nothing wins a room within its casts, by a proof of about `effort` at most.
Job<bool> isProvedUnwinnable(const Level& level, Room room, Effort effort);

/// Adds a win's story, casts and path to a finding.
void showWin(Finding& finding, const Level& level, const Room& room, const Route& route);

/// A win that a script gives for nothing: itself, or itself with one of its casts left out. In a very long
/// script it tries only the first casts.
Job<std::optional<Route>> winByDroppingACast(const Level& level, const Room& room, const Script& script);

}  // namespace echoes::analysis
