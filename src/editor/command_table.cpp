#include "editor/command_table.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "gfx/text/layout.hpp"

namespace echoes::editor {
namespace {

using platform::Modifier;
using platform::PadButton;
using platform::Scancode;

constexpr platform::Modifiers kControl{Modifier::Control};
constexpr platform::Modifiers kShift{Modifier::Shift};
constexpr platform::Modifiers kControlShift = kControl | kShift;

// clang-format off
constexpr auto kCommandTable = std::to_array<CommandInfo>({
    {Command::Brush, msg("Brush"), {'b'}, msg("Click or drag to paint. The right button erases."),
     "........### .......#### ......####. .....####.. ....####... .....##.... "
     "..##....... .####...... .####...... #####...... ####......."},
    {Command::Eraser, msg("Eraser"), {'e'}, msg("Click or drag to erase."),
     "......##... .....####.. ....######. ...######## ..#.####### .#...#####. "
     "#.....###.. #......#... .#....#.... ..######### ..........."},
    {Command::Rectangle, msg("Rectangle"), {'r'}, msg("Drag out a block of tiles. The right button clears one."),
     "........... ########### #.........# #.3333333.# #.3333333.# #.3333333.# "
     "#.3333333.# #.3333333.# #.........# ########### ..........."},
    {Command::Fill, msg("Fill"), {'f'}, msg("Click to replace all the like tiles that join."),
     "...#....... ....#...... ...###..... ..#...#.... .#.....#... #########.. "
     ".#######..# ..#####..## ...###...## ....#....## ..........."},
    {Command::Pick, msg("Pick"), {'i'}, msg("Click a tile to paint with it. So does Alt and a click."),
     "........##. .......#### ....#.##### .....#####. ....#.###.. ...#...#... "
     "..#...#.#.. .#33.#..... .#33#...... #.##....... ##........."},
    {Command::Select, msg("Select"), {'s'}, msg("Drag to select, then drag the selection to move it."),
     "##.##.##.## #.........# ........... #.........# #.........# ........... "
     "#.........# #.........# ........... #.........# ##.##.##.##"},
    {Command::Hand, msg("Pan"), {'h'}, msg("Drag the view. So does the middle button, or Space."),
     ".....#..... ....###.... ...#.#.#... ..#..#..#.. .#...#...#. ########### "
     ".#...#...#. ..#..#..#.. ...#.#.#... ....###.... .....#....."},
    {Command::PreviousTile, msg("The tile before"), {.key = Scancode::LeftBracket, .pad = PadButton::LeftShoulder}},
    {Command::NextTile, msg("The tile after"), {.key = Scancode::RightBracket, .pad = PadButton::RightShoulder}},
    {Command::Undo, msg("Undo"), {'z', kControl, {}, PadButton::LeftTrigger}, {},
     "...#....... ..##....... .########.. ##########. .###....### ..##.....## "
     "...#.....## .........## ........### ....######. ....#####.."},
    {Command::Redo, msg("Redo"), {'y', kControl, {}, PadButton::RightTrigger}, {},
     ".......#... .......##.. ..########. .########## ###....###. ##.....##.. "
     "##.....#... ##......... ###........ .######.... ..#####...."},
    {Command::SelectAll, msg("Select all"), {'a', kControl}},
    {Command::Cut, msg("Cut"), {'x', kControl}, msg("The selection, as text."),
     "..#.....#.. ..#.....#.. ...#...#... ...##.##... ....###.... .....#..... "
     "....#.#.... .###...###. #..#...#..# #..#...#..# .##.....##."},
    {Command::Copy, msg("Copy"), {'c', kControl}, msg("The selection, or the whole map, as text."),
     "#######.... #.....#.... #.......... #..######## #..#......# #..#.3333.# "
     "#..#......# ##.#.3333.# ...#......# ...#......# ...########"},
    {Command::Paste, msg("Paste"), {'v', kControl}, msg("Tiles from any text. A share code is played."),
     "....###.... .##.###.##. .#..###..#. .#.......#. .#.33333.#. .#.......#. "
     ".#.33333.#. .#.......#. .#.333...#. .#.......#. .#########."},
    {Command::Delete, msg("Erase the selection"), {.key = Scancode::Delete}},
    {Command::FlipAcross, msg("Flip left for right"), {'x'}, msg("The selection, or the whole map."),
     ".....3..... ........... #....3....# ##.......## ###..3..#.# ####...#..# "
     "###..3..#.# ##.......## #....3....# ........... .....3....."},
    {Command::FlipOver, msg("Flip upside down"), {'y'}, msg("The selection, or the whole map."),
     "..#######.. ...#####... ....###.... .....#..... ........... 3.3.3.3.3.3 "
     "........... .....#..... ....#.#.... ...#...#... ..#######.."},
    {Command::Grid, msg("Grid"), {'g'}, {},
     "...#...#... ...#...#... ...#...#... ########### ...#...#... ...#...#... "
     "...#...#... ########### ...#...#... ...#...#... ...#...#..."},
    {Command::Jumps, msg("A jump's reach"), {'j'}, msg("Shows the jumps from the tile under the pointer."),
     "........... ....###.... ...#...#... ..#.....#.. ..#.....#.. .#.......#. "
     ".#.......#. .#.......#. .#.......#. ........... ####...####"},
    {Command::CastReach, msg("Shrines' range"), {'m'}, msg("A cast inside a ring is changed by the tile in its middle."),
     "...##.##... .#.......#. ........... #....#....# #...###...# ...#####... "
     "#...###...# #....#....# ........... .#.......#. ...##.##..."},
    {Command::Links, msg("Plates and doors"), {'l'}, msg("Shows which plates open which doors."),
     "........### ........### ........### ..#.#.#.### ........### ..#.....### "
     "........### ..#.....### ........### #####...### #####...###"},
    {Command::Route, msg("The solver's route"), {'t'}, msg("Amber is the player. Each echo has its own colour."),
     "........### ....###.### ...#....### ...#....... ....###.... .......#... "
     ".......#... .......#... ###.###.... ###........ ###........"},
    {Command::ZoomIn, msg("Zoom in"), {'+'}, msg("The wheel zooms too."),
     "..#####.... .#.....#... #...#...#.. #...#...#.. #.#####.#.. #...#...#.. "
     "#...#...#.. .#.....##.. ..########. ........### .........##"},
    {Command::ZoomOut, msg("Zoom out"), {'-'}, msg("The wheel zooms too."),
     "..#####.... .#.....#... #.......#.. #.......#.. #.#####.#.. #.......#.. "
     "#.......#.. .#.....##.. ..########. ........### .........##"},
    {Command::Fit, msg("Show the whole map"), {.key = Scancode::Home}, {},
     "####...#### #.........# #.........# #..33333..# ...33333... ...33333... "
     "...33333... #..33333..# #.........# #.........# ####...####"},
    {Command::Play, msg("Play"), {.symbol = 'p', .pad = PadButton::Start}, msg("From the start. The same key comes back.")},
    {Command::PlayFromPointer, msg("Play from here"), {'p', kShift},
     msg("From the pointer, or from the next tile that you click."),
     "#.......... ###........ #####...... ######..... #####...... ###.....#.. "
     "#.......#.. ......##.## ........#.. ........#.. ..........."},
    {Command::Watch, msg("Watch"), {'w'}, msg("Plays the win, or the chosen finding of the audit.")},
    {Command::Keep, msg("Keep"), {'k'},
     msg("Makes your last clear, or else this win, the level's solution, and tunes it.")},
    {Command::Audit, msg("Audit"), {'a'}, msg("Checks that the level is fair, and marks what is not.")},
    {Command::Leave, msg("Leave"), {.key = Scancode::Escape, .pad = PadButton::East}, {},
     "....####### ....#.....# ..........# ..#.......# .##.......# #######...# "
     ".##.......# ..#.......# ..........# ....#.....# ....#######"},
    {Command::Open, msg("Open"), {'o', kControl}, msg("Another of your levels, or a new one."),
     "........... ####....... #...#####.. #.......#.. #.......#.. #.######### "
     "#.######### ##########. ##########. #########.. ..........."},
    {Command::Save, msg("Save"), {'s', kControl}, {},
     "#########.. ##....#.##. ##....#.### ##......### ########### ########### "
     "##.......## ##.33333.## ##.......## ##.33333.## ###########"},
    {Command::Share, msg("Copy a share code"), {'c', kControlShift},
     msg("The level and its solution, as one line for a chat message."),
     "........### .......#### .....##.### ....#...... ####....... ###........ "
     "####....... ....#...... .....##.### .......#### ........###"},
    {Command::Details, msg("Name, par and hints"), {.key = Scancode::F2}},
    {Command::FocusButtons, msg("Go to the buttons"), {.key = Scancode::Tab, .pad = PadButton::North}},
    {Command::Help, msg("All the keys"), {.key = Scancode::F1}, {},
     "...#####... ..##...##.. ..##...##.. .......##.. ......##... .....##.... "
     "....##..... ....##..... ........... ....##..... ....##....."},
});
// clang-format on
static_assert(kCommandTable[static_cast<std::size_t>(Command::Help)].command == Command::Help);

/// The digits take the palette's first ten tiles, with Shift the next ten, and with Alt ten more.
constexpr std::array kDigitModifiers{platform::Modifiers{}, kShift, platform::Modifiers{Modifier::Alt}};
constexpr int kDigitKeys = 10;

std::optional<Shortcut> shortcutOf(world::Tile tile) {
  const auto index = std::ranges::find(kPaletteTiles, tile, &world::TileInfo::tile) - kPaletteTiles.begin();
  if (index >= kDigitKeys * std::ssize(kDigitModifiers)) return std::nullopt;
  return Shortcut{.modifiers = kDigitModifiers[index / kDigitKeys],
                  .key = static_cast<Scancode>(static_cast<int>(Scancode::Digit1) + index % kDigitKeys)};
}

bool matches(const Shortcut& shortcut, const platform::KeyEvent& press) {
  return (shortcut.symbol != 0 ? shortcut.symbol == press.symbol : shortcut.key == press.key) &&
         shortcut.modifiers == press.modifiers;
}

std::string capsOf(const Shortcut& shortcut) {
  std::string keys;
  // Translators: these three are what is printed on the keys.
  if (shortcut.modifiers.has(Modifier::Control)) keys += gfx::keyCap(tr("Ctrl"));
  if (shortcut.modifiers.has(Modifier::Shift)) keys += gfx::keyCap(tr("Shift"));
  if (shortcut.modifiers.has(Modifier::Alt)) keys += gfx::keyCap(tr("Alt"));
  if (shortcut.symbol != 0)
    return keys + gfx::keyCap(std::string(1, static_cast<char>(std::toupper(shortcut.symbol))));
  return shortcut.key == Scancode::None ? keys : keys + gfx::keyCap(platform::plainLabelOf(shortcut.key));
}

}  // namespace

std::span<const CommandInfo> allCommands() { return kCommandTable; }

const CommandInfo& infoOf(Command command) { return kCommandTable[static_cast<std::size_t>(command)]; }

std::optional<Command> commandOf(const platform::KeyEvent& press) {
  if (press.symbol == 'z' && press.modifiers == kControlShift) return Command::Redo;
  if (press.symbol == '=' || press.symbol == '+') return Command::ZoomIn;
  if (press.key == Scancode::Backspace) return Command::Delete;
  for (const CommandInfo& info : kCommandTable) {
    if (matches(info.shortcut, press)) return info.command;
  }
  return std::nullopt;
}

std::optional<Command> commandOf(PadButton button) {
  for (const CommandInfo& info : kCommandTable) {
    if (info.shortcut.pad == button) return info.command;
  }
  return std::nullopt;
}

std::optional<world::Tile> tileOf(const platform::KeyEvent& press) {
  for (const world::TileInfo& info : kPaletteTiles) {
    if (shortcutOf(info.tile) && matches(*shortcutOf(info.tile), press)) return info.tile;
  }
  return std::nullopt;
}

std::string keysOf(Command command, std::optional<platform::PadMake> pad) {
  const Shortcut& shortcut = infoOf(command).shortcut;
  return pad && shortcut.pad ? gfx::keyCap(labelOf(*shortcut.pad, *pad)) : capsOf(shortcut);
}

std::string keysOf(world::Tile tile) { return capsOf(shortcutOf(tile).value_or(Shortcut{})); }

}  // namespace echoes::editor
