#include "analysis/solver/fewest_casts_search.hpp"

#include <algorithm>
#include <iterator>
#include <list>
#include <utility>

#include "analysis/proof/proof.hpp"
#include "analysis/solver/level_solver.hpp"
#include "analysis/solver/lone_rooms.hpp"
#include "analysis/solver/map_change.hpp"
#include "analysis/solver/room_searches.hpp"

namespace echoes::analysis {

struct SolveMemory {
  std::shared_ptr<const Level> level;
  SearchMemory wins;
  SearchMemory emberWins;
};

namespace {

constexpr Effort kPolishingEffort = 2'000'000;
constexpr Effort kStepsBetweenNews = 200'000;
constexpr std::size_t kMemoryForWins = std::size_t{128} << 20U;
constexpr std::size_t kMemoryForTheEmber = std::size_t{64} << 20U;
/// The search for the ember gets the effort divided by this.
constexpr int kEmberEffortDivisor = 2;
/// And so does each room, while the level has no win.
constexpr int kRoomEffortDivisor = 8;
constexpr Effort kStepsBeforeRooms = 2'000'000;
/// Of the level's solution, for a room that it comes into.
constexpr int kLinesTriedInARoom = 100;

Room wholeWithEmber(const Level& level) {
  return {.start = level.start(), .ember = content::EmberRule::MustTake};
}

/// What still holds on another map. Legs are played again, so they can all stay.
SearchMemory afterEdit(const SolveMemory* earlier, SearchMemory SolveMemory::* part, const Level& level) {
  if (earlier == nullptr) return {};
  SearchMemory memory = earlier->*part;
  const MapChange change(*earlier->level, level);
  std::erase_if(memory.vain, [&](const VainSearch& vain) { return change.canAffect(vain.visits); });
  return memory;
}

std::vector<RoomVerdict> roomsOfWin(const Level& level, const LevelWin& win) {
  std::vector<RoomVerdict> rooms;
  for (const Leg& whole : win.legs) {
    RoomVerdict room{whole.from.cell};
    for (int before = 0; const Leg& part : legsOf(level, Room::whole(level), whole.from, whole.keys)) {
      room.end = part.to ? std::optional(part.to->cell) : std::nullopt;
      room.casts = part.casts - std::exchange(before, part.casts);
      room.proved = room.casts == 0;
      rooms.push_back(room);
      if (room.end) room.start = *room.end;
    }
  }
  return rooms;
}

/// The searches and proofs of one level, and what they have come to.
class Judgement {
 public:
  explicit Judgement(const SearchRequest& request)
      : request_(request),
        level_(std::make_shared<const Level>(request.level.grid)),
        whole_(Room::whole(*level_)),
        earlier_(afterEdit(request.earlier.get(), &SolveMemory::wins, *level_)),
        earlierWithEmber_(afterEdit(request.earlier.get(), &SolveMemory::emberWins, *level_)),
        wins_(*level_, whole_, request.seed, kMemoryForWins, earlier_.vain),
        loneRooms_(*level_, request.level, request.effort / kRoomEffortDivisor, request.seed) {
    proofs_.push_back({whole_, prove(*level_, whole_)});
    if (level_->ember()) {
      status_.ember = EmberVerdict::Sought;
      proofs_.push_back({wholeWithEmber(*level_), prove(*level_, wholeWithEmber(*level_))});
    }
    tryWhatIsKnown();
  }

  [[nodiscard]] bool done() const { return proofs_.empty() && !seeksWin() && !seeksEmber() && !seeksRooms(); }
  [[nodiscard]] bool hasNews() const { return changed_ || status_.simulated >= told_ + kStepsBetweenNews; }
  /// One with fewer casts than that of the status.
  [[nodiscard]] std::optional<LevelWin> newWin() const {
    return wins_.won() ? wins_.graph().win() : std::nullopt;
  }

  /// A slice of each kind of work that is left.
  Effort advance() {
    Effort played = seeksWin() ? wins_.advance() : 0;
    if (seeksEmber()) played += advanceEmberSearch();
    if (seeksRooms()) played += loneRooms_.advance(wins_);
    status_.simulated += played;
    return played + (proofs_.empty() ? 0 : advanceProof());
  }

  Job<LevelWin> polished(LevelWin win) const {
    return polish(*level_, whole_, std::move(win), kPolishingEffort);
  }

  void accept(LevelWin way) {
    const int casts = way.casts();
    wins_.learn(way.legs);
    wins_.limitCasts(casts - 1);
    status_.rooms = roomsOfWin(*level_, way);
    Story story = storyOf(*level_, way);
    status_.win = Win{std::move(way), casts, std::move(story)};
    std::erase_if(proofs_, [](const PendingProof& each) { return each.room.number > 0; });
    for (int number = 1; const RoomVerdict& verdict : status_.rooms) {
      const Room room{.start = verdict.start,
                      .endWaystone = verdict.end,
                      .number = number++,
                      .maxCasts = verdict.casts.value_or(0) - 1};
      if (!verdict.proved && status_.rooms.size() > 1) proofs_.push_back({room, prove(*level_, room)});
    }
    changed_ = true;
  }

