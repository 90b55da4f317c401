#include "editor/command_runner.hpp"

#include "analysis/jump_reach.hpp"
#include "content/share/share_code.hpp"
#include "content/text.hpp"
#include "editor/help_dialog.hpp"
#include "game/files/sending.hpp"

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

void CommandRunner::handle(const ui::Input& input) {
  if (input.pastes()) {
    paste(context_.machine.clipboard());
  } else if (const auto* pasted = input.as<platform::PasteEvent>()) {
    paste(pasted->text);
  } else if (const auto* key = input.as<platform::KeyEvent>(); key && key->down) {
    const std::optional<EditorCommand> command = commandOf(*key);
    if (const std::optional<world::Tile> tile = tileOf(*key)) {
      map_.tools().take(*tile);
    } else if (command && (!key->repeat || repeats(*command))) {
      run(*command);
    }
  } else if (const auto* pad = input.as<platform::PadEvent>(); pad && pad->down) {
    if (const std::optional<EditorCommand> command = commandOf(pad->button)) run(*command);
  }
}

void CommandRunner::run(EditorCommand command) {
  using enum EditorCommand;
  if (!isAvailable(command)) return;
  MapTools& tools = map_.tools();
  if (toolOf(command) || command == Play || command == Watch) map_.askForCell({});
  switch (command) {
    case PreviousTile: tools.take(tileBeside(tools.tile(), -1)); break;
    case NextTile: tools.take(tileBeside(tools.tile(), 1)); break;
    case Undo:
    case Redo:
      tools.select(std::nullopt);
      command == Undo ? file_.document().undo() : file_.document().redo();
      break;
    case SelectAll: tools.select(Area::of(tools.grid())); break;
    case Copy: context_.machine.setClipboard(tools.copy()); break;
    case Cut: context_.machine.setClipboard(tools.copy()); [[fallthrough]];
    case Delete: tools.eraseSelection(); break;
    case Paste: context_.transfers.askForClipboard(); break;
    case FlipAcross: tools.flip(Flip::LeftForRight); break;
    case FlipOver: tools.flip(Flip::UpsideDown); break;
    case ZoomIn: map_.camera().zoom(1, map_.camera().middle()); break;
    case ZoomOut: map_.camera().zoom(-1, map_.camera().middle()); break;
    case Fit: map_.camera().fit(); break;
    case Play: play(std::nullopt); break;
    case PlayFromPointer: playFromPointer(); break;
    case Watch: play(std::nullopt, scriptToWatch()); break;
    case Keep: keepWin(); break;
    case Audit: panel_.audit(); break;
    case Leave: file_.leaveFor(game::ToTitle{game::TitleRow::Editor}); break;
    case Open:
      file_.leaveFor(game::ToLevelSelect{context_.levels.placeOf(file_.path()), game::SelectPurpose::Edit});
      break;
    case Save: file_.save(); break;
    case SaveAs: file_.saveAs(); break;
    case Share: share(); break;
    case Details:
      panel_.turnTo(Page::Details);
      panel_.details().beginTyping(DetailsPage::kName);
      break;
    case FocusButtons: focusButtons_(); break;
    case Help:
      dialog_.open(context_.host.metrics.finger
                       ? gestureList(renderer_.pictures())
                       : shortcutList(renderer_.pictures(), context_.controls.padInUse()));
      break;
    default: toolOf(command) ? tools.take(*toolOf(command)) : renderer_.toggle(overlayOf(command).value());
  }
}

ui::Widget CommandRunner::buttonFor(EditorCommand command) {
  const CommandInfo& info = infoOf(command);
  const std::string keys = keysOf(command, context_.controls.padInUse());
  const ui::Metrics& metrics = context_.host.metrics;
  const std::optional<Message> about = aboutOf(command, metrics);
  Message label = info.name;
  if (command == EditorCommand::Keep) label = hasOwnClear() ? msg("Keep my clear") : msg("Keep this win");
  if (command == EditorCommand::Audit) label = msg("Run the audit");
  return {.kind = ui::Kind::Button,
          .name = std::string(info.name.english()),
          .label = withKeys(tr(label), keys, metrics),
          .chosen = isInForce(command),
          .enabled = isAvailable(command),
          .tip = withKeys(tr(info.name), keys, metrics) + (about ? "\n" + tr(*about) : ""),
          .press = [this, command] { run(command); }};
}

