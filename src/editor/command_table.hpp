#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/translation.hpp"
#include "platform/input/event.hpp"
#include "ui/layout.hpp"
#include "world/tiles.hpp"

namespace echoes::editor {

// clang-format off
/// Also the index of its row in `allCommands`. The tools and the overlays are in the order of their enums.
enum class EditorCommand : std::uint8_t {
  Brush, Eraser, Line, Rectangle, Fill, Pick, Decorate, Select, Hand, PreviousTile, NextTile,
  Undo, Redo, SelectAll, Cut, Copy, Paste, Delete, FlipAcross, FlipOver,
  Grid, Jumps, Reach, Links, Route, ZoomIn, ZoomOut, Fit,
  Play, PlayFromPointer, Watch, Keep, Audit,
  Leave, Open, Save, SaveAs, Share, Details, Size, Pack, FocusButtons, Help,
};
// clang-format on

/// A key, by what is printed on it if it is a letter or a sign, and otherwise by its position.
struct Shortcut {
  char symbol = 0;
  platform::Modifiers modifiers;
  platform::Scancode key = platform::Scancode::None;
  std::optional<platform::PadButton> pad;
};

/// The buttons, their tips, the keys and the list of keys all read this.
struct CommandInfo {
  EditorCommand command;
  Message name;
  Shortcut shortcut;
  std::optional<Message> about;
  /// As `gfx::spriteFromText` takes it. Empty for one whose button shows its name.
  std::string_view icon;
};

/// Makes the button that runs a command.
using ButtonFor = std::function<ui::Widget(EditorCommand)>;

/// Empty is not in the palette: it is the eraser.
inline constexpr auto kPaletteTiles = std::span(world::kTileRegistry).subspan<1>();

[[nodiscard]] std::span<const CommandInfo> allCommands();
[[nodiscard]] const CommandInfo& infoOf(EditorCommand command);
/// Its `about`, in words that suit what the maker points with.
[[nodiscard]] std::optional<Message> aboutOf(EditorCommand command, const ui::Metrics& metrics);
[[nodiscard]] std::optional<EditorCommand> commandOf(const platform::KeyEvent& press);
[[nodiscard]] std::optional<EditorCommand> commandOf(platform::PadButton button);
/// The tile of the palette that a key takes.
[[nodiscard]] std::optional<world::Tile> tileOf(const platform::KeyEvent& press);
/// Every press that the editor has a use for, and a browser must not act on.
[[nodiscard]] std::vector<platform::KeyEvent> shortcutsToClaim();

/// As key caps. If a pad is given and the command has a button, that is shown instead.
[[nodiscard]] std::string keysOf(EditorCommand command, std::optional<platform::PadMake> pad = {});
/// A tile's name, glyph and key, and on a second line its rule.
[[nodiscard]] std::string tipOf(const world::TileInfo& info, const ui::Metrics& metrics);
/// A label or a tip with its keys after it, which a finger has no use for.
[[nodiscard]] std::string withKeys(std::string words, const std::string& keys, const ui::Metrics& metrics);

using CommandIcons = std::map<EditorCommand, gfx::Texture>;
[[nodiscard]] CommandIcons paintCommandIcons();

}  // namespace echoes::editor
