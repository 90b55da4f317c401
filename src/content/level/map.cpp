#include "content/level/map.hpp"

#include <algorithm>
#include <array>

#include "content/characters.hpp"
#include "content/level/thick_ice.hpp"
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
  if (glyph == U'\t') return tr("a tab in the map has no clear width; use dots or spaces");
  std::string known;
  for (const world::TileInfo& info : world::kTileRegistry) known.append(" ").push_back(info.glyph);
  return tr(isInvisible(glyph) ? msg("this is {glyph}, not a tile; use one of {glyphs}")
                               : msg("unknown glyph {glyph}; use one of {glyphs}"),
            {{"glyph", nameOfCharacter(glyph)}, {"glyphs", known.substr(1)}});
}

Parsed<world::TileGrid> tilesOfRows(const MapRows& map) {
  constexpr int kMaxSide = world::TileGrid::kMaxSide;
  const auto rows = static_cast<int>(map.rows.size());
  int columns = 0;
  for (const std::u32string_view row : map.rows) columns = std::max(columns, static_cast<int>(row.size()));
  if (columns > kMaxSide || rows > kMaxSide) {
    const std::string message =
        tr("the map is {columns} x {rows} tiles, over the limit of {most} x {most}; make it smaller",
           {{"columns", columns}, {"rows", rows}, {"most", kMaxSide}});
    return {std::nullopt, {{map.corner, message}}};
  }
  Parsed<world::TileGrid> parsed{world::TileGrid(columns, rows)};
  for (world::Cell cell; cell.row < rows; ++cell.row) {
    for (cell.column = 0; cell.column < std::ssize(map.rows[cell.row]); ++cell.column) {
      const char32_t glyph = map.rows[cell.row][cell.column];
      if (const auto tile = glyph < 0x80 ? world::tileOfGlyph(static_cast<char>(glyph)) : std::nullopt) {
        parsed.value->set(cell, *tile);
      } else if (parsed.problems.size() < kMostProblems) {
        parsed.problems.push_back({map.positionOf(cell), badGlyphMessage(glyph), Severity::Error, cell});
      }
    }
  }
  return parsed;
}

using TileCounts = std::array<int, world::kTileRegistry.size()>;

int& countOf(TileCounts& counts, world::Tile tile) { return counts[static_cast<std::size_t>(tile)]; }

/// The message may name a tile, and give its glyph.
Problem problemWith(world::Tile tile, std::optional<world::Cell> cell, Message message) {
  const world::TileInfo& info = infoOf(tile);
  return {{}, tr(message, {{"tile", tr(info.name)}, {"glyph", info.glyph}}), Severity::Error, cell};
}

/// Checks one tile, which is the `nth` of its kind.
void checkTile(const world::TileGrid& grid, world::Cell cell, int nth, Problems& problems) {
  const world::Tile tile = grid.at(cell);
  const world::Traits traits = infoOf(tile).traits;
  if (traits.has(world::Trait::Unique) && nth > 1)
    problems.push_back(problemWith(tile, cell, msg("more than one {tile} '{glyph}'; keep only one of them")));
  if (!traits.has(world::Trait::Spawn)) return;
  const world::Traits under = infoOf(grid.at({cell.column, cell.row + 1})).traits;
  if (!under.hasAny({world::Trait::Solid, world::Trait::Ledge})) {
    problems.push_back(problemWith(
        tile, cell,
        msg("the {tile} '{glyph}' has nothing to stand on; put stone '#' or a ledge '=' under it")));
  }
}

}  // namespace

Problems checkMap(const world::TileGrid& grid) {
  Problems problems;
  TileCounts counts{};
  for (world::Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < grid.columns(); ++cell.column) {
      const int nth = ++countOf(counts, grid.at(cell));
      if (problems.size() < kMostProblems) checkTile(grid, cell, nth, problems);
    }
  }
  for (const world::Tile needed : {world::Tile::Start, world::Tile::Goal}) {
    if (countOf(counts, needed) == 0)
      problems.push_back(problemWith(needed, std::nullopt, msg("the map has no {tile}; add a '{glyph}'")));
  }
  for (const world::Letter letter : world::kAllLetters) {
    const world::TileInfo& door = infoOf(doorOf(letter));
    const world::TileInfo& plate = infoOf(plateOf(letter));
    if (countOf(counts, door.tile) == 0 || countOf(counts, plate.tile) > 0) continue;
    problems.push_back({{},
                        tr("{door} has no plate; add a plate '{glyph}' or remove the door",
                           {{"door", tr(door.name)}, {"glyph", plate.glyph}}),
                        Severity::Error,
                        grid.cellsOf(door.tile).front()});
  }
  warnOfThickIce(grid, problems);
  for (Problem& problem : problems) problem.at = MapRows{}.positionOf(problem.cell.value_or(world::Cell{}));
  sortByPosition(problems);
  return problems;
}

Parsed<world::TileGrid> parseTiles(std::string_view bytes) {
  const Parsed<std::string> text = decodeText(bytes);
  if (!text.value) return {std::nullopt, text.problems};
  return tilesOfRows(rowsOfMap(base::fromUtf8(*text.value)));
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

std::size_t indentationOfMap(std::string_view text) {
  return rowsOfMap(base::fromUtf8(withLineEnds(text, "\n"))).corner.column - 1;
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
