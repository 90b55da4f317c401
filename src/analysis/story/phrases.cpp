#include "analysis/story/phrases.hpp"

#include <fmt/core.h>

#include <bit>
#include <utility>

namespace echoes::analysis {

std::string placeOf(world::Cell cell) {
  // Translators: a tile's place. Where a comma marks decimals, part the numbers by something else.
  return tr("{column},{row}", {{"column", cell.column}, {"row", cell.row}});
}

std::string exactSteps(std::int64_t steps) { return trn("{count} step", "{count} steps", steps); }

std::string roughSteps(std::int64_t steps) {
  constexpr std::int64_t kMillion = 1'000'000;
  if (steps >= 10 * kMillion) return trn("{count} million steps", "{count} million steps", steps / kMillion);
  if (steps >= kMillion) {
    return tr("{whole}.{tenths} million steps",
              {{"whole", steps / kMillion}, {"tenths", steps / 100'000 % 10}});
  }
  if (steps >= 10'000) return trn("{count} thousand steps", "{count} thousand steps", steps / 1000);
  return exactSteps(steps);
}

std::string joined(const std::vector<std::string>& items, Message joiner) {
  // Neighbours are joined in pairs, or a story of thousands of casts would be copied once for each.
  std::vector<std::string> parts = items;
  for (std::size_t gap = 1; gap < parts.size(); gap *= 2) {
    for (std::size_t index = 0; index + gap < parts.size(); index += 2 * gap)
      parts[index] = tr(joiner, {{"first", parts[index]}, {"next", std::exchange(parts[index + gap], {})}});
  }
  return parts.front();
}

GlyphList::GlyphList(world::Letters letters, world::Tile (*tileOf)(world::Letter))
    : count(std::popcount(letters.bits())) {
  int listed = 0;
  for (const world::Letter letter : world::kAllLetters) {
    if (!letters.has(letter)) continue;
    const std::string glyph(1, world::infoOf(tileOf(letter)).glyph);
    text = ++listed == 1 ? glyph : joined({text, glyph}, listed == count ? kAnd : kComma);
  }
}

}  // namespace echoes::analysis
