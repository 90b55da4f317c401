#include "analysis/timing/loss_reason.hpp"

#include <algorithm>
#include <cstdlib>

#include "analysis/story/echo_deeds.hpp"
#include "analysis/story/phrases.hpp"
#include "analysis/timing/run_watcher.hpp"
#include "world/plates.hpp"

namespace echoes::analysis {
namespace {

/// The fewest steps by which the echoes would have to outlast their fade for the run to win.
Job<std::optional<world::Steps>> stepsShortBy(const ScriptPlayer& beforeFade) {
  world::Steps losing = 0;
  std::optional<world::Steps> winning;
  for (world::Steps extra = world::kHoldSteps / 2; extra > losing;
       extra = (losing + winning.value_or(0)) / 2) {
    ScriptPlayer attempt = beforeFade;
    for (world::Echo& echo : attempt.world().echoes) {
      if (echo.alive()) echo.life += extra;
    }
    co_yield attempt.finish();
    if (attempt.won()) {
      winning = extra;
    } else {
      losing = extra;
    }
  }
  co_return winning;
}

/// The first way in which a cast is not what it was in the win.
std::string strayCast(const Level& level, const Story& story, const Story& meant) {
  for (std::size_t index = 0; index < std::min(story.echoes.size(), meant.echoes.size()); ++index) {
    const EchoStory& echo = story.echoes[index];
    const EchoStory& wanted = meant.echoes[index];
    for (const world::CastTile& each : world::kCastTiles) {
      if (echo.kind.has(each.tile) == wanted.kind.has(each.tile)) continue;
      return tr(echo.kind.has(each.tile) ? msg("cast {number} was within the {tile}'s reach")
                                         : msg("cast {number} was out of the {tile}'s reach"),
                {{"number", index + 1}, {"tile", tr(world::infoOf(each.tile).name)}});
    }
    if (echo.veiled && !wanted.veiled) return tr("a veil cut echo {number} short", {{"number", index + 1}});
    // By where it would end, as the run may be over before it gets there.
    const world::Letters missed = wanted.platesHeld.without(world::platesUnder(level, echo.path.back()));
    if (!missed.empty()) {
      const GlyphList plates(missed, world::plateOf);
      return trn("echo {number} ends at {place}, off plate {letters}",
                 "echo {number} ends at {place}, off plates {letters}", plates.count,
                 {{"number", index + 1}, {"place", placeOf(echo.endsAt)}, {"letters", plates.text}});
    }
  }
  return {};
}

/// Where nothing plainer went wrong, an echo that stops somewhere else is the likely cause.
std::string shiftedEcho(const Story& story, const Story& meant) {
  constexpr int kNoticeable = 6;
  for (std::size_t index = 0; index < std::min(story.echoes.size(), meant.echoes.size()); ++index) {
    const world::Point end = story.echoes[index].path.back();
    const world::Point wanted = meant.echoes[index].path.back();
    const int right = (end.x - wanted.x) / world::kUnitsPerPixel;
    const int down = (end.y - wanted.y) / world::kUnitsPerPixel;
    if (std::abs(down) >= kNoticeable) {
      return tr(
          down > 0 ? msg("echo {number} ends {gap} px lower") : msg("echo {number} ends {gap} px higher"),
          {{"number", index + 1}, {"gap", std::abs(down)}});
    }
    if (std::abs(right) >= kNoticeable) {
      return tr(right > 0 ? msg("echo {number} ends {gap} px farther right")
                          : msg("echo {number} ends {gap} px farther left"),
                {{"number", index + 1}, {"gap", std::abs(right)}});
    }
  }
  return {};
}

std::string missingDeed(const Story& story, const Story& meant) {
  for (std::size_t index = 0; index < std::min(story.echoes.size(), meant.echoes.size()); ++index) {
    for (const std::size_t deed : meant.echoes[index].deeds) {
      if (story.echoes[index].deeds.contains(deed)) continue;
      // Translators: "{deed}" is such as "melts ice".
      return tr("in the win, and not here, echo {number} {deed}",
                {{"number", index + 1}, {"deed", tr(kEchoDeeds[deed].clause)}});
    }
  }
  return {};
}

/// Whether the run would end otherwise if each of its casts made the echo that the win's does.
bool echoesMakeADifference(ScriptPlayer run, const RunWatcher& lost, const RunWatcher& win) {
  std::size_t casts = 0;
  for (world::Events events; run.advance(events);) {
    if (!events.has(world::EventKind::Cast) || casts == win.casts().size()) continue;
    world::Echo& echo = run.world().echoes[run.world().newestEcho];
    echo.path = win.casts()[casts++];
    echo.life = echo.path.lifetime();
    echo.pose = echo.path.poses.front();
    echo.previousFeet = echo.pose.feet();
  }
  const world::Player& player = run.world().player;
  const world::Player& asLost = lost.end().world().player;
  return run.won() || run.cursor().line() != lost.end().cursor().line() || player.state != asLost.state ||
         world::cellOfFeet(player.feet) != world::cellOfFeet(asLost.feet);
}

/// The last line that began much as it does in the win.
int lastLineOnTrack(const RunWatcher& lost, const RunWatcher& win) {
  int line = static_cast<int>(std::min(lost.lineStarts().size(), win.lineStarts().size())) - 1;
  for (; line > 0; --line) {
    const world::Player& player = lost.lineStarts()[line];
    const world::Player& wanted = win.lineStarts()[line];
    if (player.state == world::State::Ground && wanted.state == player.state &&
        player.feet.y == wanted.feet.y && std::abs(player.feet.x - wanted.feet.x) <= world::kBodyHalfWidth)
      break;
  }
  return line;
}

std::string latestMishap(const RunWatcher& lost, const RunWatcher* win) {
  if (win == nullptr) return lost.mishaps().empty() ? "" : lost.mishaps().back().text;
  const int onTrack = lastLineOnTrack(lost, *win);
  for (auto mishap = lost.mishaps().rbegin(); mishap != lost.mishaps().rend() && mishap->line >= onTrack;
       ++mishap) {
    const auto isAlike = [&](const Mishap& other) {
      return other.line == mishap->line && other.kind == mishap->kind;
    };
    if (std::ranges::none_of(win->mishaps(), isAlike)) return mishap->text;
  }
  return {};
}

/// For a run that dies in a jump which the win makes from another place.
std::string mistimedJump(const RunWatcher& lost, const RunWatcher& win) {
  const world::Player& end = lost.end().world().player;
  if (end.state != world::State::Dead || !lost.endsInAJump()) return {};
  const RunWatcher::TakeOff jump = lost.takeOffs().back();
  const auto wanted = std::ranges::find(win.takeOffs(), jump.line, &RunWatcher::TakeOff::line);
  if (wanted == win.takeOffs().end() || end.feet.x == jump.feet.x) return {};
  const int late =
      (jump.feet.x - wanted->feet.x) * (end.feet.x > jump.feet.x ? 1 : -1) / world::kUnitsPerPixel;
  if (late == 0) return {};
  return tr(late > 0 ? msg("the jump was {gap} px late") : msg("the jump was {gap} px early"),
            {{"gap", std::abs(late)}});
}

std::string endingOf(const Level& level, const Room& room, const ScriptPlayer& run) {
  const world::World& world = run.world();
  if (run.cursor().line() < 0) return tr("the script is empty");
  if (world.player.state == world::State::Cleared) {
    if (world.casts > room.maxCasts)
      return trn("cleared with {count} cast", "cleared with {count} casts", world.casts);
    return world.ember ? tr("cleared, but took the ember") : tr("cleared without the ember");
  }
  Message ending = msg("the script ran out at {place} after line {line} ({text})");
  if (world.player.state == world::State::Dead) {
    ending = world.player.feet.y > level.height()
                 ? msg("fell out of the map at {place} on line {line} ({text})")
                 : msg("died on spikes at {place} on line {line} ({text})");
  } else if (run.ending() == content::Ending::ConditionNotMet) {
    ending = msg("stuck at {place} on line {line} ({text})");
  }
  const ScriptLine& line = run.cursor().currentLine();
  return tr(ending, {{"place", placeOf(world::cellOfFeet(world.player.feet))},
                     {"line", numberOfLine(line, run.cursor().line())},
                     {"text", printLine(line)}});
}

}  // namespace

Job<Loss> explainLoss(const Level& level, const Room& room, const Script& script, const Script* meant) {
  const RunWatcher lost(level, room, script);
  const ScriptPlayer& end = lost.end();
  co_yield end.cursor().steps();

  std::optional<RunWatcher> win;
  Story story;
  Story wanted;
  if (meant != nullptr) {
    win.emplace(level, room, *meant);
    if (echoesMakeADifference({level, room, script}, lost, *win)) {
      story = storyOf(level, room, script);
      wanted = storyOf(level, room, *meant);
    }
    co_yield 2 * win->end().cursor().steps();
  }
  std::string cause = strayCast(level, story, wanted);
  if (cause.empty() && lost.beforeLastFade()) {
    const std::optional<world::Steps> shortBy = co_await stepsShortBy(*lost.beforeLastFade());
    if (shortBy)
      cause = trn("the echo faded {count} step early", "the echo faded {count} steps early", *shortBy);
  }
  if (cause.empty()) cause = latestMishap(lost, win ? &*win : nullptr);
  if (cause.empty()) cause = shiftedEcho(story, wanted);
  if (cause.empty() && win) cause = mistimedJump(lost, *win);
  if (cause.empty()) cause = missingDeed(story, wanted);
  std::string reason = endingOf(level, room, end);
  if (!cause.empty()) reason = tr("{cause}: {ending}", {{"cause", cause}, {"ending", reason}});
  co_return Loss{world::cellOfFeet(end.world().player.feet), reason};
}

}  // namespace echoes::analysis
