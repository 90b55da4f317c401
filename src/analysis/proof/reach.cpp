#include "analysis/proof/reach.hpp"

#include <memory>
#include <utility>

#include "analysis/proof/recording.hpp"

namespace echoes::analysis::proof {

Reach::Reach(const world::Level& level, Model model, Cell start)
    : level_(level), model_(std::move(model)), player_(level, model_, start) {}

base::Job<int> Reach::allowNextCast() {
  if (++casts_ > 0) {
    const Stride stride = strideAfter(casts_, level_, model_);
    echoes_ = co_await posesOfEchoes(stride);
    EchoHelp help = co_await helpFrom(echoes_, player_.terrain(), model_, stride);
    player_.setHelp(std::make_shared<const EchoHelp>(std::move(help)));
  }
  co_await player_.spread();
  co_return casts_;
}

base::Job<int> Reach::allowAnyCasts() {
  if (casts_ < 0) co_await allowNextCast();
  casts_ = kEndlessCasts;
  const Stride stride = strideAfter(casts_, level_, model_);
  for (bool first = true;; first = false) {
    Poses poses = co_await posesOfEchoes(stride);
    if (!first && poses == echoes_) break;
    echoes_ = std::move(poses);
    EchoHelp help = co_await helpFrom(echoes_, player_.terrain(), model_, stride);
    player_.setHelp(std::make_shared<const EchoHelp>(std::move(help)));
    co_await player_.spread();
  }
  co_return casts_;
}

base::Job<Poses> Reach::posesOfEchoes(Stride stride) {
  const Poses recorded = co_await recordedIn(player_);
  Poses poses = recorded;
  // An hourglass changes only their order.
  for (const Cell shrine : level_.cellsOf(world::Tile::Shrine)) {
    if (player_.nears(shrine, world::kReflection.reach))
      poses = co_await withReflections(std::move(poses), recorded, shrine, level_);
    co_yield 50;
  }
  co_return co_await withVeilStops(poses, level_, stride);
}

}  // namespace echoes::analysis::proof
