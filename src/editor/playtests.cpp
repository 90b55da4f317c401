#include "editor/playtests.hpp"

#include <algorithm>

#include "analysis/jump_reach.hpp"
#include "analysis/story/phrases.hpp"

namespace echoes::editor {

game::ToTryOut Playtests::tryOutFrom(std::optional<world::Cell> from) const {
  content::LevelFile level = file_.document().level();
  // A file that has no map yet is played on the blank one that is shown.
  level.grid = map_.tools().grid();
  level.theme = file_.theme();
  if (!from && level.grid.cellsOf(world::Tile::Start).empty())
    throw EditError(tr("The map has no start; paint one, or play from the pointer"));
  return {.level = std::move(level), .from = from, .look = file_.look()};
}

void Playtests::begin(game::ToTryOut tryOut) {
  playing_ = content::Room{tryOut.from ? *tryOut.from : tryOut.level.grid.cellsOf(world::Tile::Start).front(),
                           tryOut.endWaystone};
  file_.tryOut(std::move(tryOut));
}

void Playtests::play(std::optional<world::Cell> from) {
  if (from) {
    from = analysis::roomAbove(world::Level(map_.tools().grid()), *from);
    if (!from) throw EditError(tr("There is no room to stand there"));
  }
  begin(tryOutFrom(from));
}

void Playtests::playRoom(const content::Room& room) {
  game::ToTryOut tryOut = tryOutFrom(room.start);
  tryOut.endWaystone = room.endWaystone;
  begin(std::move(tryOut));
}

void Playtests::watch(content::Script script, const std::optional<content::Room>& room) {
  game::ToTryOut tryOut = tryOutFrom(room ? std::optional(room->start) : std::nullopt);
  tryOut.show = std::move(script);
  if (room) tryOut.endWaystone = room->endWaystone;
  begin(std::move(tryOut));
}

void Playtests::playOther(content::LevelFile level) {
  playing_.reset();
  file_.tryOut({std::move(level)});
}

Playtests::Outcome Playtests::comeBack(const game::TryOutEnd& end) {
  if (!playing_) return Outcome::Nothing;
  if (!end.won) map_.camera().reveal(Area::of(map_.tools().grid()).nearest(end.cell));
  // The maker has only watched.
  if (end.footprints.trails().empty()) return Outcome::Nothing;
  // A clear is worth more than the keys of a look around.
  const bool sparesAWin = isOfThisMap() && last_.won && !end.won;
  last_.footprints = end.footprints;
  if (sparesAWin) return Outcome::Nothing;
  last_ = end;
  lastRoom_ = *playing_;
  lastMap_ = map_.tools().grid();
  if (clear()) return Outcome::Cleared;
  const bool isARoom = lastRoom_.endWaystone || lastMap_.at(lastRoom_.start) == world::Tile::Waystone;
  return isARoom && winOf(lastRoom_) ? Outcome::WonARoom : Outcome::Nothing;
}

void Playtests::tryReplay(const content::Replay& replay) {
  const content::LevelFile file = tryOutFrom(std::nullopt).level;
  const std::optional<world::Cell> start = startOn(replay, file);
  if (!start)
    throw EditError(
        tr("The replay begins in room {room}, which this level does not have", {{"room", replay.room}}));
  lastRoom_ = {*start};
  lastMap_ = file.grid;
  last_ = {.keys = replay.run.script};
  const content::RunResult run =
      runScript(world::Level(file.grid), replay.run.script, lastRoom_.freshWorld(),
                {.onStep = [this](const world::World& world, const world::Events& /*events*/) {
                  last_.footprints.note(world);
                }});
  last_.won = run.cleared();
  last_.cell = Area::of(file.grid).nearest(world::cellOfFeet(run.world.player.feet));
  map_.camera().reveal(last_.cell);
  context_.toasts.add(last_.won ? trn("The replay clears this map, with {count} cast.",
                                      "The replay clears this map, with {count} casts.", run.world.casts)
                                : tr("The replay does not clear this map. It ends at {place}.",
                                     {{"place", analysis::placeOf(last_.cell)}}));
}

bool Playtests::isOfWholeLevel() const {
  return isOfThisMap() && !lastRoom_.endWaystone && lastMap_.at(lastRoom_.start) == world::Tile::Start;
}

std::optional<content::Script> Playtests::clear() const {
  return isOfWholeLevel() && last_.won ? last_.keys : std::nullopt;
}

std::optional<content::Script> Playtests::lostTry() const {
  return isOfWholeLevel() && !last_.won ? last_.keys : std::nullopt;
}

std::optional<content::Script> Playtests::winOf(const content::Room& room) const {
  if (!isOfThisMap() || !last_.won || room.start != lastRoom_.start ||
      room.endWaystone != lastRoom_.endWaystone)
    return std::nullopt;
  // The tries before the last are no part of the win.
  content::Script win = *last_.keys;
  const auto respawn = std::ranges::find(win.lines.rbegin(), win.lines.rend(), content::LineKind::Respawn,
                                         &content::ScriptLine::kind);
  win.lines.erase(win.lines.begin(), respawn.base());
  return runRoom(world::Level(lastMap_), room, win).cleared() ? std::optional(win) : last_.keys;
}

const game::Footprints* Playtests::footprints() const {
  const bool stand =
      !last_.footprints.trails().empty() && Area::of(lastMap_) == Area::of(map_.tools().grid());
  return stand ? &last_.footprints : nullptr;
}

std::function<void()> Playtests::watchingLastTry() {
  if (!last_.keys || footprints() == nullptr) return {};
  return [this] { watch(*last_.keys, lastRoom_); };
}

}  // namespace echoes::editor
