#include "analysis/proof/reach.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "analysis/proof/first_echo.hpp"
#include "analysis/proof/recording.hpp"

namespace echoes::analysis::proof {

namespace {

/// Most floods that come to a win do so long before they end.
base::Job<bool> spreadInView(Flood& flood, const Poses& echoes, const OutcomeVisitor& visit) {
  constexpr int kPausesBetweenVisits = 10;
  base::Job<bool> spreading = flood.spread();
  for (int pauses = 1; !spreading.done(); ++pauses) {
    co_yield spreading.advance(1);
    if (pauses % kPausesBetweenVisits == 0 && !visit({flood, echoes})) co_return false;
  }
  co_return visit({flood, echoes});
}

base::Job<bool> spreadThroughLife(Flood& flood, const EchoLife& life, const OutcomeVisitor& visit) {
  // The stage that is off the plates has every pose.
  const Stage& widest = life.front().doors.empty() ? life.front() : life.back();
  for (const Stage& stage : life) {
    flood.setHelp(stage.help, stage.doors);
    const bool goesOn = co_await spreadInView(flood, widest.help->poses, visit);
    if (!goesOn) co_return false;
  }
  co_return true;
}

}  // namespace

Reach::Reach(const world::Level& level, Model model, Cell start)
    : level_(level), model_(std::move(model)), player_(level, model_, start) {}

base::Job<bool> Reach::allowNextCast(OutcomeVisitor visit) {
  if (++casts_ == 0) co_return co_await spreadInView(player_, echoes_, visit);
  co_await noteRecordings(player_);
  if (casts_ == 1) co_return co_await allowFirstCast(visit);
  co_return co_await spreadWithHelp(visit);
}

base::Job<bool> Reach::allowAnyCasts(OutcomeVisitor visit) {
  casts_ = kEndlessCasts;
  co_await noteRecordings(player_);
  for (bool grown = true; grown;) {
    const bool goesOn = co_await spreadWithHelp(visit);
    if (!goesOn) co_return false;
    grown = co_await noteRecordings(player_);
  }
  co_return true;
}

base::Job<bool> Reach::allowFirstCast(const OutcomeVisitor& visit) {
  const Poses recorded = recorded_;
  std::vector<std::optional<Cell>> kinds(1);
  kinds.insert(kinds.end(), shrines_.begin(), shrines_.end());
  for (const std::optional<Cell> shrine : kinds) {
    const std::vector<EchoLife> lives = co_await livesOfFirstEcho(player_, recorded, shrine, model_);
    for (const EchoLife& life : lives) {
      Flood helped = player_;
      co_yield level_.grid().columns() * level_.grid().rows();
      const bool goesOn = co_await spreadThroughLife(helped, life, visit);
      if (!goesOn) co_return false;
      co_await noteRecordings(helped);
    }
  }
  co_return true;
}

base::Job<bool> Reach::noteRecordings(const Flood& flood) {
  const std::pair before(recorded_, shrines_.size());
  recorded_ = co_await withRecorded(std::move(recorded_), flood);
  for (const Cell shrine : level_.cellsOf(world::Tile::Shrine)) {
    if (std::ranges::find(shrines_, shrine) == shrines_.end() &&
        flood.nears(shrine, world::kReflection.reach))
      shrines_.push_back(shrine);
    co_yield 50 + std::ssize(shrines_) / 16;
  }
  co_return before != std::pair(recorded_, shrines_.size());
}

base::Job<bool> Reach::spreadWithHelp(const OutcomeVisitor& visit) {
  const Stride stride = strideAfter(casts_, level_, model_);
  // An hourglass changes only their order.
  Poses poses = recorded_;
  for (const Cell shrine : shrines_)
    poses = co_await withReflections(std::move(poses), recorded_, shrine, level_);
  echoes_ = co_await withVeilStops(poses, level_, stride);
  EchoHelp help = co_await helpFrom(echoes_, player_.terrain(), model_, stride);
  player_.setHelp(std::make_shared<const EchoHelp>(std::move(help)));
  co_return co_await spreadInView(player_, echoes_, visit);
}

}  // namespace echoes::analysis::proof
