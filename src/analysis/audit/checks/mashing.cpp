#include <fmt/core.h>

#include <array>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/audit/checks/masher.hpp"
#include "analysis/story/phrases.hpp"

namespace echoes::analysis {
namespace {

constexpr std::array kWaysAtDoors{Masher::AtDoors::Jumps, Masher::AtDoors::Leans};
constexpr world::Steps kLongestBeat = 120;
/// How long an echo can go on changing things.
constexpr world::Steps kEchoPatience = world::kRecordingSteps + world::kHoldSteps + world::kStepsPerSecond;
/// A beat and a hop can take a while to fall into step.
constexpr world::Steps kBeatPatience = 15 * world::kStepsPerSecond;
/// Once a whole recording and a hop have passed in one place, a later cast copies nothing new.
constexpr world::Steps kIdlePatience = world::kRecordingSteps + world::kStepsPerSecond;

struct MashResult {
  int tries = 0;
  int wins = 0;
  /// The first win, and its beat or the step of its cast.
  Route route;
  world::Steps timing = 0;

  void add(const Masher& masher, world::Steps when) {
    ++tries;
    if (!masher.won() || ++wins > 1) return;
    route = masher.route();
    timing = when;
  }
};

base::Job<MashResult> mashToABeat(Masher fresh, MashResult mashed) {
  for (world::Steps beat = kLongestBeat; beat >= 1; --beat) {
    Masher masher = fresh;
    for (world::Steps step = 1; !masher.finished(kBeatPatience); ++step) masher.play(step % beat == 0);
    mashed.add(masher, beat);
    co_yield std::ssize(masher.route());
  }
  co_return mashed;
}

base::Job<MashResult> mashOnce(Masher trunk, MashResult mashed) {
  for (world::Steps step = 1; !trunk.finished(kIdlePatience); ++step, trunk.play(false)) {
    Masher branch = trunk;
    branch.play(true);
    while (!branch.finished(kEchoPatience)) branch.play(false);
    mashed.add(branch, step);
    co_yield std::ssize(branch.route()) - step + 2;
  }
  co_return mashed;
}

}  // namespace

base::Job<Findings> checkMashing(const AuditInput& input, const Stretch& room) {
  Finding finding{Check::Mashing, Verdict::Passed, room.room};
  if (input.options.act == 1 || room.par() == 0) {
    finding.text = room.par() == 0 ? "not asked of a room with par 0" : "not asked of act one";
    co_return only(finding);
  }
  const Course course = input.courseOf(room);
  MashResult once;
  MashResult beat;
  for (const Masher::AtDoors atDoors : kWaysAtDoors) {
    const Masher masher(course, atDoors);
    once = co_await mashOnce(masher, once);
    beat = co_await mashToABeat(masher, beat);
  }
  if (once.wins + beat.wins == 0) {
    finding.text = fmt::format("never wins: {} runs to a beat, and {} with one cast", beat.tries, once.tries);
    co_return only(finding);
  }

  finding.verdict = Verdict::Failed;
  finding.text = fmt::format("running at the goal wins {} of {} runs to a beat, and {} of {} with one cast",
                             beat.wins, beat.tries, once.wins, once.tries);
  const Route& route = once.wins > 0 ? once.route : beat.route;
  finding.details.push_back(once.wins > 0 ? fmt::format("for one, with `cast` on step {}", once.timing)
                                          : "for one, with `cast` every " + countOf(beat.timing, "step"));
  showWin(finding, input.level, course.task, route);
  finding.script = input.throughLevel(room, route);
  co_return only(finding);
}

}  // namespace echoes::analysis
