#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "world/tiles.hpp"

/// The places, amounts and lists that fill the blanks of the tools' sentences, in the language in use.
namespace echoes::analysis {

/// "12,7": the column and the row, counted from 0.
[[nodiscard]] std::string placeOf(world::Cell cell);

/// "1 step", "12345 steps".
[[nodiscard]] std::string exactSteps(std::int64_t steps);
/// "950 steps", "40 thousand steps", "2.5 million steps".
[[nodiscard]] std::string roughSteps(std::int64_t steps);

// Translators: these three join the items of a list, or clauses that are each complete.
inline constexpr Message kComma = msg("{first}, {next}");
inline constexpr Message kSemicolon = msg("{first}; {next}");
inline constexpr Message kAnd = msg("{first} and {next}");

/// With one of the three above between each item and the next. There must be an item.
[[nodiscard]] std::string joined(const std::vector<std::string>& items, Message joiner);

/// The glyphs of some plates or doors, for a sentence that has a plural.
struct GlyphList {
  /// There must be a letter. `tileOf` is `world::plateOf` or `world::doorOf`.
  GlyphList(world::Letters letters, world::Tile (*tileOf)(world::Letter));

  int count;
  /// "a", "a, b and d".
  std::string text;
};

}  // namespace echoes::analysis
