#include "content/level/map.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/text.hpp"

namespace echoes::content {
namespace {

constexpr std::u32string_view kMapBlanks = U" \t";

/// A map's text without the blank lines, indentation and trailing spaces around it.
struct MapRows {
  std::vector<std::u32string_view> rows;
  /// Where the top left tile is in the text.
  Position corner;

  [[nodiscard]] Position positionOf(world::Cell cell) const {
    return {corner.line + cell.row, corner.column + cell.column};
  }
};

std::size_t sharedIndentation(std::span<const std::u32string_view> rows) {
  std::u32string_view shared = rows.front().substr(0, rows.front().find_first_not_of(kMapBlanks));
  for (const std::u32string_view row : rows) {
    if (!row.empty()) shared = {shared.begin(), std::ranges::mismatch(shared, row).in1};
  }
  return shared.size();
}

MapRows rowsOfMap(std::u32string_view text) {
  std::vector<std::u32string_view> rows = linesOf(text);
  for (std::u32string_view& row : rows) row = row.substr(0, row.find_last_not_of(kMapBlanks) + 1);
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  if (rows.empty()) return {};
  const auto first = std::ranges::find_if(rows, [](std::u32string_view row) { return !row.empty(); });
  const auto skipped = static_cast<int>(first - rows.begin());
  rows.erase(rows.begin(), first);
  const std::size_t indentation = sharedIndentation(rows);
  for (std::u32string_view& row : rows) row.remove_prefix(std::min(indentation, row.size()));
  return {std::move(rows), {skipped + 1, static_cast<int>(indentation) + 1}};
}

std::string badGlyphMessage(char32_t glyph) {
  if (glyph == U'\t') return "a tab in the map has no clear width; use dots or spaces";
  std::string known;
  for (const world::TileInfo& info : world::kTileRegistry) known.append(" ").push_back(info.glyph);
  return fmt::format("unknown glyph {}; use one of{}", quote(toUtf8({&glyph, 1})), known);
}

Parsed<world::TileGrid> tilesOfRows(const MapRows& map) {
  constexpr int kMaxSide = world::TileGrid::kMaxSide;
  const auto rows = static_cast<int>(map.rows.size());
  int columns = 0;
  for (const std::u32string_view row : map.rows) columns = std::max(columns, static_cast<int>(row.size()));
  if (columns > kMaxSide || rows > kMaxSide) {
    const std::string message = fmt::format(
        "the map is {0} x {1} tiles, over the limit of {2} x {2}; make it smaller", columns, rows, kMaxSide);
    return {std::nullopt, {{map.corner, message}}};
  }
  Parsed<world::TileGrid> parsed{world::TileGrid(columns, rows)};
  for (world::Cell cell; cell.row < rows; ++cell.row) {
    for (cell.column = 0; cell.column < std::ssize(map.rows[cell.row]); ++cell.column) {
      const char32_t glyph = map.rows[cell.row][cell.column];
      if (const auto tile = glyph < 0x80 ? world::tileOfGlyph(static_cast<char>(glyph)) : std::nullopt) {
        parsed.value->set(cell, *tile);
      } else {
        parsed.problems.push_back({map.positionOf(cell), badGlyphMessage(glyph), Severity::Error, cell});
      }
    }
  }
  return parsed;
}

}  // namespace

Parsed<world::TileGrid> parseTiles(std::string_view text) {
  Problems problems;
  const std::optional<std::u32string> characters = decodeText(text, problems);
  if (!characters) return {std::nullopt, std::move(problems)};
  return tilesOfRows(rowsOfMap(*characters));
}

Parsed<world::TileGrid> parseMap(std::u32string_view text) {
  const MapRows map = rowsOfMap(text);
  Parsed<world::TileGrid> parsed = tilesOfRows(map);
  if (!parsed.value) return parsed;
  for (Problem& problem : checkMap(*parsed.value)) {
    problem.at = map.positionOf(problem.cell.value_or(world::Cell{}));
    parsed.problems.push_back(std::move(problem));
  }
  sortByPosition(parsed.problems);
  return parsed;
}

std::string printMap(const world::TileGrid& grid) {
  std::string text;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) text += infoOf(grid.at({column, row})).glyph;
    text += '\n';
  }
  return text;
}

}  // namespace echoes::content
