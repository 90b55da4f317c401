#pragma once

#include <optional>
#include <string>

#include "analysis/route.hpp"

/// What keeps an audit's cost in step with a level's rooms and lines. Whatever is past a limit is reported as
/// not checked, and fails.
namespace echoes::analysis {

inline constexpr int kMostAuditedWaystones = 200;
/// For which a level's scripts could play in all, if each `until` waited its longest.
inline constexpr int kMostAuditedHours = 200;
/// The parts that `matters` takes away one by one.
inline constexpr int kMostAuditedParts = 200;
/// Of a script whose timing is measured or tuned.
inline constexpr int kMostTimedLines = 2000;
/// For one question that plays a room over and over, and whose cost would grow as the square of its length.
inline constexpr Effort kMostReplayedSteps = 100'000'000;

/// It plays nothing.
[[nodiscard]] std::optional<std::string> whyTooLargeToAudit(const content::LevelFile& file);

/// The work's result, or nothing if it is not done in `allowance` steps.
template <typename Result>
Job<std::optional<Result>> within(Effort allowance, Job<Result> work) {
  while (!work.done() && work.spent() <= allowance) co_yield work.advance(1);
  if (!work.done()) co_return std::nullopt;
  co_return std::move(work).finish();
}

}  // namespace echoes::analysis
