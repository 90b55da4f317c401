#include "analysis/tuner/level_tuner.hpp"

#include <algorithm>

#include "analysis/audit/audit_input.hpp"
#include "analysis/audit/limits.hpp"
#include "analysis/story/phrases.hpp"
#include "analysis/timing/unsteady_hand.hpp"

namespace echoes::analysis {
namespace {

using Scope = TuningRequest::Scope;

std::string tellEase(const Ease& ease, bool ember) {
  std::string width = ease.tightest ? printWidth(*ease.tightest) : tr(msg("the tightest decision", "none"));
  if (ease.tightJump && (!ease.tightest || ease.tightJump->width < ease.tightest->slack()))
    width = tr("{count} px", {{"count", ease.tightJump->width}});
  return tr(ember ? msg("tightest {width}") : msg("tightest {width}, unsteady {percent}%"),
            {{"width", width}, {"percent", 100 * ease.steadyWins / kUnsteadyTries}});
}

TuningNote noteOf(std::string name, const Tuned& tuned, bool fair) {
  return {
      std::move(name),
      tr(fair ? msg("{before} -> {after}") : msg("{before} -> {after}; not yet fair"),
         {{"before", tellEase(tuned.before, tuned.ember)}, {"after", tellEase(tuned.after, tuned.ember)}}),
      true, fair};
}

class LevelTuner {
 public:
  LevelTuner(content::LevelFile file, TuningRequest request)
      : request_(request),
        effort_(request.steps.value_or(kTuningSteps)),
        level_(file.grid),
        tuned_{std::move(file)} {}

  Job<TunedLevel> run() {
    const Scope scope = request_.scope;
    if (const std::optional<std::string> refusal = whyTooLargeToAudit(file())) {
      tuned_.notes.push_back({"solution", *refusal});
      co_return tuned_;
    }
    if (scope == Scope::Everything || scope == Scope::Solution) co_await tuneSolution();
    if ((scope == Scope::Everything || scope == Scope::Ember) && file().emberSolution) {
      const Room room{.start = level_.start(), .ember = content::EmberRule::MustTake};
      const std::optional<TunedRun> run =
          co_await tuneAndTell(level_, room, *file().emberSolution, effort_, "ember_solution", tuned_.notes);
      if (run) file().emberSolution = run->whole.script;
    }
    if (scope != Scope::Ember && !unwon_) co_await tuneRooms();
    co_return tuned_;
  }

 private:
  content::LevelFile& file() { return tuned_.file; }
  Job<AuditInput> input() { return auditInputOf(file(), {.steps = request_.steps, .seed = request_.seed}); }

  Job<bool> tuneSolution() {
    const AuditInput known = co_await input();
    const std::optional<Script>& script = known.file.solution ? known.file.solution : known.whole.solution;
    if (!script) {
      tuned_.notes.push_back({"solution", known.whyNoWin()});
      unwon_ = file().roomSolutions.empty();
      co_return false;
    }
    std::optional<TunedRun> run =
        co_await tuneAndTell(level_, known.whole, *script, effort_, "solution", tuned_.notes);
    if (!run) co_return false;
    file().solution = run->whole.script;
    const int casts = runRoom(level_, known.whole, run->whole.script).world.casts;
    file().par = std::min(file().par.value_or(casts), casts);
    // Each room has a note of its own.
    tuned_.notes.back().fair = tuned_.notes.back().fair || run->crossesRooms;
    ofSolution_ = std::move(run->rooms);
    co_return true;
  }

