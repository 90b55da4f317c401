#include "editor/command_table.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "gfx/paint/sprite_text.hpp"
#include "gfx/text/layout.hpp"

namespace echoes::editor {
namespace {

using platform::Modifier;
using platform::PadButton;
using platform::Scancode;

constexpr platform::Modifiers kControl{Modifier::Control};
constexpr platform::Modifiers kShift{Modifier::Shift};
constexpr platform::Modifiers kControlShift = kControl | kShift;
constexpr Shortcut kOtherRedo{'z', kControlShift};

// clang-format off
constexpr auto kCommandTable = [] {
  using enum EditorCommand;
  return std::to_array<CommandInfo>({
    {Brush, msg("Brush"), {'b'}, msg("Click or drag to paint. The right button erases."),
     "........### .......#### ......####. .....####.. ....####... .....##.... "
     "..##....... .####...... .####...... #####...... ####......."},
    {Eraser, msg("Eraser"), {'e'}, msg("Click or drag to erase."),
     "......##... .....####.. ....######. ...######## ..#.####### .#...#####. "
     "#.....###.. #......#... .#....#.... ..######### ..........."},
    {Line, msg("a tool", "Line"), {'n'}, msg("Drag out a straight line. The right button clears one."),
     ".........## ........### .......###. ......###.. .....###... ....###.... "
     "...###..... ..###...... .###....... ###........ ##........."},
    {Rectangle, msg("Rectangle"), {'r'}, msg("Drag out a block of tiles. The right button clears one."),
     "........... ########### #.........# #.3333333.# #.3333333.# #.3333333.# "
     "#.3333333.# #.3333333.# #.........# ########### ..........."},
    {Fill, msg("Fill"), {'f'}, msg("Click to replace all the like tiles that join."),
     "...#....... ....#...... ...###..... ..#...#.... .#.....#... #########.. "
     ".#######..# ..#####..## ...###...## ....#....## ..........."},
    {Pick, msg("Pick"), {'i'}, msg("Click a tile to paint with it. So does Alt and a click."),
     "........##. .......#### ....#.##### .....#####. ....#.###.. ...#...#... "
     "..#...#.#.. .#33.#..... .#33#...... #.##....... ##........."},
    {Decorate, msg("Decorate"), {'d'}, msg("Click to place a sign or an ornament. The right button takes one away."),
     "########### #.........# #.3333333.# #.........# #.33333...# #.........# "
     "########### ....###.... ....###.... ....###.... ..#######.."},
    {Select, msg("Select"), {'s'}, msg("Drag to select, then drag the selection to move it."),
     "##.##.##.## #.........# ........... #.........# #.........# ........... "
     "#.........# #.........# ........... #.........# ##.##.##.##"},
    {Hand, msg("Pan"), {'h'}, msg("Drag the view. So does the middle button, or Space."),
     ".....#..... ....###.... ...#.#.#... ..#..#..#.. .#...#...#. ########### "
     ".#...#...#. ..#..#..#.. ...#.#.#... ....###.... .....#....."},
    {PreviousTile, msg("The tile before"), {.key = Scancode::PageUp, .pad = PadButton::LeftShoulder}},
    {NextTile, msg("The tile after"), {.key = Scancode::PageDown, .pad = PadButton::RightShoulder}},
    {Undo, msg("Undo"), {'z', kControl, {}, PadButton::LeftTrigger}, {},
     "...#....... ..##....... .########.. ##########. .###....### ..##.....## "
     "...#.....## .........## ........### ....######. ....#####.."},
    {Redo, msg("Redo"), {'y', kControl, {}, PadButton::RightTrigger}, {},
     ".......#... .......##.. ..########. .########## ###....###. ##.....##.. "
     "##.....#... ##......... ###........ .######.... ..#####...."},
    {SelectAll, msg("Select all"), {'a', kControl}, {},
     "##.##.##.## #.........# ..3333333.. #.3333333.# #.3333333.# ..3333333.. "
     "#.3333333.# #.3333333.# ..3333333.. #.........# ##.##.##.##"},
    {Cut, msg("Cut"), {'x', kControl}, msg("The selection, as text."),
     "..#.....#.. ..#.....#.. ...#...#... ...##.##... ....###.... .....#..... "
     "....#.#.... .###...###. #..#...#..# #..#...#..# .##.....##."},
    {Copy, msg("Copy"), {'c', kControl}, msg("The selection, or the whole map, as text."),
     "#######.... #.....#.... #.......... #..######## #..#......# #..#.3333.# "
     "#..#......# ##.#.3333.# ...#......# ...#......# ...########"},
    {Paste, msg("Paste"), {'v', kControl}, msg("Tiles from any text. A share code or a link is played."),
     "....###.... .##.###.##. .#..###..#. .#.......#. .#.33333.#. .#.......#. "
     ".#.33333.#. .#.......#. .#.333...#. .#.......#. .#########."},
    {Delete, msg("Erase the selection"), {.key = Scancode::Delete}, {},
     "....###.... ########### ........... .#########. .#.......#. .#.3.3.3.#. "
     ".#.3.3.3.#. .#.3.3.3.#. .#.3.3.3.#. .#.......#. ..#######.."},
    {FlipAcross, msg("Flip left for right"), {'x'}, msg("The selection, or the whole map."),
     ".....3..... ........... #....3....# ##.......## ###..3..#.# ####...#..# "
     "###..3..#.# ##.......## #....3....# ........... .....3....."},
    {FlipOver, msg("Flip upside down"), {'y'}, msg("The selection, or the whole map."),
     "..#######.. ...#####... ....###.... .....#..... ........... 3.3.3.3.3.3 "
     "........... .....#..... ....#.#.... ...#...#... ..#######.."},
    {Grid, msg("Grid"), {'g'}, {},
     "...#...#... ...#...#... ...#...#... ########### ...#...#... ...#...#... "
     "...#...#... ########### ...#...#... ...#...#... ...#...#..."},
    {Jumps, msg("A jump's reach"), {'j'}, msg("Shows the jumps from the tile under the pointer."),
     "........... ....###.... ...#...#... ..#.....#.. ..#.....#.. .#.......#. "
     ".#.......#. .#.......#. .#.......#. ........... ####...####"},
    {Reach, msg("The reach of tiles"), {'m'},
     msg("Shows where each tile acts, in its own colour. A dashed line reaches so far only at times."),
     "...##.##... .#.......#. ........... #....#....# #...###...# ...#####... "
     "#...###...# #....#....# ........... .#.......#. ...##.##..."},
    {Links, msg("Plates and doors"), {'l'}, msg("Shows which plates open which doors."),
     "........### ........### ........### ..#.#.#.### ........### ..#.....### "
     "........### ..#.....### ........### #####...### #####...###"},
    {Route, msg("The solver's route"), {'t'}, msg("Amber is the player. Each echo has its own colour."),
     "........### ....###.### ...#....### ...#....... ....###.... .......#... "
     ".......#... .......#... ###.###.... ###........ ###........"},
    {ZoomIn, msg("Zoom in"), {'+', kControl}, msg("The wheel zooms too."),
     "..#####.... .#.....#... #...#...#.. #...#...#.. #.#####.#.. #...#...#.. "
     "#...#...#.. .#.....##.. ..########. ........### .........##"},
    {ZoomOut, msg("Zoom out"), {'-', kControl}, msg("The wheel zooms too."),
     "..#####.... .#.....#... #.......#.. #.......#.. #.#####.#.. #.......#.. "
     "#.......#.. .#.....##.. ..########. ........### .........##"},
    {Fit, msg("Show the whole map"), {.key = Scancode::Home}, {},
     "####...#### #.........# #.........# #..33333..# ...33333... ...33333... "
     "...33333... #..33333..# #.........# #.........# ####...####"},
    {Play, msg("Play"), {.symbol = 'p', .pad = PadButton::Start}, msg("From the start. The same key comes back.")},
    {PlayFromPointer, msg("Play from here"), {'p', kShift},
     msg("From the pointer, or from the next tile that you click."),
     "#.......... ###........ #####...... ######..... #####...... ###.....#.. "
     "#.......#.. ......##.## ........#.. ........#.. ..........."},
    {Watch, msg("Watch"), {'w'}, msg("Plays the win, or the chosen finding of the audit.")},
    {Keep, msg("Keep"), {'k'},
     msg("Makes your last clear, or else this win, the level's solution, and tunes it.")},
    {Audit, msg("Audit"), {'a'}, msg("Checks that the level is fair, and marks what is not.")},
    {Leave, msg("Leave"), {.key = Scancode::Escape, .pad = PadButton::East}, {},
     "....####### ....#.....# ..........# ..#.......# .##.......# #######...# "
     ".##.......# ..#.......# ..........# ....#.....# ....#######"},
    {Open, msg("Open"), {'o', kControl}, msg("Another of your levels, or a new one."),
     "........... ####....... #...#####.. #.......#.. #.......#.. #.######### "
     "#.######### ##########. ##########. #########.. ..........."},
    {Save, msg("Save"), {'s', kControl}, {},
     "#########.. ##....#.##. ##....#.### ##......### ########### ########### "
     "##.......## ##.33333.## ##.......## ##.33333.## ###########"},
    {SaveAs, msg("Save as"), {'s', kControlShift}, {},
     "#######.... #...#.##... #.....###.. #########.. #########.. #.......... "
     "#.3333..#.. #.3333..#.. #####.##### ........#.. ........#.."},
    {Share, msg("Share"), {'c', kControlShift},
     msg("The level and its solution as a link for a chat message, or as a code where no link would work."),
     "........### .......#### .....##.### ....#...... ####....... ###........ "
     "####....... ....#...... .....##.### .......#### ........###"},
    {Details, msg("Name, par and hints"), {.key = Scancode::F2}},
    {Size, msg("The map's size"), {.key = Scancode::F3}},
    {Pack, msg("Its pack"), {.key = Scancode::F4}, msg("A pack is several levels with a story, an ending and a look, which travel as one file.")},
    {FocusButtons, msg("Go to the buttons"), {.key = Scancode::Tab, .pad = PadButton::North}},
    {Help, msg("Help"), {.key = Scancode::F1}, {},
     "...#####... ..##...##.. ..##...##.. .......##.. ......##... .....##.... "
     "....##..... ....##..... ........... ....##..... ....##....."},
  });
}();
// clang-format on
static_assert(kCommandTable[static_cast<std::size_t>(EditorCommand::Help)].command == EditorCommand::Help);

/// The digits take the palette's first ten tiles, with Shift the next ten, and with Alt ten more.
constexpr std::array kDigitModifiers{platform::Modifiers{}, kShift, platform::Modifiers{Modifier::Alt}};
constexpr int kDigitKeys = 10;

std::optional<Shortcut> shortcutOf(world::Tile tile) {
  const auto index = std::ranges::find(kPaletteTiles, tile, &world::TileInfo::tile) - kPaletteTiles.begin();
  if (index >= kDigitKeys * std::ssize(kDigitModifiers)) return std::nullopt;
  return Shortcut{.modifiers = kDigitModifiers[index / kDigitKeys],
                  .key = static_cast<Scancode>(static_cast<int>(Scancode::Digit1) + index % kDigitKeys)};
}

bool isInDigitRow(Scancode key) { return key >= Scancode::Digit1 && key <= Scancode::Digit0; }

/// The keypad's digits do as those of the top row.
Scancode offKeypad(Scancode key) {
  if (key < Scancode::Keypad1 || key > Scancode::Keypad0) return key;
  return static_cast<Scancode>(static_cast<int>(key) - static_cast<int>(Scancode::Keypad1) +
                               static_cast<int>(Scancode::Digit1));
}

/// A sign counts whatever is held with it, since layouts differ in which signs need Shift. But the top row
/// belongs to the palette, even where it types signs, unless Ctrl is held.
std::optional<EditorCommand> commandOfSign(const platform::KeyEvent& press) {
  if (press.key == Scancode::KeypadPlus) return EditorCommand::ZoomIn;
  if (press.key == Scancode::KeypadMinus) return EditorCommand::ZoomOut;
  if (isInDigitRow(press.key) && !press.modifiers.has(Modifier::Control)) return std::nullopt;
  switch (press.symbol) {
    case '=':
    case '+': return EditorCommand::ZoomIn;
    case '-': return EditorCommand::ZoomOut;
    case '[': return EditorCommand::PreviousTile;
    case ']': return EditorCommand::NextTile;
    default: return std::nullopt;
  }
}

bool matches(const Shortcut& shortcut, const platform::KeyEvent& press) {
  return (shortcut.symbol != 0 ? shortcut.symbol == press.symbol : shortcut.key == offKeypad(press.key)) &&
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

const CommandInfo& infoOf(EditorCommand command) { return kCommandTable[static_cast<std::size_t>(command)]; }

std::optional<Message> aboutOf(EditorCommand command, const ui::Metrics& metrics) {
  using enum EditorCommand;
  if (!metrics.finger) return infoOf(command).about;
  switch (command) {
    case Brush: return msg("Tap or drag to paint.");
    case Eraser: return msg("Tap or drag to erase.");
    case Line: return msg("Drag out a straight line.");
    case Rectangle: return msg("Drag out a block of tiles.");
    case Decorate: return msg("Tap to place a sign or an ornament. Tap it again to take it away.");
    case Fill: return msg("Tap to replace all the like tiles that join.");
    case Pick: return msg("Tap a tile to paint with it.");
    case Hand: return msg("Drag the view. So do two fingers.");
    case Jumps: return msg("Shows the jumps from the last tile that you touched.");
    case ZoomIn:
    case ZoomOut: return msg("A pinch zooms too.");
    case Play: return msg("From the start.");
    case PlayFromPointer: return msg("From the next tile that you tap.");
    default: return infoOf(command).about;
  }
}

std::optional<EditorCommand> commandOf(const platform::KeyEvent& press) {
  if (matches(kOtherRedo, press)) return EditorCommand::Redo;
  if (const std::optional<EditorCommand> command = commandOfSign(press)) return command;
  if (press.key == Scancode::Backspace) return EditorCommand::Delete;
  for (const CommandInfo& info : kCommandTable) {
    if (matches(info.shortcut, press)) return info.command;
  }
  return std::nullopt;
}

std::optional<EditorCommand> commandOf(PadButton button) {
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

std::vector<platform::KeyEvent> shortcutsToClaim() {
  std::vector<platform::KeyEvent> presses;
  const auto claim = [&](const Shortcut& keys) {
    presses.push_back({.key = keys.key, .modifiers = keys.modifiers, .symbol = keys.symbol});
  };
  for (const CommandInfo& info : kCommandTable) {
    // A page is given the clipboard only if the browser acts on this one.
    if (info.command != EditorCommand::Paste) claim(info.shortcut);
  }
  claim(kOtherRedo);
  claim({'=', kControl});
  claim({'=', kControlShift});
  for (const Scancode key : {Scancode::KeypadPlus, Scancode::KeypadMinus})
    claim({.modifiers = kControl, .key = key});
  for (const world::TileInfo& info : kPaletteTiles) {
    if (const std::optional<Shortcut> keys = shortcutOf(info.tile)) claim(*keys);
  }
  for (const Scancode arrow : {Scancode::Left, Scancode::Right, Scancode::Up, Scancode::Down}) {
    for (const platform::Modifiers held : {kControl, kControlShift}) claim({.modifiers = held, .key = arrow});
  }
  return presses;
}

std::string keysOf(EditorCommand command, std::optional<platform::PadMake> pad) {
  const Shortcut& shortcut = infoOf(command).shortcut;
  return pad && shortcut.pad ? gfx::keyCap(labelOf(*shortcut.pad, *pad)) : capsOf(shortcut);
}

std::string tipOf(const world::TileInfo& info, const ui::Metrics& metrics) {
  // Translators: a tile's name, and its character in a map's text.
  const std::string name = tr("{tile} ({glyph})", {{"tile", tr(info.name)}, {"glyph", info.glyph}});
  return withKeys(name, capsOf(shortcutOf(info.tile).value_or(Shortcut{})), metrics) + "\n" + tr(info.rule);
}

std::string withKeys(std::string words, const std::string& keys, const ui::Metrics& metrics) {
  return metrics.finger ? std::move(words) : words + "  " + keys;
}

CommandIcons paintCommandIcons() {
  CommandIcons icons;
  for (const CommandInfo& info : kCommandTable) {
    if (!info.icon.empty()) icons.emplace(info.command, gfx::spriteFromText(info.icon, gfx::palette::kIron));
  }
  return icons;
}

}  // namespace echoes::editor
