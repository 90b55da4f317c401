#include "editor/playtester.hpp"

#include "analysis/jump_reach.hpp"
#include "content/share/share_code.hpp"
#include "content/text.hpp"
#include "editor/command_table.hpp"

namespace echoes::editor {
namespace {

template <typename T>
T valueOrThrow(content::Parsed<T> parsed, game::Context& context) {
  if (!parsed.value) throw EditError(parsed.problems.front().message);
  for (const content::Problem& warning : parsed.problems) context.toasts.add(warning.message);
  return std::move(*parsed.value);
}

}  // namespace

void Playtester::play(std::optional<world::Cell> from, std::optional<content::Script> show) {
  content::LevelFile level = file_.document().level();
  level.theme = file_.theme();
  if (from) {
    from = level.grid.contains(*from) ? analysis::roomAbove(world::Level(level.grid), *from) : std::nullopt;
    if (!from) throw EditError(tr("There is no room to stand there"));
  } else if (level.grid.cellsOf(world::Tile::Start).empty()) {
    throw EditError(tr("The map has no start; paint one, or play from the pointer"));
  }
  playingShareCode_ = false;
  file_.tryOut({std::move(level), from, std::move(show)});
}

void Playtester::playShareCode(std::string_view text) {
  content::LevelFile level = valueOrThrow(content::readShareCode(text), context_);
  context_.toasts.add(
      tr("Playing {level}. Your own level waits in the editor.", {{"level", content::quote(level.name)}}));
  playingShareCode_ = true;
  file_.tryOut({std::move(level)});
}

bool Playtester::comeBack(const game::TryOutEnd& end) {
  if (playingShareCode_) return false;
  if (end.clear) {
    clear_ = end.clear;
    clearedMap_ = file_.document().level().grid;
    context_.toasts.add(
        tr("Cleared. {key} keeps it as the solution.", {{"key", keysOf(EditorCommand::Keep)}}));
  }
  return true;
}

std::optional<content::Script> Playtester::solversWin() const {
  return analysis_.win() ? std::optional(content::scriptOfKeys(analysis_.win()->route)) : std::nullopt;
}

void Playtester::keepWin() {
  if (!file_.holdsDetails()) return;
  const content::Script win = (hasOwnClear() ? clear_ : solversWin()).value();
  const auto keep = [this, win] {
    analysis_.keep(win);
    clear_.reset();
  };
  if (!analysis_.wouldReplaceAWin(win)) {
    keep();
    return;
  }
  dialog_.open({tr("Replace the solution?"),
                tr("The one that is kept still clears the level."),
                300,
                {ui::row("replace", tr("Replace it"), keep, tr("Its comments go too. Undo brings it back.")),
                 ui::row("cancel", tr("Cancel"), {})}});
}

/// Any win shows that the level can be won, so the solver's will do where it has no solution.
void Playtester::copyShareCode() {
  content::LevelFile level = file_.document().level();
  if (solversWin() && !analysis_.status()->solutionCasts) {
    level.solution = solversWin();
    level.roomSolutions.clear();
  }
  if (!level.solution) {
    throw EditError(tr("A share code needs a win: clear the level and keep that, or wait for the solver"));
  }
  const std::string code = valueOrThrow(content::makeShareCode(level), context_);
  context_.machine.setClipboard(code);
  context_.toasts.add(
      trn("Share code copied: {count} character", "Share code copied: {count} characters", std::ssize(code)));
}

}  // namespace echoes::editor
