#include "analysis/story/story.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "analysis/story/echo_deeds.hpp"
#include "analysis/story/phrases.hpp"
#include "world/plates.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

/// Watches a run step by step and keeps its story.
class StoryRecorder {
 public:
  StoryRecorder(const Level& level, const world::World& start) : level_(level), world_(start) {
    story_.path.push_back(start.player.feet);
  }

  void play(world::Keys keys) {
    if (world_.over()) return;
    const world::Player before = world_.player;
    world::step(level_, world_, keys, events_);
    for (const world::Event& event : events_) note(event, before);
    for (world::EchoSlot slot = 0; slot < world::kMaxEchoes; ++slot) {
      watchEcho(slot, before);
      watchDeeds(slot);
    }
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
    echo.kind = path.kind;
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
    told->stoodOn =
        told->stoodOn || (world_.player.carrier == slot && world::isOverTop(world_.player.feet.x, feet.x));
    if (before.carrier != slot) return;
    if (world::isOverTop(before.feet.x, echo.previousFeet.x))
      told->carried += std::abs(feet.x - echo.previousFeet.x);
    told->carried += std::abs(feet.y - echo.previousFeet.y);
  }

  /// Of an echo that is gone too, since its end can be a deed.
  void watchDeeds(world::EchoSlot slot) {
    if (numbers_[slot] == 0) return;
    for (std::size_t row = 0; row < kEchoDeeds.size(); ++row) {
      if (kEchoDeeds[row].happensIn({level_, world_, events_, slot}))
        story_.echoes[numbers_[slot] - 1].deeds.insert(row);
    }
  }

  const Level& level_;
  world::World world_;
  world::Events events_;
  /// Which cast of the story is in each slot, counted from 1.
  std::array<int, world::kMaxEchoes> numbers_{};
  Story story_;
};

// Translators: the subject of each of these clauses is an echo.
std::vector<std::string> actionsOf(const EchoStory& echo) {
  std::vector<std::string> actions;
  if (const world::Letters passed = echo.platesPassed.without(echo.platesHeld); !passed.empty()) {
    const GlyphList plates(passed, world::plateOf);
    actions.push_back(trn("presses plate {letters} on its way", "presses plates {letters} on its way",
                          plates.count, {{"letters", plates.text}}));
  }
  if (!echo.platesHeld.empty()) {
    const GlyphList plates(echo.platesHeld, world::plateOf);
    actions.push_back(
        trn("holds plate {letters}", "holds plates {letters}", plates.count, {{"letters", plates.text}}));
  }
  if (const int tiles = echo.carried / world::kTileSize; tiles > 0) {
    actions.push_back(trn("carries you {count} tile", "carries you {count} tiles", tiles));
  } else if (echo.stoodOn) {
    // Translators: the player stands on the echo, as on a stair.
    actions.push_back(tr("is a step"));
  }
  if (echo.stonesBroken > 0)
    actions.push_back(trn("breaks {count} stone", "breaks {count} stones", echo.stonesBroken));
  for (const std::size_t row : echo.deeds) actions.push_back(tr(kEchoDeeds[row].clause));
  if (echo.tookEmber) actions.push_back(tr("takes the ember"));
  if (actions.empty()) actions.push_back(tr("does nothing"));
  return actions;
}

std::string tellEcho(const EchoStory& echo, std::size_t number) {
  Message cast =
      echo.castInAir ? msg("cast {number} at {place} in the air") : msg("cast {number} at {place}");
  if (echo.castFrom > 0) cast = msg("cast {number} at {place} on echo {carrier}");
  std::vector clauses{
      tr(cast, {{"number", number}, {"place", placeOf(echo.castAt)}, {"carrier", echo.castFrom}})};
  const std::string actions = joined(actionsOf(echo), kComma);
  if (echo.kind.plain() && !echo.veiled && echo.endsAt == echo.castAt) {
    // Translators: "cast 1 at 3,6", and then what its echo does: "holds plate a, is a step".
    return tr("{cast} {actions}", {{"cast", clauses.front()}, {"actions", actions}});
  }
  for (const world::CastTile& each : world::kCastTiles) {
    if (echo.kind.has(each.tile)) clauses.push_back(tr(each.rule.adjective));
  }
  clauses.push_back(tr(echo.veiled ? msg("ends at {place} against a veil") : msg("ends at {place}"),
                       {{"place", placeOf(echo.endsAt)}}));
  clauses.push_back(actions);
  return joined(clauses, kComma);
}

std::vector<std::string> playersActionsIn(const Story& story) {
  std::vector<std::string> actions;
  if (story.stonesBroken > 0) {
    actions.push_back(trn("you break {count} stone", "you break {count} stones", story.stonesBroken));
  }
  if (!story.doorsPassed.empty()) {
    const GlyphList doors(story.doorsPassed, world::doorOf);
    const base::Blanks blanks{{"letters", doors.text}};
    // Translators: with no "you", it follows another thing that you do.
    actions.push_back(actions.empty()
                          ? trn("you pass door {letters}", "you pass doors {letters}", doors.count, blanks)
                          : trn("pass door {letters}", "pass doors {letters}", doors.count, blanks));
  }
  // Translators: with no "you", it follows another thing that you do.
  if (story.tookEmber) actions.push_back(actions.empty() ? tr("you take the ember") : tr("take the ember"));
  return actions;
}

}  // namespace

Story storyOf(const Level& level, const world::World& start, std::span<const world::Keys> keys) {
  StoryRecorder recorder(level, start);
  for (const world::Keys held : keys) recorder.play(held);
  return recorder.story();
}

Story storyOf(const Level& level, const Room& room, const Script& script) {
  const auto respawn = std::ranges::find(script.lines, LineKind::Respawn, &ScriptLine::kind);
  const Script oneLife{{script.lines.begin(), respawn}};
  return storyOf(level, room.freshWorld(), runRoom(level, room, oneLife).keys);
}

std::vector<std::string> clausesOf(const Story& story) {
  std::vector<std::string> clauses;
  clauses.reserve(story.echoes.size());
  for (const EchoStory& echo : story.echoes) clauses.push_back(tellEcho(echo, clauses.size() + 1));
  if (clauses.empty()) clauses.push_back(tr("no cast"));
  if (const auto own = playersActionsIn(story); !own.empty()) clauses.push_back(joined(own, kComma));
  clauses.push_back(exactSteps(std::ssize(story.path) - 1));
  return clauses;
}

std::string tell(const Story& story) { return joined(clausesOf(story), kSemicolon); }

}  // namespace echoes::analysis
