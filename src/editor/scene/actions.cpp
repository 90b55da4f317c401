#include "editor/scene/actions.hpp"

#include <fmt/core.h>

#include "analysis/jump_reach.hpp"
#include "content/share/share_code.hpp"
#include "content/text.hpp"
#include "editor/scene/questions.hpp"
#include "storage/own_levels.hpp"

namespace echoes::editor {
namespace {

using world::Cell;

std::optional<Tool> toolOf(Command command) {
  return command <= Command::Hand ? std::optional(static_cast<Tool>(command)) : std::nullopt;
}

std::optional<Overlay> overlayOf(Command command) {
  if (command < Command::Grid || command > Command::Route) return std::nullopt;
  return static_cast<Overlay>(static_cast<int>(command) - static_cast<int>(Command::Grid));
}

std::optional<content::Script> scriptToWatch(const Desk& desk) {
  if (const analysis::Finding* finding = desk.chosenFinding(); finding && finding->script)
    return finding->script;
  if (desk.win()) return content::scriptOfKeys(desk.win()->route);
  return std::nullopt;
}

template <typename T>
T valueOrRefusal(content::Parsed<T> parsed, const Desk& desk) {
  if (!parsed.value) throw EditError(parsed.problems.front().message);
  for (const content::Problem& warning : parsed.problems) desk.context.toasts.add(warning.message);
  return std::move(*parsed.value);
}

void paste(Desk& desk) {
  const std::string text = desk.context.machine.clipboard();
  if (content::hasShareCode(text)) {
    content::LevelFile level = valueOrRefusal(content::readShareCode(text), desk);
    desk.context.toasts.add(
        fmt::format("Playing {}. Your own level waits in the editor.", content::quote(level.name)));
    desk.playingGuest = true;
    desk.request = game::ToTryOut{.level = std::move(level), .returnKey = platform::Scancode::P};
    return;
  }
  desk.bench.paste(text, desk.pointedAt.value_or(desk.camera.cellAt(desk.camera.middle())));
}

/// Any win shows that the level can be won, so the solver's will do where it has no solution.
void share(Desk& desk) {
  content::LevelFile level = desk.document.level();
  if (desk.win() && !desk.background.status()->solutionCasts) {
    level.solution = content::scriptOfKeys(desk.win()->route);
    level.roomSolutions.clear();
  }
  if (!level.solution)
    throw EditError("a share code needs a win: clear the level and keep that, or wait for the solver");
  const std::string code = valueOrRefusal(content::makeShareCode(level), desk);
  desk.context.machine.setClipboard(code);
  desk.context.toasts.add(fmt::format("Share code copied: {} characters", code.size()));
}

void keep(Desk& desk) {
  if (askToBecomeToml(desk)) return;
  keepOrAsk(desk, desk.clear ? *desk.clear : content::scriptOfKeys(desk.win()->route));
}

void playFromPointer(Desk& desk) {
  if (desk.pointedAt && desk.bench.grid().contains(*desk.pointedAt)) {
    tryOut(desk, desk.pointedAt);
  } else {
    desk.placingPlayer = !desk.placingPlayer;
  }
}

void performEdit(Desk& desk, Command command) {
  switch (command) {
    case Command::Undo:
    case Command::Redo:
      desk.bench.select(std::nullopt);
      command == Command::Undo ? desk.document.undo() : desk.document.redo();
      break;
    case Command::SelectAll: desk.bench.select(Area::of(desk.bench.grid())); break;
    case Command::Cut:
    case Command::Copy:
      desk.context.machine.setClipboard(desk.bench.copy());
      if (command == Command::Cut) desk.bench.eraseSelection();
      break;
    case Command::Paste: paste(desk); break;
    case Command::Delete: desk.bench.eraseSelection(); break;
    default: desk.bench.flip(command == Command::FlipAcross ? Flip::LeftForRight : Flip::UpsideDown);
  }
}

void performOther(Desk& desk, Command command) {
  switch (command) {
    case Command::ZoomIn: desk.camera.zoom(1, desk.camera.middle()); break;
    case Command::ZoomOut: desk.camera.zoom(-1, desk.camera.middle()); break;
    case Command::Fit: desk.camera.fit(); break;
    case Command::Play: tryOut(desk, std::nullopt); break;
    case Command::PlayFromPointer: playFromPointer(desk); break;
    case Command::Watch: tryOut(desk, std::nullopt, scriptToWatch(desk)); break;
    case Command::Keep: keep(desk); break;
    case Command::Audit:
      desk.background.audit(actOf(desk));
      desk.finding.reset();
      desk.turnTo(Page::Audit);
      break;
    case Command::Leave: leaveFor(desk, game::ToTitle{game::TitleRow::Editor}); break;
    case Command::Open:
      leaveFor(desk, game::ToLevelSelect{storage::ownLevelKey(desk.file.path(), desk.context.profile.home()),
                                         game::SelectPurpose::Edit});
      break;
    case Command::Save: saveOrAsk(desk); break;
    case Command::Share: share(desk); break;
    case Command::Details: beginTyping(desk, 0); break;
    default: desk.showsKeys = !desk.showsKeys;
  }
}

}  // namespace

bool isAvailable(const Desk& desk, Command command) {
  switch (command) {
    case Command::Undo: return desk.document.canUndo();
    case Command::Redo: return desk.document.canRedo();
    case Command::Cut:
    case Command::Delete: return desk.bench.selection().has_value();
    case Command::Watch:
      return desk.win() != nullptr || (desk.chosenFinding() != nullptr && desk.chosenFinding()->script);
    case Command::Keep: return desk.win() != nullptr || desk.clear;
    default: return true;
  }
}

bool isInForce(const Desk& desk, Command command) {
  if (const std::optional<Overlay> overlay = overlayOf(command)) return desk.overlays.has(*overlay);
  return desk.placingPlayer ? command == Command::PlayFromPointer : toolOf(command) == desk.bench.tool();
}

void perform(Desk& desk, Command command) {
  if (!isAvailable(desk, command)) return;
  if (const std::optional<Tool> tool = toolOf(command)) {
    desk.placingPlayer = false;
    desk.bench.take(*tool);
  } else if (const std::optional<Overlay> overlay = overlayOf(command)) {
    desk.overlays.has(*overlay) ? desk.overlays.remove(*overlay) : desk.overlays.add(*overlay);
  } else if (command <= Command::FlipOver) {
    performEdit(desk, command);
  } else {
    performOther(desk, command);
  }
}

void tryOut(Desk& desk, std::optional<Cell> from, std::optional<content::Script> show) {
  content::LevelFile level = desk.document.level();
  level.grid = desk.bench.grid();
  level.theme = themeOf(desk);
  if (from) {
    from = analysis::roomAbove(world::Level(level.grid), *from);
    if (!from) throw EditError("there is no room to stand there");
  }
  if (!from && level.grid.cellsOf(world::Tile::Start).empty()) {
    throw EditError("the map has no start; paint one, or play from the pointer");
  }
  desk.placingPlayer = false;
  desk.request = game::ToTryOut{std::move(level), from, std::move(show), platform::Scancode::P};
}

void resizeMap(Desk& desk, Side side, int tiles) {
  const Area area = withSideMoved(desk.bench.grid(), side, tiles);
  desk.bench.resize(side, tiles);
  desk.camera.recount(area.corner);
}

std::string wordsOfField(const content::LevelFile& level, int index) {
  if (index < Typing::kFirstHint) return index == 0 ? level.name : level.author;
  const auto hint = static_cast<std::size_t>(index - Typing::kFirstHint);
  return hint < level.hints.size() ? level.hints[hint] : "";
}

void beginTyping(Desk& desk, int index) {
  if (askToBecomeToml(desk)) return;
  desk.turnTo(Page::Details);
  desk.typing = Typing{index, TextField(wordsOfField(desk.document.level(), index))};
}

void finishTyping(Desk& desk) {
  const std::optional<Typing> typed = std::exchange(desk.typing, std::nullopt);
  if (!typed) return;
  if (typed->index >= Typing::kFirstHint) {
    desk.document.setHint(typed->index - Typing::kFirstHint, typed->field.text());
  } else {
    desk.document.setCaption(typed->index == 0 ? LevelField::Name : LevelField::Author, typed->field.text());
  }
}

base::Theme themeOf(const Desk& desk) {
  return desk.document.level().theme.value_or(desk.actTheme.value_or(base::kDefaultTheme));
}

int actOf(const Desk& desk) {
  const std::string folder = storage::utf8Of(desk.file.path().parent_path().filename());
  return folder.starts_with("act-") ? content::wholeNumber(folder.substr(4)).value_or(0) : 0;
}

}  // namespace echoes::editor
