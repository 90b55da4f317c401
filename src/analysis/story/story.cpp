#include "analysis/story/story.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdlib>

#include "analysis/story/phrases.hpp"
#include "world/plates.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

/// Watches a run step by step and keeps its story.
class Narrator {
 public:
  Narrator(const world::Level& level, const world::World& start) : level_(level), world_(start) {
    story_.path.push_back(start.player.feet);
  }

  void play(world::Keys keys) {
    if (world_.over()) return;
    const world::Player before = world_.player;
    world::step(level_, world_, keys, events_);
    for (const world::Event& event : events_) note(event, before);
    for (world::EchoSlot slot = 0; slot < world::kMaxEchoes; ++slot) watchEcho(slot, before);
    const world::Point feet = world_.player.feet;
    story_.doorsPassed |= world::doorsIn(world::infoOf(level_.grid().at(world::cellOfFeet(feet))).traits);
    story_.path.push_back(feet);
  }

  [[nodiscard]] const Story& story() const { return story_; }

 private:
  /// Null for an echo that is gone, or that was cast before the run began.
  EchoStory* storyIn(world::EchoSlot slot) {
    return world_.echoes[slot].alive() && numbers_[slot] > 0 ? &story_.echoes[numbers_[slot] - 1] : nullptr;
  }

  /// The echo whose body meets this box, unless the player's does.
  EchoStory* echoAloneIn(world::Box box, const world::Player& before) {
    if (box.overlaps(world::bodyAt(before.feet))) return nullptr;
    for (world::EchoSlot slot = 0; slot < world::kMaxEchoes; ++slot) {
      EchoStory* echo = storyIn(slot);
      if (echo != nullptr && box.overlaps(world::bodyAt(world_.echoes[slot].pose.feet()))) return echo;
    }
    return nullptr;
  }

  void note(const world::Event& event, const world::Player& before) {
    const world::Box tile = world::cellOfFeet(event.at).box();
    if (event.kind == world::EventKind::Cast) {
      noteCast(event.value, before);
    } else if (event.kind == world::EventKind::Crack) {
      EchoStory* echo = echoAloneIn(tile.movedBy({0, -1}), before);
      ++(echo != nullptr ? echo->stonesBroken : story_.stonesBroken);
    } else if (event.kind == world::EventKind::Ember) {
      EchoStory* echo = echoAloneIn(tile, before);
      (echo != nullptr ? echo->tookEmber : story_.tookEmber) = true;
    }
  }

  void noteCast(world::EchoSlot slot, const world::Player& before) {
    const world::EchoPath& path = world_.echoes[slot].path;
    EchoStory& echo = story_.echoes.emplace_back();
    echo.castAt = world::cellOfFeet(before.feet);
    echo.castInAir = before.state == world::State::Air;
    echo.castFrom = before.riding() ? numbers_[before.carrier] : 0;
    echo.mirrored = path.kind.has(world::Tile::Shrine);
    echo.veiled = path.veiled;
    echo.endsAt = world::cellOfFeet(path.last().feet());
    for (const world::Pose pose : path.all()) echo.path.push_back(pose.feet());
    numbers_[slot] = static_cast<int>(story_.echoes.size());
  }

  void watchEcho(world::EchoSlot slot, const world::Player& before) {
    EchoStory* told = storyIn(slot);
    if (told == nullptr) return;
    const world::Echo& echo = world_.echoes[slot];
    const world::Point feet = echo.pose.feet();
    (feet == echo.path.last().feet() ? told->platesHeld : told->platesPassed) |=
        world::platesUnder(level_, feet);
    told->stoodOn = told->stoodOn || world_.player.carrier == slot;
    if (before.carrier == slot) {
      told->carried += std::abs(feet.x - echo.previousFeet.x) + std::abs(feet.y - echo.previousFeet.y);
    }
  }

  const world::Level& level_;
  world::World world_;
  world::Events events_;
  /// Which cast of the story is in each slot, counted from 1.
  std::array<int, world::kMaxEchoes> numbers_{};
  Story story_;
};

std::vector<std::string> deedsOf(const EchoStory& echo) {
  std::vector<std::string> deeds;
  if (const world::Letters passed = echo.platesPassed.without(echo.platesHeld); !passed.empty()) {
    deeds.push_back("presses " + platesNamed(passed) + " on its way");
  }
  if (!echo.platesHeld.empty()) deeds.push_back("holds " + platesNamed(echo.platesHeld));
  if (echo.carried >= world::kTileSize) {
    deeds.push_back("carries you " + countOf(echo.carried / world::kTileSize, "tile"));
  } else if (echo.stoodOn) {
    deeds.emplace_back("is a step");
  }
  if (echo.stonesBroken > 0) deeds.push_back("breaks " + countOf(echo.stonesBroken, "stone"));
  if (echo.tookEmber) deeds.emplace_back("takes the ember");
  if (deeds.empty()) deeds.emplace_back("does nothing");
  return deeds;
}

std::string tellEcho(const EchoStory& echo, std::size_t number) {
  std::string line = fmt::format("cast {} at {}", number, placeOf(echo.castAt));
  if (echo.castInAir) line += " in the air";
  if (echo.castFrom > 0) line += fmt::format(" on echo {}", echo.castFrom);
  if (echo.mirrored) line += ", mirrored";
  if (echo.mirrored || echo.veiled) {
    line += fmt::format(", ends at {}{},", placeOf(echo.endsAt), echo.veiled ? " against a veil" : "");
  }
  return fmt::format("{} {}", line, fmt::join(deedsOf(echo), ", "));
}

}  // namespace

Story storyOf(const world::Level& level, const world::World& start, std::span<const world::Keys> keys) {
  Narrator narrator(level, start);
  for (const world::Keys held : keys) narrator.play(held);
  return narrator.story();
}

std::string tell(const Story& story) {
  std::vector<std::string> parts;
  parts.reserve(story.echoes.size());
  for (const EchoStory& echo : story.echoes) parts.push_back(tellEcho(echo, parts.size() + 1));
  if (parts.empty()) parts.emplace_back("no cast");

  std::vector<std::string> own;
  if (story.stonesBroken > 0) own.push_back("break " + countOf(story.stonesBroken, "stone"));
  if (!story.doorsPassed.empty()) own.push_back("pass " + doorsNamed(story.doorsPassed));
  if (story.tookEmber) own.emplace_back("take the ember");
  if (!own.empty()) parts.push_back(fmt::format("you {}", fmt::join(own, ", ")));

  parts.push_back(countOf(std::ssize(story.path) - 1, "step"));
  return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace echoes::analysis