bool CommandRunner::isAvailable(EditorCommand command) const {
  switch (command) {
    case EditorCommand::Undo: return file_.document().canUndo();
    case EditorCommand::Redo: return file_.document().canRedo();
    case EditorCommand::Cut:
    case EditorCommand::Delete: return map_.tools().selection().has_value();
    case EditorCommand::Watch: return scriptToWatch().has_value();
    case EditorCommand::Keep: return hasOwnClear() || analysis_.win() != nullptr;
    default: return true;
  }
}

bool CommandRunner::isInForce(EditorCommand command) const {
  if (const std::optional<Overlay> overlay = overlayOf(command)) return renderer_.shows(*overlay);
  if (command == EditorCommand::Keep) return hasOwnClear();
  return map_.asksForCell() ? command == EditorCommand::PlayFromPointer
                            : toolOf(command) == map_.tools().tool();
}

std::optional<content::Script> CommandRunner::scriptToWatch() const {
  const analysis::Finding* finding = panel_.chosenFinding();
  return finding && finding->script ? finding->script : analysis_.winningScript();
}

void CommandRunner::paste(const std::string& text) {
  if (!content::hasShareCode(text)) {
    map_.tools().paste(text, map_.pointedAtOrMiddle());
    return;
  }
  content::Parsed<content::LevelFile> shared = content::readShareCode(text);
  if (!shared.value) throw EditError(shared.problems.front().message);
  if (!shared.problems.empty()) context_.warn(shared.problems.front().message);
  content::LevelFile& level = *shared.value;
  context_.toasts.add(
      tr("Playing {level}. Your own level waits in the editor.", {{"level", content::quote(level.name)}}));
  playingShareCode_ = true;
  file_.tryOut({std::move(level)});
}

void CommandRunner::playFromPointer() {
  const bool asked = map_.asksForCell();
  map_.askForCell({});
  if (map_.pointedAt()) {
    play(map_.pointedAt());
  } else if (!asked) {
    map_.askForCell([this](world::Cell cell) { play(cell); });
  }
}

void CommandRunner::play(std::optional<world::Cell> from, std::optional<content::Script> show) {
  content::LevelFile level = file_.document().level();
  // A file that has no map yet is played on the blank one that is shown.
  level.grid = map_.tools().grid();
  level.theme = file_.theme();
  if (from) {
    from = analysis::roomAbove(world::Level(level.grid), *from);
    if (!from) throw EditError(tr("There is no room to stand there"));
  } else if (level.grid.cellsOf(world::Tile::Start).empty()) {
    throw EditError(tr("The map has no start; paint one, or play from the pointer"));
  }
  playingShareCode_ = false;
  file_.tryOut({std::move(level), from, std::move(show)});
}

void CommandRunner::comeBack(const game::TryOutEnd& end) {
  if (playingShareCode_) return;
  map_.camera().reveal(Area::of(map_.tools().grid()).nearest(end.cell));
  if (!end.clear) return;
  clear_ = end.clear;
  clearedMap_ = file_.document().level().grid;
  context_.toasts.add(context_.host.metrics.finger ? tr("Cleared. You can keep it as the solution.")
                                                   : tr("Cleared. {key} keeps it as the solution.",
                                                        {{"key", keysOf(EditorCommand::Keep)}}));
  panel_.turnTo(Page::Solver);
}

void CommandRunner::keepWin() {
  panel_.turnTo(Page::Solver);
  if (!file_.holdsDetails()) return;
  const content::Script win = (hasOwnClear() ? clear_ : analysis_.winningScript()).value();
  const auto keep = [this, win] {
    analysis_.keep(win);
    clear_.reset();
  };
  if (!analysis_.wouldReplaceAWin(win)) {
    keep();
    return;
  }
  dialog_.ask(tr("Replace the solution?"), tr("The one that is kept still clears the level."),
              {ui::row("replace", tr("Replace it"), keep, tr("Its comments go too. Undo brings it back.")),
               ui::row("cancel", tr("Cancel"), {})});
}

/// Any win shows that the level can be won, so the solver's will do where it has no solution.
void CommandRunner::share() {
  content::LevelFile level = file_.document().level();
  if (analysis_.win() && !analysis_.status()->solutionCasts) {
    level.solution = analysis_.winningScript();
    level.roomSolutions.clear();
  }
  if (!level.solution) {
    throw EditError(tr("A shared level needs a win: clear the level and keep that, or wait for the solver"));
  }
  if (const std::optional<std::string> refusal = game::shareLevel(context_, level)) throw EditError(*refusal);
}

}  // namespace echoes::editor
