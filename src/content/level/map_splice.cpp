#include "content/level/map_splice.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "content/level/map.hpp"
#include "content/text.hpp"

namespace echoes::content {
namespace {

using world::Cell;
using world::Tile;

struct SourceLine {
  std::string text;
  /// The last line has none.
  std::string_view ending;
};

std::vector<SourceLine> splitLines(std::string_view text) {
  std::vector<SourceLine> lines;
  do {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    lines.push_back({std::string(line), lineEndAt(text, line.size())});
    text.remove_prefix(line.size() + lines.back().ending.size());
  } while (!lines.back().ending.empty());
  return lines;
}

class RowWriter {
 public:
  RowWriter(std::span<const SourceLine> rows, std::string indentation, const MapEdit& edit, Spelling spelling)
      : rows_(rows),
        edit_(edit),
        indentation_(std::move(indentation)),
        erased_(edit.grid.columns(), edit.grid.rows()) {
    const auto hasDots = [](const SourceLine& row) { return row.text.find('.') != std::string::npos; };
    bool hasSpaces = false;
    for (const SourceLine& row : rows) {
      const std::u32string glyphs = glyphsOf(row);
      width_ = std::max(width_, static_cast<int>(glyphs.size()));
      hasSpaces = hasSpaces || glyphs.find(U' ') != std::u32string::npos;
    }
    dotted_ = spelling == Spelling::Dotted;
    if (!dotted_ && hasSpaces && std::ranges::none_of(rows, hasDots)) empty_ = U' ';
    for (const Cell cell : edit.erased) erased_.set(cell, Tile::Stone);
  }

  [[nodiscard]] SourceLine write(int row) const {
    const int from = row - edit_.shift.row;
    const bool isNew = from < 0 || from >= std::ssize(rows_);
    SourceLine old = isNew ? SourceLine{} : rows_[from];
    const std::u32string before = glyphsOf(old);

    std::u32string glyphs;
    for (Cell cell{0, row}; cell.column < edit_.grid.columns(); ++cell.column)
      glyphs += glyphAt(cell, before);
    const int length = static_cast<int>(before.size());
    const bool staysShort = !dotted_ && !isNew && length < width_ && edit_.grid.columns() <= width_;
    while (staysShort && std::ssize(glyphs) > std::max(0, length + edit_.shift.column) &&
           glyphs.back() == empty_) {
      glyphs.pop_back();
    }
    glyphs.erase(glyphs.find_last_not_of(U' ') + 1);

    if (glyphs == before) return old;
    const std::string trailing = before.empty() ? "" : old.text.substr(old.text.find_last_not_of(" \t") + 1);
    return {indentation_ + base::toUtf8(glyphs) + trailing, old.ending};
  }

 private:
  [[nodiscard]] std::u32string glyphsOf(const SourceLine& row) const {
    if (isBlank(row.text)) return {};
    return base::fromUtf8(Span{indentation_.size(), row.text.find_last_not_of(" \t") + 1}.in(row.text));
  }

  [[nodiscard]] char32_t glyphAt(Cell cell, std::u32string_view before) const {
    const Tile tile = edit_.grid.at(cell);
    if (tile != Tile::Empty) return static_cast<char32_t>(infoOf(tile).glyph);
    const int from = cell.column - edit_.shift.column;
    if (from < 0 || from >= std::ssize(before)) return empty_;
    const char32_t old = before[from];
    if (old == U' ' || old == U'\t') return dotted_ || (old == U'\t' && isErased(cell)) ? empty_ : old;
    const bool known = old < 0x80 && world::tileOfGlyph(static_cast<char>(old));
    return known || isErased(cell) ? empty_ : old;
  }

  [[nodiscard]] bool isErased(Cell cell) const { return erased_.at(cell) != Tile::Empty; }

  std::span<const SourceLine> rows_;
  const MapEdit& edit_;
  std::string indentation_;
  world::TileGrid erased_;
  int width_ = 0;
  bool dotted_ = false;
  char32_t empty_ = U'.';
};

}  // namespace

std::string withMap(std::string_view text, const MapEdit& edit, Spelling spelling, std::string_view newline) {
  const std::vector<SourceLine> lines = splitLines(text);
  const auto isRow = [](const SourceLine& line) { return !isBlank(line.text); };
  const auto first = std::find_if(lines.begin(), std::prev(lines.end()), isRow);
  const auto last = std::max(first, std::ranges::find_if(lines.rbegin(), lines.rend(), isRow).base());

  std::string written;
  const auto copy = [&](const SourceLine& line) { written.append(line.text).append(line.ending); };
  std::for_each(lines.begin(), first, copy);
  const RowWriter writer({first, last}, first->text.substr(0, indentationOfMap(text)), edit, spelling);
  for (int row = 0; row < edit.grid.rows(); ++row) {
    SourceLine line = writer.write(row);
    if (line.ending.empty()) line.ending = newline;
    if (row + 1 == edit.grid.rows() && last == lines.end()) line.ending = {};
    copy(line);
  }
  std::for_each(last, lines.end(), copy);
  return written;
}

}  // namespace echoes::content
