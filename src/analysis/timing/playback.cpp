#include "analysis/timing/playback.hpp"

#include <algorithm>

namespace echoes::analysis {

bool Playback::advanceToLine(int index) {
  world::Events events;
  do {
    // Respawns are played together with the step after them, so look past them.
    content::ScriptCursor ahead = cursor_;
    content::ScriptStep move = ahead.next(world_);
    while (move.kind == content::ScriptStep::Kind::Respawn) move = ahead.next(world::respawned(world_));
    if (won() || move.kind == content::ScriptStep::Kind::End) return false;
    if (ahead.line() >= index) return true;
  } while (advance(events));
  return false;
}

Effort Playback::finish() {
  const world::Steps began = cursor_.steps();
  world::Events events;
  while (advance(events)) {
  }
  return cursor_.steps() - began;
}

/// Most lost runs end leaning on a wall, and would otherwise lean for a minute.
void Playback::lookForRest() {
  const content::ScriptLine& line = lines_[cursor_.line()];
  const bool still = cursor_.stepsInLine() > kRestSpacing && world_.player == resting_ &&
                     std::ranges::none_of(world_.echoes, &world::Echo::alive) && world_.stones.all().empty();
  restingFor_ = still ? restingFor_ + kRestSpacing : 0;
  resting_ = world_.player;
  stuck_ = line.kind == content::LineKind::Until && restingFor_ > line.late + kRestSpacing;
}

ScriptRun play(const Course& course, const content::Script& script) {
  Playback playback(course, script);
  ScriptRun run{.path = {playback.world().player.feet}};
  for (world::Events events; playback.advance(events);) {
    run.keys.push_back(playback.world().previousKeys);
    run.path.push_back(playback.world().player.feet);
  }
  run.won = playback.won();
  run.casts = playback.world().casts;
  run.ember = playback.world().ember;
  run.played.lines.assign(script.lines.begin(), script.lines.begin() + (playback.cursor().line() + 1));
  if (!run.played.lines.empty() && !playback.world().over()) {
    content::ScriptLine& last = run.played.lines.back();
    if (last.kind == content::LineKind::For || last.kind == content::LineKind::Until) {
      last = content::ScriptLine::holdFor(last.keys, playback.cursor().stepsInLine());
    }
  }
  return run;
}

}  // namespace echoes::analysis
