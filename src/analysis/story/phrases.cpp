#include "analysis/story/phrases.hpp"

#include <fmt/format.h>

#include <vector>

namespace echoes::analysis {
namespace {

std::string tilesNamed(std::string_view noun, world::Letters letters, world::Tile (*tileOf)(world::Letter)) {
  std::vector<char> glyphs;
  for (const world::Letter letter : world::kAllLetters) {
    if (letters.has(letter)) glyphs.push_back(world::infoOf(tileOf(letter)).glyph);
  }
  if (glyphs.empty()) return fmt::format("no {}", noun);
  if (glyphs.size() == 1) return fmt::format("{} {}", noun, glyphs.front());
  return fmt::format("{}s {} and {}", noun, fmt::join(glyphs.begin(), glyphs.end() - 1, ", "), glyphs.back());
}

}  // namespace

std::string placeOf(world::Cell cell) { return fmt::format("{},{}", cell.column, cell.row); }

std::string countOf(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string roughSteps(std::int64_t steps) {
  constexpr std::int64_t kMillion = 1'000'000;
  if (steps >= 10 * kMillion) return fmt::format("{} million steps", steps / kMillion);
  if (steps >= kMillion) return fmt::format("{}.{} million steps", steps / kMillion, steps / 100'000 % 10);
  if (steps >= 10'000) return fmt::format("{} thousand steps", steps / 1000);
  return countOf(steps, "step");
}

std::string platesNamed(world::Letters letters) { return tilesNamed("plate", letters, world::plateOf); }

std::string doorsNamed(world::Letters letters) { return tilesNamed("door", letters, world::doorOf); }

}  // namespace echoes::analysis
