#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "game/story/climb_route.hpp"
#include "world/world.hpp"

namespace echoes::game {

/// Plays the last climb from anywhere in it, seeing no more than where the player is. It casts now and then,
/// hops to the next place up, and stands still while it is carried.
class Climber {
 public:
  Climber() {
    for (int flight = 0; flight < climb::kSummitFlight; ++flight) {
      places_.push_back({climb::kFlights.at(flight).landing});
      for (int echo = climb::kFlights.at(flight).first; echo < climb::kFlights.at(flight).end; ++echo) {
        const climb::Station& station = climb::kStations.at(echo);
        places_.push_back({station.top, station.carriesTo.has_value()});
        if (station.carriesTo) places_.push_back({*station.carriesTo});
      }
    }
    places_.push_back({climb::kFlights.back().landing});
  }

  [[nodiscard]] world::Keys keysFor(const world::Player& player) {
    const gfx::Pixel feet = gfx::pixelOf(player.feet);
    const bool stands = player.state == world::State::Ground;
    const bool moved = std::exchange(before_, feet) != feet;
    carried_ = stands && moved && player.velocity.x == 0 ? 12 : std::max(carried_ - 1, 0);
    stood_ = stands ? stood_ + 1 : 0;
    world::Keys keys;
    if (++time_ % 16 == 0) keys.add(world::Key::Cast);
    if (carried_ > 0 || (stands && stood_ < 12)) return keys;
    if (stands) aimFrom(feet, player.riding());
    if (target_.x > feet.x + 2) keys.add(world::Key::Right);
    if (target_.x < feet.x - 2) keys.add(world::Key::Left);
    const bool blocked = !moved && stood_ % 16 == 0;
    const bool inReach = target_ != feet && std::abs(target_.x - feet.x) < 42;
    if (!stands || (inReach && stood_ % 2 == 0) || (blocked && target_ != feet)) keys.add(world::Key::Jump);
    return keys;
  }

 private:
  struct Place {
    gfx::Pixel feet;
    bool carries = false;
  };

  void aimFrom(gfx::Pixel feet, bool rides) {
    if (feet.y <= places_.back().feet.y) {
      target_ = gfx::summit::kLantern;
      return;
    }
    const auto nearest = std::ranges::min_element(places_, {}, [&](const Place& place) {
      return std::abs(place.feet.x - feet.x) + 8 * std::abs(place.feet.y - feet.y);
    });
    const bool waits = nearest->carries && rides && stood_ < 60;
    target_ = nearest + 1 == places_.end() ? nearest->feet : nearest[1].feet;
    if (waits) target_ = feet;
  }

  std::vector<Place> places_;
  gfx::Pixel before_;
  gfx::Pixel target_;
  int time_ = 0;
  int stood_ = 0;
  int carried_ = 0;
};

}  // namespace echoes::game
