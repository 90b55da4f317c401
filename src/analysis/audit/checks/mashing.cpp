#include <array>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/audit/checks/masher.hpp"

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

Job<MashResult> mashToABeat(Masher fresh, MashResult mashed) {
  for (world::Steps beat = kLongestBeat; beat >= 1; --beat) {
    Masher masher = fresh;
    for (world::Steps step = 1; !masher.finished(kBeatPatience); ++step) masher.play(step % beat == 0);
    mashed.add(masher, beat);
    co_yield std::ssize(masher.route());
  }
  co_return mashed;
}

Job<MashResult> mashOnce(Masher trunk, MashResult mashed) {
  for (world::Steps step = 1; !trunk.finished(kIdlePatience); ++step, trunk.play(false)) {
    Masher branch = trunk;
    branch.play(true);
    while (!branch.finished(kEchoPatience)) branch.play(false);
    mashed.add(branch, step);
    co_yield std::ssize(branch.route()) - step + 2;
  }
  co_return mashed;
}

Question judgeMashing(const AuditInput& input, const Room& room) {
  Finding finding{Check::Mashing, Verdict::Passed, room.number};
  if (input.file.teaches || input.options.act == 1 || room.par == 0) {
    finding.text =
        room.par == 0 ? tr("not asked of a room with par 0") : tr("not asked of a level that teaches");
    co_return only(finding);
  }
  MashResult once;
  MashResult beat;
  for (const Masher::AtDoors atDoors : kWaysAtDoors) {
    const Masher masher(input.level, room, atDoors);
    once = co_await mashOnce(masher, once);
    beat = co_await mashToABeat(masher, beat);
  }
  if (once.wins + beat.wins == 0) {
    finding.text = trn("never wins: {count} run to a beat, and {others} with one cast",
                       "never wins: {count} runs to a beat, and {others} with one cast", beat.tries,
                       {{"others", once.tries}});
    co_return only(finding);
  }

  finding.verdict = Verdict::Failed;
  finding.text = tr(
      "running at the goal wins {beatWins} of {beatRuns} runs to a beat, and {wins} of {runs} with one cast",
      {{"beatWins", beat.wins}, {"beatRuns", beat.tries}, {"wins", once.wins}, {"runs", once.tries}});
  const Route& route = once.wins > 0 ? once.route : beat.route;
  finding.details.push_back(once.wins > 0 ? tr("for one, with `cast` on step {step}", {{"step", once.timing}})
                                          : trn("for one, with `cast` every {count} step",
                                                "for one, with `cast` every {count} steps", beat.timing));
  showWin(finding, input.level, room, route);
  finding.script = input.throughLevel(room, route);
  co_return only(finding);
}

}  // namespace

Question checkMashing(const AuditInput& input, const Room& room) {
  return unlessTooLong(Check::Mashing, room.number, judgeMashing(input, room));
}

}  // namespace echoes::analysis
