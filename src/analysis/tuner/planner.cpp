#include "analysis/tuner/planner.hpp"

#include <algorithm>
#include <array>

#include "analysis/timing/unsteady_hand.hpp"
#include "analysis/tuner/improviser.hpp"
#include "world/plates.hpp"

namespace echoes::analysis {
namespace {

constexpr int kPlansInAStage = 32;
constexpr int kSequelsOfAPlan = 16;
constexpr int kMostMovesInASequel = 4;
/// Roughly what the sequels of one plan take.
constexpr Effort kStepsOfATurn = 4000;
/// The unsteady tries of a plan and of a win, and how many of them may go astray.
constexpr int kTriesOfAPlan = 10;
constexpr int kMostStraysOfAPlan = 2;
constexpr int kTriesOfAWin = 24;
constexpr int kMostStraysOfAWin = 10;
/// A plan's cost counts its lines, its echo's age, its stray tries, and how often it has been built on.
constexpr int kCostOfAPlannedLine = 2;
constexpr world::Steps kStepsWorthAPoint = 30;
constexpr int kCostOfAStray = 6;
constexpr int kCostOfATurn = 1;
constexpr std::array kShareByRemoteness{1, 1, 3, 8};
/// As far as a recording reaches.
constexpr world::Units kPlanningReach = 12 * world::kTileSize;

template <typename... Details>
std::uint64_t keyOfDetails(Details... details) {
  std::uint64_t key = 0;
  ((key = base::scramble(key + 1 + static_cast<std::uint64_t>(details))), ...);
  return key;
}

std::uint64_t keyOfPlace(world::Point feet) {
  return keyOfDetails(feet.x / (2 * world::kTileSize), feet.y / world::kTileSize);
}

/// The plates on which the echoes will come to rest.
world::Letters platesAtTheEnd(const Level& level, const world::World& world) {
  world::Letters plates;
  for (const world::Echo& echo : world.echoes) {
    if (echo.alive()) plates |= world::platesUnder(level, echo.path.last().feet());
  }
  return plates;
}

std::uint64_t stageKeyOf(const world::World& world) {
  const bool moving = std::ranges::any_of(world.echoes, &world::Echo::replaying);
  return keyOfDetails(keyOfPlace(world.player.feet), world.player.riding(), world.casts, world.ember, moving,
                      world.openDoors.bits(), world.player.flame > 0);
}

std::uint64_t likenessOf(const world::World& world, const Room& room) {
  std::uint64_t key = 0;
  for (const world::Echo& echo : world.echoes) {
    if (!echo.alive()) continue;
    key = keyOfDetails(key, keyOfPlace(echo.pose.feet()), echo.path.last().feet().x / world::kTileSize,
                       echo.path.last().feet().y / world::kTileSize, echo.life / world::kRecordingSteps);
  }
  if (world.casts == room.maxCasts || world.recorder.size() == 0) return key;
  return keyOfDetails(key, keyOfPlace(world.recorder[0].feet()),
                      keyOfPlace(world.recorder[world.recorder.size() / 2].feet()));
}

int plainCost(const Script& script, const world::World& end) {
  const world::Echo& echo = end.echoes[end.newestEcho];
  return kCostOfAPlannedLine * static_cast<int>(script.lines.size()) +
         (echo.alive() ? echo.age / kStepsWorthAPoint : 0);
}

bool standsNear(const world::Player& one, const world::Player& other) {
  return std::abs(one.feet.x - other.feet.x) <= 2 * world::kTileSize &&
         std::abs(one.feet.y - other.feet.y) < world::kTileSize;
}

bool endsAlike(const world::World& one, const world::World& other) {
  return !one.over() && standsNear(one.player, other.player) && one.casts == other.casts &&
         one.player.riding() == other.player.riding() && one.ember == other.ember;
}

}  // namespace

Planner::Planner(Course& course, const Script& guide, Seed seed)
    : course_(course), guide_(course, guide), rng_(seed) {
  keep({}, course.start(), 0);
}

void Planner::learnFrom(const Rehearsal& run) {
  Script beginning;
  for (int index = 1; index < run.size(); ++index) {
    beginning.lines.push_back(run.line(index - 1));
    const world::World& world = run.played(index).before;
    if (world.player.state == world::State::Ground) keep(beginning, world, 0);
  }
}

Job<std::optional<Script>> Planner::nextWin(Effort effort) {
  const Effort end = course_.spent() + effort;
  win_.reset();
  while (course_.spent() < end && (!win_ || win_->losses > 0)) {
    Stage& stage = someStage();
    const Effort before = course_.spent();
    workOn(stage);
    stage.worked += course_.spent() - before;
    co_yield course_.news();
  }
  co_return win_ ? std::optional(win_->script) : std::nullopt;
}

/// The one that is furthest behind with its share. The start always has a plan.
Planner::Stage& Planner::someStage() {
  const auto turnOf = [](const auto& entry) {
    const Stage& stage = entry.second;
    return std::pair(stage.plans.empty(), (stage.worked + kStepsOfATurn) / stage.share);
  };
  return std::ranges::min_element(stages_, {}, turnOf)->second;
}

void Planner::workOn(Stage& stage) {
  const auto somePlan = [&] {
    return stage.plans.begin() + rng_.below(static_cast<int>(stage.plans.size()));
  };
  auto plan = somePlan();
  for (int rivals = 3; rivals > 0; --rivals) {
    if (const auto rival = somePlan(); rival->cost < plan->cost) plan = rival;
  }
  world::World world = course_.start();
  for (const ScriptLine& line : plan->script.lines) course_.play(line, world);
  if (!std::exchange(plan->provedSteady, true)) {
    const int strays = strayTries(plan->script, world, kTriesOfAPlan, kMostStraysOfAPlan);
    if (strays > kMostStraysOfAPlan) {
      stage.plans.erase(plan);
      return;
    }
    plan->strayCost = strays * kCostOfAStray;
    plan->cost = plan->strayCost + plainCost(plan->script, world);
  }
  if (!std::exchange(stage.reached, true) && !world.player.riding() &&
      remoteness(world.player.feet, world.casts + 1) > 0)
    footholds_.push_back({world.player.feet, world.casts});
  stage.share = shareOf(world);
  plan->cost += kCostOfATurn;
  goOnFrom(Script(plan->script), world, plan->strayCost);
}

void Planner::goOnFrom(const Script& script, const world::World& world, int strayCost) {
  const std::vector<world::Units> places = placesAround(world);
  for (int sequel = 0; sequel < kSequelsOfAPlan; ++sequel) {
    Improviser improviser(course_, world, places, rng_);
    for (int moves = rng_.between(1, kMostMovesInASequel); moves > 0; --moves) {
      improviser.makeAMove();
      if (improviser.progress() == Course::Progress::Lost) break;
      const bool won = improviser.progress() == Course::Progress::Won;
      if (!won && improviser.world().player.state != world::State::Ground) continue;
      Script longer = script;
      longer.lines.insert(longer.lines.end(), improviser.lines().begin(), improviser.lines().end());
      if (!won) {
        keep(std::move(longer), improviser.world(), strayCost);
        continue;
      }
      const int most = win_ ? win_->losses - 1 : kMostStraysOfAWin;
      longer = Rehearsal(course_, std::move(longer)).script();
      const int losses = strayTries(longer, improviser.world(), kTriesOfAWin, most);
      if (losses <= most) win_ = {std::move(longer), losses};
      break;
    }
  }
}

void Planner::keep(Script script, const world::World& world, int strayCost) {
  const auto [entry, isNew] = stages_.try_emplace(
      keyOfDetails(stageKeyOf(world), reachOfEchoes(world), platesAtTheEnd(course_.level(), world).bits()));
  Stage& stage = entry->second;
  if (isNew) stage.share = shareOf(world);
  const int whole = strayCost + plainCost(script, world);
  Plan plan{std::move(script), likenessOf(world, course_.room()), whole};
  auto rival = std::ranges::find(stage.plans, plan.likeness, &Plan::likeness);
  if (rival == stage.plans.end() && std::ssize(stage.plans) < kPlansInAStage) {
    stage.plans.push_back(std::move(plan));
    return;
  }
  if (rival == stage.plans.end()) rival = stage.plans.begin() + rng_.below(kPlansInAStage);
  // A plan that has proved steady is not given up lightly for one that may not.
  if (!rival->script.lines.empty() && plan.cost + (rival->provedSteady ? 2 * kCostOfAStray : 0) < rival->cost)
    *rival = std::move(plan);
}

int Planner::remoteness(world::Point feet, int casts) const {
  constexpr world::Units kGrade = 3 * world::kTileSize / 2;
  int least = static_cast<int>(kShareByRemoteness.size()) - 1;
  for (const Foothold& known : footholds_) {
    const world::Units apart = std::max(std::abs(known.feet.x - feet.x), std::abs(known.feet.y - feet.y));
    if (known.casts < casts) least = std::min(least, apart / kGrade);
  }
  return least;
}

int Planner::reachOfEchoes(const world::World& world) const {
  constexpr world::Steps kStride = 20;
  int most = 0;
  for (const world::Echo& echo : world.echoes) {
    if (!echo.alive()) continue;
    for (world::Steps age = std::min(echo.age, echo.path.length); age < echo.path.length + kStride;
         age += kStride)
      most = std::max(most, remoteness(echo.path.at(age).feet(), world.casts));
  }
  return most;
}

/// A cast is worth following up as far as it does what fewer casts cannot.
int Planner::shareOf(const world::World& world) const {
  int share = world.casts < course_.room().maxCasts ? 4 : 1;
  if (world.casts == 0) {
    share *= 3;
  } else {
    share *= kShareByRemoteness[reachOfEchoes(world)] +
             3 * kShareByRemoteness[remoteness(world.player.feet, world.casts)] - 3;
    if (!platesAtTheEnd(course_.level(), world).empty()) share *= 3;
  }
  // It gets more where the guide came by, and most where that was late.
  for (int index = guide_.size() - 1; index >= 0; --index) {
    const world::World& passed = guide_.played(index).before;
    if (passed.casts >= world.casts && standsNear(passed.player, world.player))
      return share * (2 + 2 * index / guide_.size());
  }
  return share;
}

std::vector<world::Units> Planner::placesAround(const world::World& world) {
  const world::Point feet = world.player.feet;
  std::vector<world::Units> places(4);
  for (world::Units& place : places) {
    const world::Units most = kPlanningReach / rng_.between(1, 2);
    place = feet.x + rng_.between(-most, most);
  }
  for (int count = 0; count < 8; ++count) {
    const world::Point passed = guide_.played(rng_.below(guide_.size())).last.feet;
    if (std::abs(passed.x - feet.x) < kPlanningReach && std::abs(passed.y - feet.y) < kPlanningReach / 2)
      places.push_back(passed.x);
  }
  for (const world::Echo& echo : world.echoes) {
    if (echo.alive()) places.push_back(echo.path.last().feet().x);
  }
  return places;
}

int Planner::strayTries(const Script& script, const world::World& end, int tries, int most) {
  const int first = rng_.below(kUnsteadyTries);
  const bool mustWin = course_.room().isWonIn(end);
  int strays = 0;
  for (int attempt = 0; attempt < tries && strays <= most; ++attempt) {
    world::World world = course_.start();
    Course::Progress progress = Course::Progress::GoesOn;
    const Script shaken = scriptOf({wobblesOf(script, first + attempt)}, script);
    for (const ScriptLine& line : shaken.lines) {
      if (progress == Course::Progress::GoesOn) progress = course_.play(line, world);
    }
    const bool follows = progress == Course::Progress::GoesOn && !mustWin && endsAlike(world, end);
    strays += follows || progress == Course::Progress::Won ? 0 : 1;
  }
  return strays;
}

}  // namespace echoes::analysis