  [[nodiscard]] SolveStatus news() {
    changed_ = false;
    told_ = status_.simulated;
    status_.proved = isProved();
    status_.searched = wins_.searched();
    for (RoomVerdict& room : status_.rooms) room.searched = wins_.searchedAlone({room.start});
    if (!status_.win) status_.rooms = loneRooms_.verdicts(wins_);
    status_.closest = wins_.closest();
    if (proof_.unwinnable && proof_.nearest) status_.closest = proof_.nearest;
    if (status_.win) status_.closest.reset();
    status_.finished = done();
    SolveMemory memory{level_, wins_.memory(), emberWins_ ? emberWins_->memory() : earlierWithEmber_};
    if (status_.win) std::ranges::copy(status_.win->way.legs, std::back_inserter(memory.wins.legs));
    status_.memory = std::make_shared<const SolveMemory>(std::move(memory));
    return status_;
  }

 private:
  struct PendingProof {
    Room room;
    Job<Proof> job;
  };

  /// Of the wins that cost no search, the level's own solution is the one that its maker wants to see.
  void tryWhatIsKnown() {
    const content::LevelFile& file = request_.level;
    if (file.solution) {
      const RunResult run = runRoom(*level_, whole_, *file.solution);
      if (run.cleared()) status_.solutionCasts = run.world.casts;
      wins_.learn(legsOf(*level_, whole_, *file.solution));
    }
    if (std::optional<LevelWin> win = newWin()) accept(std::move(*win));
    wins_.learn(earlier_.legs);
    if (std::optional<LevelWin> win = newWin(); win && win->legs.size() == 1) accept(std::move(*win));
    if (level_->cellsOf(world::Tile::Waystone).size() > kMostWaystonesOfLegs) return;
    for (const Room& room : content::roomsOf(file)) {
      if (const std::optional<Script> script = solutionOf(file, room, kLinesTriedInARoom))
        wins_.learn(legsOf(*level_, {room.start}, *script));
    }
  }

  [[nodiscard]] bool isProved() const {
    return status_.win ? proof_.rulesOut(status_.win->casts - 1) : proof_.unwinnable;
  }
  [[nodiscard]] bool seeksWin() const {
    return !isProved() && !wins_.idle() && (wins_.won() || wins_.searched() < request_.effort);
  }
  [[nodiscard]] bool seeksEmber() const { return status_.win && status_.ember == EmberVerdict::Sought; }

  /// Only once the level has held out for a while, so as not to hold up its first win.
  [[nodiscard]] bool seeksRooms() const {
    return !status_.win && !loneRooms_.done() && (!seeksWin() || wins_.searched() > kStepsBeforeRooms);
  }

  Effort advanceEmberSearch() {
    if (!emberWins_) {
      const Room room = wholeWithEmber(*level_);
      emberWins_.emplace(*level_, room, request_.seed, kMemoryForTheEmber, earlierWithEmber_.vain);
      if (request_.level.emberSolution)
        emberWins_->learn(legsOf(*level_, room, *request_.level.emberSolution));
      emberWins_->learn(wins_.graph().legs());
      emberWins_->learn(earlierWithEmber_.legs);
    }
    const bool spent = emberWins_->searched() >= request_.effort / kEmberEffortDivisor;
    if (!emberWins_->won() && !spent) return emberWins_->advance();
    status_.ember = emberWins_->won() ? EmberVerdict::Taken : EmberVerdict::NoneFound;
    changed_ = true;
    return 0;
  }

  Effort advanceProof() {
    PendingProof& pending = proofs_.front();
    const Effort effort = pending.job.advance(2 * Solver::kSlice);
    if (!pending.job.done()) return effort;
    note(pending.room, pending.job.result());
    proofs_.pop_front();
    changed_ = true;
    return effort;
  }

  void note(const Room& room, const Proof& proof) {
    if (room.number > 0) {
      status_.rooms[room.number - 1].proved = proof.rulesOut(room.maxCasts);
      wins_.ruleOutAlone({room.start}, proof.leastCasts);
    } else if (!room.needsEmber()) {
      proof_ = proof;
    } else if (proof.unwinnable && (proof.emberOutOfReach || !proof_.unwinnable)) {
      status_.ember = proof.emberOutOfReach ? EmberVerdict::OutOfReach : EmberVerdict::NoWayOn;
    }
  }

  const SearchRequest& request_;
  std::shared_ptr<const Level> level_;
  Room whole_;
  SearchMemory earlier_;
  SearchMemory earlierWithEmber_;
  RoomSearches wins_;
  LoneRooms loneRooms_;
  /// Begun once there is a win.
  std::optional<RoomSearches> emberWins_;
  std::list<PendingProof> proofs_;
  /// That of the whole level.
  Proof proof_;
  SolveStatus status_;
  bool changed_ = true;
  /// The value of `status_.simulated` in the last news.
  Effort told_ = 0;
};

}  // namespace

Job<SolveStatus> searchForWins(SearchRequest request, std::function<void(SolveStatus)> send) {
  Judgement judgement(request);
  while (true) {
    if (std::optional<LevelWin> win = judgement.newWin())
      judgement.accept(co_await judgement.polished(std::move(*win)));
    if (judgement.done()) co_return judgement.news();
    if (judgement.hasNews()) send(judgement.news());
    co_yield std::max<Effort>(judgement.advance(), 1);
  }
}

}  // namespace echoes::analysis
