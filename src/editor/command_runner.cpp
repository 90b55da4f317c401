#include "editor/command_runner.hpp"

#include "content/share/share_code.hpp"
#include "editor/shortcut_list.hpp"

namespace echoes::editor {
namespace {

std::optional<Tool> toolOf(EditorCommand command) {
  return command <= EditorCommand::Hand ? std::optional(static_cast<Tool>(command)) : std::nullopt;
}

std::optional<Overlay> overlayOf(EditorCommand command) {
  if (command < EditorCommand::Grid || command > EditorCommand::Route) return std::nullopt;
  return static_cast<Overlay>(static_cast<int>(command) - static_cast<int>(EditorCommand::Grid));
}

bool repeats(EditorCommand command) {
  using enum EditorCommand;
  constexpr std::array kRepeating{PreviousTile, NextTile, Undo, Redo, ZoomIn, ZoomOut};
  return std::ranges::find(kRepeating, command) != kRepeating.end();
}

world::Tile tileBeside(world::Tile tile, int direction) {
  return kPaletteTiles[gfx::floorMod(static_cast<int>(tile) - 1 + direction, kPaletteTiles.size())].tile;
}

}  // namespace

void CommandRunner::handle(const ui::Input& input) const {
  if (const auto* key = input.as<platform::KeyEvent>(); key && key->down) {
    const std::optional<EditorCommand> command = commandOf(*key);
    if (const std::optional<world::Tile> tile = tileOf(*key)) {
      map.tools().take(*tile);
    } else if (command && (!key->repeat || repeats(*command))) {
      run(*command);
    }
  } else if (const auto* pad = input.as<platform::PadEvent>(); pad && pad->down) {
    if (const std::optional<EditorCommand> command = commandOf(pad->button)) run(*command);
  }
}

void CommandRunner::run(EditorCommand command) const {
  using enum EditorCommand;
  if (!isAvailable(command)) return;
  MapTools& tools = map.tools();
  if (toolOf(command) || command == Play || command == Watch) map.askForCell({});
  switch (command) {
    case PreviousTile: tools.take(tileBeside(tools.tile(), -1)); break;
    case NextTile: tools.take(tileBeside(tools.tile(), 1)); break;
    case Undo:
    case Redo:
      tools.select(std::nullopt);
      command == Undo ? file.document().undo() : file.document().redo();
      break;
    case SelectAll: tools.select(Area::of(tools.grid())); break;
    case Copy: context.machine.setClipboard(tools.copy()); break;
    case Cut: context.machine.setClipboard(tools.copy()); [[fallthrough]];
    case Delete: tools.eraseSelection(); break;
    case Paste: paste(); break;
    case FlipAcross: tools.flip(Flip::LeftForRight); break;
    case FlipOver: tools.flip(Flip::UpsideDown); break;
    case ZoomIn: map.camera().zoom(1, map.camera().middle()); break;
    case ZoomOut: map.camera().zoom(-1, map.camera().middle()); break;
    case Fit: map.camera().fit(); break;
    case Play: playtester.play(std::nullopt); break;
    case PlayFromPointer: playFromPointer(); break;
    case Watch: playtester.play(std::nullopt, scriptToWatch()); break;
    case Keep:
      panel.turnTo(Page::Solver);
      playtester.keepWin();
      break;
    case Audit: panel.audit(); break;
    case Leave: file.leaveFor(game::ToTitle{game::TitleRow::Editor}); break;
    case Open:
      file.leaveFor(game::ToLevelSelect{context.levels.keyOf(file.path()), game::SelectPurpose::Edit});
      break;
    case Save: file.save(); break;
    case Share: playtester.copyShareCode(); break;
    case Details:
      panel.turnTo(Page::Details);
      panel.details().beginTyping(DetailsPage::kName);
      break;
    case FocusButtons: focusButtons(); break;
    case Help: dialog.open(shortcutList(context.controls.padInUse())); break;
    default: toolOf(command) ? tools.take(*toolOf(command)) : renderer.toggle(overlayOf(command).value());
  }
}

ui::Widget CommandRunner::buttonFor(EditorCommand command) const {
  const CommandInfo& info = infoOf(command);
  const std::string keys = keysOf(command, context.controls.padInUse());
  Message label = info.name;
  if (command == EditorCommand::Keep)
    label = playtester.hasOwnClear() ? msg("Keep my clear") : msg("Keep this win");
  if (command == EditorCommand::Audit) label = msg("Run the audit");
  return {.kind = ui::Kind::Button,
          .name = std::string(info.name.english()),
          .label = tr(label) + " " + keys,
          .chosen = isInForce(command),
          .enabled = isAvailable(command),
          .tip = tr(info.name) + "  " + keys + (info.about ? "\n" + tr(*info.about) : ""),
          .press = [this, command] { run(command); }};
}

bool CommandRunner::isAvailable(EditorCommand command) const {
  switch (command) {
    case EditorCommand::Undo: return file.document().canUndo();
    case EditorCommand::Redo: return file.document().canRedo();
    case EditorCommand::Cut:
    case EditorCommand::Delete: return map.tools().selection().has_value();
    case EditorCommand::Watch: return scriptToWatch().has_value();
    case EditorCommand::Keep: return playtester.hasOwnClear() || playtester.solversWin();
    default: return true;
  }
}

bool CommandRunner::isInForce(EditorCommand command) const {
  if (const std::optional<Overlay> overlay = overlayOf(command)) return renderer.shows(*overlay);
  if (command == EditorCommand::Keep) return playtester.hasOwnClear();
  return map.asksForCell() ? command == EditorCommand::PlayFromPointer
                           : toolOf(command) == map.tools().tool();
}

std::optional<content::Script> CommandRunner::scriptToWatch() const {
  const analysis::Finding* finding = panel.chosenFinding();
  return finding && finding->script ? finding->script : playtester.solversWin();
}

void CommandRunner::paste() const {
  const std::string text = context.machine.clipboard();
  if (content::hasShareCode(text)) {
    playtester.playShareCode(text);
  } else {
    map.tools().paste(text, map.pointedAt().value_or(map.camera().cellAt(map.camera().middle())));
  }
}

void CommandRunner::playFromPointer() const {
  const bool asked = map.asksForCell();
  map.askForCell({});
  if (map.pointedAt()) {
    playtester.play(map.pointedAt());
  } else if (!asked) {
    map.askForCell([this](world::Cell cell) { playtester.play(cell); });
  }
}

}  // namespace echoes::editor
