#include "analysis/timing/loss_reason.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "analysis/story/phrases.hpp"
#include "analysis/timing/loss_diagnosis.hpp"

namespace echoes::analysis {
namespace {

/// Plays on from the step before a fade, with every echo that is left lasting `extra` steps longer.
Playback withLongerEchoes(Playback playback, world::Steps extra) {
  for (world::Echo& echo : playback.world().echoes) {
    if (echo.alive()) echo.life += extra;
  }
  return playback;
}

/// The fewest steps by which the echoes would have to outlast their fade for the run to win.
base::Job<std::optional<world::Steps>> stepsShortBy(const Playback& beforeFade) {
  world::Steps losing = 0;
  std::optional<world::Steps> winning;
  for (world::Steps extra = world::kHoldSteps / 2; extra > losing;
       extra = (losing + winning.value_or(0)) / 2) {
    Playback attempt = withLongerEchoes(beforeFade, extra);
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
std::string strayCast(const Story& story, const Story& meant) {
  for (std::size_t index = 0; index < std::min(story.echoes.size(), meant.echoes.size()); ++index) {
    const EchoStory& echo = story.echoes[index];
    const EchoStory& wanted = meant.echoes[index];
    if (echo.mirrored != wanted.mirrored) {
      return fmt::format("cast {} was {} a shrine's reach", index + 1, echo.mirrored ? "within" : "out of");
    }
    if (echo.veiled && !wanted.veiled) return fmt::format("a veil cut echo {} short", index + 1);
    if (!wanted.platesHeld.empty() && echo.endsAt != wanted.endsAt && echo.platesHeld.empty()) {
      return fmt::format("echo {} ends at {}, off {}", index + 1, placeOf(echo.endsAt),
                         platesNamed(wanted.platesHeld));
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
      return fmt::format("echo {} ends {} px {}", index + 1, std::abs(down), down > 0 ? "lower" : "higher");
    }
    if (std::abs(right) >= kNoticeable) {
      return fmt::format("echo {} ends {} px farther {}", index + 1, std::abs(right),
                         right > 0 ? "right" : "left");
    }
  }
  return {};
}

std::string endingOf(const Playback& playback, const Course& course, const content::Script& script) {
  const world::World& world = playback.world();
  const int index = playback.cursor().line();
  if (index < 0) return "the script is empty";
  const std::string place = placeOf(world::cellOfFeet(world.player.feet));
  const std::string line =
      fmt::format("{} ({})", lineNamed(script.lines[index], index), content::printLine(script.lines[index]));
  if (world.player.state == world::State::Cleared) {
    if (world.casts > course.task.maxCasts) return "cleared with " + countOf(world.casts, "cast");
    return world.ember ? "cleared, but took the ember" : "cleared without the ember";
  }
  if (world.player.state == world::State::Dead) {
    const bool fell = world.player.feet.y > course.level->height();
    return fmt::format("{} at {} on {}", fell ? "fell out of the map" : "died on spikes", place, line);
  }
  return fmt::format(
      fmt::runtime(playback.stuck() ? "stuck at {} on {}" : "the script ran out at {} after {}"), place,
      line);
}

}  // namespace

Story storyOf(const Course& course, const content::Script& script) {
  content::Script oneLife = script;
  oneLife.lines.erase(
      std::ranges::find(oneLife.lines, content::LineKind::Respawn, &content::ScriptLine::kind),
      oneLife.lines.end());
  return storyOf(*course.level, course.task.startingWorld(), play(course, oneLife).keys);
}

base::Job<Loss> explainLoss(Course course, const content::Script& script, const Story& meant) {
  const LossDiagnosis diagnosis(course, script);
  const Playback& end = diagnosis.end();
  co_yield 2 * end.cursor().steps();

  const Story story = storyOf(course, script);
  std::string cause = strayCast(story, meant);
  if (cause.empty() && diagnosis.beforeLastFade()) {
    const std::optional<world::Steps> shortBy = co_await stepsShortBy(*diagnosis.beforeLastFade());
    if (shortBy) cause = fmt::format("the echo faded {} early", countOf(*shortBy, "step"));
  }
  if (cause.empty()) cause = diagnosis.cause();
  if (cause.empty()) cause = shiftedEcho(story, meant);
  std::string reason = endingOf(end, course, script);
  if (!cause.empty()) reason = cause + ": " + reason;
  co_return Loss{world::cellOfFeet(end.world().player.feet), reason};
}

}  // namespace echoes::analysis
