#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "platform/input/event.hpp"

namespace echoes::editor {

// clang-format off
/// Also the index of its row in `allCommands`. The tools and the overlays are in the order of their enums.
enum class Command : std::uint8_t {
  Brush, Eraser, Rectangle, Fill, Pick, Select, Hand,
  Undo, Redo, SelectAll, Cut, Copy, Paste, Delete, FlipAcross, FlipOver,
  Grid, Reach, Shrines, Links, Route, ZoomIn, ZoomOut, Fit,
  Play, PlayFromPointer, Watch, Keep, Audit,
  Leave, Open, Save, Share, Details, Help,
};
// clang-format on

/// A key, by what is printed on it if it is a letter or a sign, and otherwise by its position.
struct Shortcut {
  char symbol = 0;
  platform::Modifiers modifiers;
  platform::Scancode key = platform::Scancode::None;
};

/// The buttons, their tips, the keys and the list of keys all read this.
struct CommandInfo {
  Command command;
  std::string_view name;
  Shortcut chord;
  std::string_view about;
  /// As `gfx::spriteFromText` takes it. Empty for one whose button shows its name.
  std::string_view icon;
};

[[nodiscard]] std::span<const CommandInfo> allCommands();
[[nodiscard]] const CommandInfo& infoOf(Command command);
[[nodiscard]] std::optional<Command> commandOf(platform::KeyEvent press);
/// As key caps.
[[nodiscard]] std::string keysOf(Command command);

}  // namespace echoes::editor
