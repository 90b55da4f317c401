#include "game/map/map_walker.hpp"

#include "gfx/paint/shapes.hpp"

namespace echoes::game {

void MapWalker::headFor(StopIndex stop) {
  way_.resize(share_ > 0 ? 1 : 0);
  const std::vector<StopIndex> onward = wayBetween(stops_, walking() ? way_.front() : from_, stop);
  way_.insert(way_.end(), onward.begin(), onward.end());
}

void MapWalker::step() {
  ++time_;
  if (!walking()) return;
  const gfx::Vec2 stretch = gfx::vecOf(stops_[way_.front()].look.at - stops_[from_].look.at);
  const float pixels = .6F + 1.4F * static_cast<float>(way_.size());
  facing_ = stretch.x < 0 ? world::Facing::Left : world::Facing::Right;
  share_ += pixels / gfx::lengthOf(stretch.x, stretch.y);
  if (share_ < 1) return;
  share_ = 0;
  from_ = way_.front();
  way_.pop_front();
}

gfx::Vec2 MapWalker::place() const {
  const gfx::Pixel here = stops_[from_].look.at;
  if (!walking()) return gfx::vecOf(here);
  const gfx::Pixel there = stops_[way_.front()].look.at;
  // A path bends as it does on the way up.
  return stops_[way_.front()].before == from_ ? gfx::mountain::alongPath(here, there, share_)
                                              : gfx::mountain::alongPath(there, here, 1 - share_);
}

gfx::Figure MapWalker::figure() const {
  gfx::Figure figure{.feet = place().rounded() + gfx::Pixel{0, 1}, .facing = facing_};
  if (walking()) {
    figure.stance = gfx::runStance(time_ / 3);
    figure.lean = facing_ == world::Facing::Left ? 3 : -3;
  } else if (time_ % 230 > 222) {
    figure.stance = gfx::Stance::Blink;
  }
  return figure;
}

}  // namespace echoes::game