  Job<bool> tuneRooms() {
    const AuditInput known = co_await input();
    const int rooms = static_cast<int>(known.rooms.size());
    const bool one = request_.scope == Scope::OneRoom;
    const int last =
        one ? request_.room : std::max(rooms > 1 ? rooms : 0, static_cast<int>(file().roomSolutions.size()));
    for (int number = one ? last : 1; number <= last; ++number) {
      const std::string name = "room " + std::to_string(number);
      if (number > rooms) {
        tuned_.notes.push_back({name, tr("no script is known to win it")});
        continue;
      }
      const std::optional<Script> script = co_await tunedRoom(known.rooms[number - 1], name);
      if (!script) continue;
      if (std::ssize(file().roomSolutions) < number) file().roomSolutions.resize(number);
      file().roomSolutions[number - 1] = *script;
    }
    co_return true;
  }

  [[nodiscard]] bool winsAtPar(const Room& room, const Script& script) const {
    const RunResult run = runRoom(level_, room, script);
    return run.cleared() && run.world.casts == room.par;
  }

  Job<std::optional<Script>> tunedRoom(const Room& room, std::string name) {
    std::optional<Script> script = room.solution;
    if (const Script* own = ownSolutionOf(file(), room.number)) script = *own;
    const bool isOwn = ownSolutionOf(file(), room.number) != nullptr;
    // A new solution outdates the script of a room that it wins in another number of casts.
    const bool keepsOwn = isOwn && (request_.scope != Scope::Solution || winsAtPar(room, *script));
    if (keepsOwn && request_.scope == Scope::Solution) {
      const Ease ease = co_await easeOf(level_, room, *script);
      if (ease.fair(false)) co_return script;
    }
    if (!keepsOwn && room.number <= std::ssize(ofSolution_)) {
      const Tuned& made = ofSolution_[room.number - 1];
      if (winsAtPar(room, made.script)) {
        const Ease ease = co_await easeOf(level_, room, made.script);
        tuned_.notes.push_back(
            noteOf(std::move(name), {made.script, false, made.before, ease}, ease.fair(false)));
        co_return made.script;
      }
    }
    if (!keepsOwn && (!script || !winsAtPar(room, *script)))
      script = co_await solvedRun(level_, atPar(room), effort_, request_.seed);
    if (!script) {
      tuned_.notes.push_back({name, tr("no win found in {steps}", {{"steps", roughSteps(effort_)}})});
      co_return std::nullopt;
    }
    const std::optional<TunedRun> run =
        co_await tuneAndTell(level_, room, *script, effort_, name, tuned_.notes);
    co_return run ? std::optional(run->whole.script) : std::nullopt;
  }

  TuningRequest request_;
  Effort effort_;
  Level level_;
  TunedLevel tuned_;
  /// The rooms that came of rewriting the solution.
  std::vector<Tuned> ofSolution_;
  /// No win is known, so there are no rooms to tune.
  bool unwon_ = false;
};

}  // namespace

Job<std::optional<TunedRun>> tuneAndTell(const Level& level, Room room, Script script, Effort effort,
                                         std::string name, std::vector<TuningNote>& notes) {
  if (!runRoom(level, room, script).cleared()) {
    const Loss loss = co_await explainLoss(level, room, script);
    notes.push_back({name, tr("it does not win: {reason}", {{"reason", loss.reason}})});
    co_return std::nullopt;
  }
  std::optional<std::vector<TimingWindow>> swept;
  if (std::ssize(script.lines) <= kMostTimedLines)
    swept = co_await within(kMostReplayedSteps, sweepAll(level, room, script, kFairWidth));
  if (!swept) {
    notes.push_back(
        {name, tr("it is too long to tune: the limits are {lines} lines, and {steps} to sweep them",
                  {{"lines", kMostTimedLines}, {"steps", roughSteps(kMostReplayedSteps)}})});
    co_return std::nullopt;
  }
  std::optional<TunedRun> run = co_await tuneRun(level, room, script, effort);
  notes.push_back(noteOf(std::move(name), run->whole, run->fair()));
  co_return run;
}

Job<TunedLevel> tuneLevel(content::LevelFile file, TuningRequest request) {
  LevelTuner tuner(std::move(file), request);
  co_return co_await tuner.run();
}

}  // namespace echoes::analysis
