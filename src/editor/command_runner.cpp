#include "editor/command_runner.hpp"

#include <fmt/core.h>

#include "content/level/decor_text.hpp"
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

/// Two numbers with anything between them: "60 x 17".
std::optional<Area> sizeIn(std::string_view typed) {
  constexpr std::string_view kDigits = "0123456789";
  std::vector<int> sides;
  for (std::size_t at = typed.find_first_of(kDigits); at != std::string_view::npos;
       at = typed.find_first_of(kDigits, at)) {
    const std::string_view digits = typed.substr(at, typed.find_first_not_of(kDigits, at) - at);
    sides.push_back(content::wholeNumber(digits).value_or(0));
    at += digits.size();
  }
  const auto fits = [](int side) { return side >= 1 && side <= world::TileGrid::kMaxSide; };
  if (sides.size() != 2 || !std::ranges::all_of(sides, fits)) return std::nullopt;
  return Area{{}, sides[0], sides[1]};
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
  if (command == Decorate && !file_.holdsDetails()) return;
  if (toolOf(command) || command == Play || command == Watch) map_.askForCell({});
  switch (command) {
    case PreviousTile: tools.takeNext(-1); break;
    case NextTile: tools.takeNext(1); break;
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
    case Play: playtests_.play(); break;
    case PlayFromPointer: playFromPointer(); break;
    case Watch: playtests_.watch(scriptToWatch().value()); break;
    case Keep: keepWin(); break;
    case Audit: panel_.runAudit(); break;
    case Leave: file_.leaveFor(wayOut()); break;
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
    case Size: askForSize(); break;
    case Pack:
      file_.leaveFor(isInOwnPack() ? wayOut()
                                   : game::ToEditor{.wholePack = true, .firstLevel = file_.path()});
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
  if (command == EditorCommand::Keep)
    label = playtests_.clear().has_value() ? msg("Keep my clear") : msg("Keep this win");
  if (command == EditorCommand::Audit) label = msg("Run the audit");
  if (command == EditorCommand::Pack) label = isInOwnPack() ? msg("Go to its pack") : msg("Start a new pack");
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
    case EditorCommand::Keep: return playtests_.clear().has_value() || analysis_.win() != nullptr;
    default: return true;
  }
}

bool CommandRunner::isInForce(EditorCommand command) const {
  if (const std::optional<Overlay> overlay = overlayOf(command)) return renderer_.shows(*overlay);
  if (command == EditorCommand::Keep) return playtests_.clear().has_value();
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
  playtests_.playOther(std::move(level));
}

void CommandRunner::playFromPointer() {
  const bool asked = map_.asksForCell();
  map_.askForCell({});
  if (map_.pointedAt()) {
    playtests_.play(map_.pointedAt());
  } else if (!asked) {
    map_.askForCell([this](world::Cell cell) { playtests_.play(cell); });
  }
}

void CommandRunner::comeBack(const game::TryOutEnd& end) {
  const Playtests::Outcome outcome = playtests_.comeBack(end);
  if (outcome == Playtests::Outcome::WonARoom) {
    context_.toasts.add(tr("You won the room. You can keep your way through it."));
    panel_.turnTo(Page::Rooms);
    panel_.rooms().chooseWon();
  } else if (outcome == Playtests::Outcome::Cleared) {
    context_.toasts.add(context_.host.metrics.finger ? tr("Cleared. You can keep it as the solution.")
                                                     : tr("Cleared. {key} keeps it as the solution.",
                                                          {{"key", keysOf(EditorCommand::Keep)}}));
    panel_.turnTo(Page::Solver);
  }
}

void CommandRunner::askForSize() {
  const world::TileGrid& grid = map_.tools().grid();
  dialog_.askForText(
      tr("The map's size"), fmt::format("{} × {}", grid.columns(), grid.rows()),
      [this](const std::string& typed) {
        const std::optional<Area> size = sizeIn(typed);
        ui::Widget resize = ui::row(
            "resize",
            size ? tr("Make it {columns} wide and {rows} high",
                      {{"columns", size->columns}, {"rows", size->rows}})
                 : tr("Type a width and a height, from 1 to {most}", {{"most", world::TileGrid::kMaxSide}}),
            [this, size] { map_.resizeTo(size.value()); },
            tr("It grows or shrinks at the right and at the top. One screen is 30 × 17."));
        resize.enabled = size.has_value();
        return ui::Widgets{resize, ui::row("cancel", tr("Cancel"), {})};
      });
}

void CommandRunner::writeSign() {
  const std::optional<DecorTool::Sign> sign = map_.tools().decor().takeSignToWrite();
  if (!sign) return;
  dialog_.askForText(
      tr("The sign's words"), sign->piece.text, [this, sign = *sign](const std::string& typed) {
        const bool isNew = sign.index == file_.document().level().decor.size();
        base::Decoration written = sign.piece;
        written.text = typed;
        const auto length = base::fromUtf8(typed).size();
        ui::Widgets rows{ui::row(
            "write", tr("Write them"),
            [this, sign, written] { file_.document().setPiece(sign.index, written); },
            tr("{length} of {most} characters", {{"length", length}, {"most", content::kLongestSign}}))};
        rows.front().enabled = length > 0 && length <= content::kLongestSign;
        if (!isNew)
          rows.push_back(ui::row("remove", tr("Take the sign away"),
                                 [this, sign] { file_.document().setPiece(sign.index, std::nullopt); }));
        rows.push_back(ui::row("cancel", tr("Cancel"), {}));
        return rows;
      });
}

bool CommandRunner::isInOwnPack() const {
  return !file_.look().pack.empty() && context_.levels.isOwn(file_.path());
}

game::Request CommandRunner::wayOut() const {
  if (isInOwnPack()) return game::ToEditor{.file = file_.path(), .wholePack = true};
  return game::ToTitle{game::TitleRow::Editor};
}

void CommandRunner::keepWin() {
  panel_.turnTo(Page::Solver);
  if (!file_.holdsDetails()) return;
  // The solver does not mind taking an ember that lies on its way, and a solution must leave it.
  const std::optional<content::Script> found = analysis_.winningScript();
  if (!playtests_.clear() &&
      runScript(world::Level(file_.document().level().grid), found.value()).world.ember) {
    // It stands in until a better one is found, since there may be no way past the ember.
    if (!file_.document().level().solution) analysis_.scripts().keep(*found);
    analysis_.findRoute(Solution::Main);
    return;
  }
  const content::Script win = (playtests_.clear() ? playtests_.clear() : analysis_.winningScript()).value();
  const auto keep = [this, win] {
    analysis_.scripts().keep(win);
    playtests_.forgetKeys();
  };
  if (!analysis_.scripts().wouldReplaceAWin(win)) {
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
