#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "editor/document/document.hpp"
#include "editor/tools/decor_tool.hpp"
#include "editor/tools/shapes.hpp"

namespace echoes::editor {

enum class Tool : std::uint8_t { Brush, Eraser, Line, Rectangle, Fill, Pick, Decorate, Select, Hand };

/// The tools and the selection, in cells and with no window. A gesture runs from `press` to `release`, shows
/// in `grid` as it goes, and is one step of undo. Any call that edits may throw `EditError`.
class MapTools {
 public:
  /// The document must outlive it.
  explicit MapTools(Document& document) : document_(&document), decor_(document) {}

  [[nodiscard]] Tool tool() const { return tool_; }
  [[nodiscard]] world::Tile tile() const { return tile_; }
  void take(Tool tool);
  /// Takes the brush too, unless the tool in hand paints.
  void take(world::Tile tile);
  /// The tile beside this one in the palette or, while decorating, the kind of piece. `direction` is -1 or 1.
  void takeNext(int direction);
  /// The tool in hand puts down the tile in hand.
  [[nodiscard]] bool paints() const {
    return tool_ == Tool::Brush || tool_ == Tool::Line || tool_ == Tool::Rectangle || tool_ == Tool::Fill;
  }
  [[nodiscard]] DecorTool& decor() { return decor_; }
  [[nodiscard]] const DecorTool& decor() const { return decor_; }

  /// The map, with the gesture so far.
  [[nodiscard]] const world::TileGrid& grid() const { return gesture_ ? gesture_->grid : settled(); }
  [[nodiscard]] bool busy() const { return gesture_ || decor_.inHand(); }
  /// What `release` would do to the document.
  [[nodiscard]] std::optional<MapEdit> editInHand() const;
  /// What a rectangle or a piece of decoration covers, while one is being dragged out.
  [[nodiscard]] std::optional<Area> outline() const;

  /// Cells may lie outside the map. With `erases`, as for the right button, the tool paints emptiness.
  void press(world::Cell cell, bool erases);
  void drag(world::Cell cell);
  void release();
  void cancel();

  [[nodiscard]] std::optional<Area> selection() const;
  void select(std::optional<Area> area);
  /// The selection's rows as ASCII, or the whole map's.
  [[nodiscard]] std::string copy() const;
  void eraseSelection();
  /// The piece comes selected, and the map grows if it is too small. Refuses what is not a map.
  void paste(std::string_view text, world::Cell corner);
  /// Until it is let go of, a piece that is moved on leaves what was beneath it as it was.
  void nudge(world::Cell offset);
  /// The selection, or the whole map.
  void flip(Flip flip);
  /// See `resized`.
  void resize(Side side, int tiles);
  /// At the right and the top, as one step of undo.
  void resizeTo(Area size);

 private:
  struct Gesture {
    enum class Kind : std::uint8_t { Stroke, Line, Rectangle, Fill, Marquee, Move };
    Kind kind = Kind::Stroke;
    world::Tile tile = world::Tile::Empty;
    world::Cell from;
    world::Cell to;
    world::TileGrid grid;
    Cells covered;
    /// Where the selection was.
    Area origin;
  };
  /// The selected tiles, apart from the map beneath them. Good for one revision of the document.
  struct Lifted {
    world::TileGrid piece;
    world::TileGrid beneath;
    int revision = 0;
  };

  /// A file that has no map yet shows a blank one to draw on.
  [[nodiscard]] const world::TileGrid& settled() const;
  [[nodiscard]] Gesture::Kind kindOfPress(world::Cell cell, bool erases) const;
  void lift();
  /// Moves the selection as near to `corner` as the map allows, and gives the map with the piece there.
  [[nodiscard]] world::TileGrid carryTo(world::Cell corner);
  void setDown(world::TileGrid grid);

  Document* document_;
  DecorTool decor_;
  world::TileGrid blank_{kScreenOfTiles.columns, kScreenOfTiles.rows};
  Tool tool_ = Tool::Brush;
  world::Tile tile_ = world::Tile::Stone;
  std::optional<Gesture> gesture_;
  std::optional<Area> selection_;
  std::optional<Lifted> lifted_;
};

}  // namespace echoes::editor
