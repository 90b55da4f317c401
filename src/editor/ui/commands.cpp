#include "editor/ui/commands.hpp"

#include <array>

#include "gfx/text/layout.hpp"

namespace echoes::editor {
namespace {

using platform::Modifier;
using platform::Scancode;

constexpr platform::Modifiers kControl{Modifier::Control};
constexpr platform::Modifiers kShift{Modifier::Shift};
constexpr platform::Modifiers kControlShift = kControl | kShift;

// clang-format off
constexpr auto kCommandTable = std::to_array<CommandInfo>({
    {Command::Brush, "Brush", {'b'}, "Click or drag to paint. The right button erases.",
     "........### .......#### ......####. .....####.. ....####... .....##.... "
     "..##....... .####...... .####...... #####...... ####......."},
    {Command::Eraser, "Eraser", {'e'}, "Click or drag to erase.",
     "......##... .....####.. ....######. ...######## ..#.####### .#...#####. "
     "#.....###.. #......#... .#....#.... ..######### ..........."},
    {Command::Rectangle, "Rectangle", {'r'}, "Drag out a block of tiles. The right button clears one.",
     "........... ########### #.........# #.3333333.# #.3333333.# #.3333333.# "
     "#.3333333.# #.3333333.# #.........# ########### ..........."},
    {Command::Fill, "Fill", {'f'}, "Click to replace all the like tiles that join.",
     "...#....... ....#...... ...###..... ..#...#.... .#.....#... #########.. "
     ".#######..# ..#####..## ...###...## ....#....## ..........."},
    {Command::Pick, "Pick", {'i'}, "Click a tile to paint with it. So does Alt and a click.",
     "........##. .......#### ....#.##### .....#####. ....#.###.. ...#...#... "
     "..#...#.#.. .#33.#..... .#33#...... #.##....... ##........."},
    {Command::Select, "Select", {'s'}, "Drag to select, then drag the selection to move it.",
     "##.##.##.## #.........# ........... #.........# #.........# ........... "
     "#.........# #.........# ........... #.........# ##.##.##.##"},
    {Command::Hand, "Pan", {'h'}, "Drag the view. So does the middle button, or Space.",
     ".....#..... ....###.... ...#.#.#... ..#..#..#.. .#...#...#. ########### "
     ".#...#...#. ..#..#..#.. ...#.#.#... ....###.... .....#....."},
    {Command::Undo, "Undo", {'z', kControl}, "",
     "...#....... ..##....... .########.. ##########. .###....### ..##.....## "
     "...#.....## .........## ........### ....######. ....#####.."},
    {Command::Redo, "Redo", {'y', kControl}, "",
     ".......#... .......##.. ..########. .########## ###....###. ##.....##.. "
     "##.....#... ##......... ###........ .######.... ..#####...."},
    {Command::SelectAll, "Select all", {'a', kControl}, ""},
    {Command::Cut, "Cut", {'x', kControl}, "The selection, as text.",
     "..#.....#.. ..#.....#.. ...#...#... ...##.##... ....###.... .....#..... "
     "....#.#.... .###...###. #..#...#..# #..#...#..# .##.....##."},
    {Command::Copy, "Copy", {'c', kControl}, "The selection, or the whole map, as text.",
     "#######.... #.....#.... #.......... #..######## #..#......# #..#.3333.# "
     "#..#......# ##.#.3333.# ...#......# ...#......# ...########"},
    {Command::Paste, "Paste", {'v', kControl}, "Tiles from any text. A share code is played.",
     "....###.... .##.###.##. .#..###..#. .#.......#. .#.33333.#. .#.......#. "
     ".#.33333.#. .#.......#. .#.333...#. .#.......#. .#########."},
    {Command::Delete, "Erase the selection", {.key = Scancode::Delete}, ""},
    {Command::FlipAcross, "Flip left for right", {'x'}, "The selection, or the whole map.",
     ".....3..... ........... #....3....# ##.......## ###..3..#.# ####...#..# "
     "###..3..#.# ##.......## #....3....# ........... .....3....."},
    {Command::FlipOver, "Flip upside down", {'y'}, "The selection, or the whole map.",
     "..#######.. ...#####... ....###.... .....#..... ........... 3.3.3.3.3.3 "
     "........... .....#..... ....#.#.... ...#...#... ..#######.."},
    {Command::Grid, "Grid", {'g'}, "",
     "...#...#... ...#...#... ...#...#... ########### ...#...#... ...#...#... "
     "...#...#... ########### ...#...#... ...#...#... ...#...#..."},
    {Command::Reach, "A jump's reach", {'j'}, "Shows the jumps from the tile under the pointer.",
     "........... ....###.... ...#...#... ..#.....#.. ..#.....#.. .#.......#. "
     ".#.......#. .#.......#. .#.......#. ........... ####...####"},
    {Command::Shrines, "Shrines' range", {'m'}, "A cast inside the ring is reflected.",
     "...##.##... .#.......#. ........... #....#....# #...###...# ...#####... "
     "#...###...# #....#....# ........... .#.......#. ...##.##..."},
    {Command::Links, "Plates and doors", {'l'}, "Shows which plates open which doors.",
     "........### ........### ........### ..#.#.#.### ........### ..#.....### "
     "........### ..#.....### ........### #####...### #####...###"},
    {Command::Route, "The solver's route", {'t'}, "Amber is the player, cyan and violet the echoes.",
     "........### ....###.### ...#....### ...#....... ....###.... .......#... "
     ".......#... .......#... ###.###.... ###........ ###........"},
    {Command::ZoomIn, "Zoom in", {'+'}, "The wheel zooms too.",
     "..#####.... .#.....#... #...#...#.. #...#...#.. #.#####.#.. #...#...#.. "
     "#...#...#.. .#.....##.. ..########. ........### .........##"},
    {Command::ZoomOut, "Zoom out", {'-'}, "The wheel zooms too.",
     "..#####.... .#.....#... #.......#.. #.......#.. #.#####.#.. #.......#.. "
     "#.......#.. .#.....##.. ..########. ........### .........##"},
    {Command::Fit, "Show the whole map", {.key = Scancode::Home}, "",
     "####...#### #.........# #.........# #..33333..# ...33333... ...33333... "
     "...33333... #..33333..# #.........# #.........# ####...####"},
    {Command::Play, "Play", {'p'}, "From the start. The same key comes back."},
    {Command::PlayFromPointer, "Play from here", {'p', kShift},
     "From the pointer, or from the next tile that you click.",
     "#.......... ###........ #####...... ######..... #####...... ###.....#.. "
     "#.......#.. ......##.## ........#.. ........#.. ..........."},
    {Command::Watch, "Watch", {'w'}, "Plays the win, or the chosen finding of the audit."},
    {Command::Keep, "Keep", {'k'},
     "Makes your last clear, or else this win, the level's solution, and tunes it."},
    {Command::Audit, "Audit", {'a'}, "Checks that the level is fair, and marks what is not."},
    {Command::Leave, "Leave", {.key = Scancode::Escape}, "",
     "....####### ....#.....# ..........# ..#.......# .##.......# #######...# "
     ".##.......# ..#.......# ..........# ....#.....# ....#######"},
    {Command::Open, "Open", {'o', kControl}, "Another of your levels, or a new one.",
     "........... ####....... #...#####.. #.......#.. #.......#.. #.######### "
     "#.######### ##########. ##########. #########.. ..........."},
    {Command::Save, "Save", {'s', kControl}, "",
     "#########.. ##....#.##. ##....#.### ##......### ########### ########### "
     "##.......## ##.33333.## ##.......## ##.33333.## ###########"},
    {Command::Share, "Copy a share code", {'c', kControlShift},
     "The level and its solution, as one line for a chat message.",
     "........### .......#### .....##.### ....#...... ####....... ###........ "
     "####....... ....#...... .....##.### .......#### ........###"},
    {Command::Details, "Name, par and hints", {.key = Scancode::F2}, ""},
    {Command::Help, "All the keys", {.key = Scancode::F1}, "",
     "...#####... ..##...##.. ..##...##.. .......##.. ......##... .....##.... "
     "....##..... ....##..... ........... ....##..... ....##....."},
});
// clang-format on
static_assert(kCommandTable[static_cast<std::size_t>(Command::Help)].command == Command::Help);

}  // namespace

std::span<const CommandInfo> allCommands() { return kCommandTable; }

const CommandInfo& infoOf(Command command) { return kCommandTable[static_cast<std::size_t>(command)]; }

std::optional<Command> commandOf(platform::KeyEvent press) {
  if (press.symbol == 'z' && press.modifiers == kControlShift) return Command::Redo;
  if (press.symbol == '=' || press.symbol == '+') return Command::ZoomIn;
  if (press.key == Scancode::Backspace) return Command::Delete;
  for (const CommandInfo& info : kCommandTable) {
    const Shortcut chord = info.chord;
    const bool same = chord.symbol != 0 ? chord.symbol == press.symbol : chord.key == press.key;
    if (same && chord.modifiers == press.modifiers) return info.command;
  }
  return std::nullopt;
}

std::string keysOf(Command command) {
  const Shortcut chord = infoOf(command).chord;
  std::string keys;
  if (chord.modifiers.has(Modifier::Control)) keys += gfx::keyCap("Ctrl");
  if (chord.modifiers.has(Modifier::Shift)) keys += gfx::keyCap("Shift");
  if (chord.symbol == 0) return keys + gfx::keyCap(platform::plainLabelOf(chord.key));
  const bool letter = chord.symbol >= 'a' && chord.symbol <= 'z';
  return keys +
         gfx::keyCap(std::string(1, letter ? static_cast<char>(chord.symbol - 'a' + 'A') : chord.symbol));
}

}  // namespace echoes::editor
