#include "content/level/secret.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "base/decor_kinds.hpp"

namespace echoes::content {
namespace {

using base::DecorKind;
using world::pixels;

constexpr world::Steps kStepsBetweenTolls = 64;

/// What one piece makes of a world.
struct Answer {
  bool stirred = false;
  /// All is as it asks.
  bool met = false;
};

template <typename Test>
bool isTrueOfAnEcho(const world::World& world, Test test) {
  return std::ranges::any_of(world.echoes,
                             [&](const world::Echo& echo) { return echo.alive() && test(echo); });
}

bool standsWithin(world::Units reach, world::Point feet, world::Cell cell) {
  return feet.y == cell.floor().y && std::abs(feet.x - cell.floor().x) <= reach;
}

bool restsWithin(world::Units reach, const world::Echo& echo, world::Cell cell) {
  return echo.pose.feet() == echo.previousFeet && standsWithin(reach, echo.pose.feet(), cell);
}

bool hasEchoWithin(world::Units reach, const world::World& world, world::Cell cell) {
  return isTrueOfAnEcho(world, [&](const world::Echo& echo) {
    return isWithin(reach, world::centreOfBody(echo.pose.feet()), cell.centre());
  });
}

/// It asks for an echo at rest on it, and the player beside that.
Answer answerOfBench(const world::World& world, world::Cell cell) {
  constexpr world::Units kReach = pixels(18);
  const world::Player& player = world.player;
  const auto sits = [&](const world::Echo& echo) { return restsWithin(kReach, echo, cell); };
  const auto sitsBeside = [&](const world::Echo& echo) {
    return sits(echo) && std::abs(echo.pose.feet().x - player.feet.x) >= pixels(7);
  };
  return {isTrueOfAnEcho(world, sits), player.velocity.x == 0 && standsWithin(kReach, player.feet, cell) &&
                                           isTrueOfAnEcho(world, sitsBeside)};
}

/// It rings while an echo is in it.
Answer answerOfBell(const world::World& world, world::Cell cell) {
  const bool rung = hasEchoWithin(pixels(16), world, cell);
  return {rung, rung};
}

/// It asks for an echo that is left in it alone.
Answer answerOfNiche(const world::World& world, world::Cell cell) {
  const bool filled =
      isTrueOfAnEcho(world, [&](const world::Echo& echo) { return restsWithin(pixels(8), echo, cell); });
  return {filled, filled && !isWithin(pixels(20), world.player.feet, cell.floor())};
}

/// It feels an echo come near, and asks for its touch.
Answer answerOfBud(const world::World& world, world::Cell cell) {
  return {hasEchoWithin(pixels(44), world, cell), hasEchoWithin(pixels(12), world, cell)};
}

/// It flies from the player, unless they are on an echo.
Answer answerOfBird(const world::World& world, world::Cell cell) {
  const bool near = isWithin(pixels(48), world.player.feet, cell.centre());
  return {near && !world.player.riding(), near && world.player.riding()};
}

struct SecretRule {
  DecorKind kind;
  Answer (*answer)(const world::World& world, world::Cell cell);
  /// For how long all must be as it asks.
  world::Steps patience;
};

constexpr auto kSecretRules = std::to_array<SecretRule>({{DecorKind::Bench, answerOfBench, 75},
                                                         {DecorKind::Bell, answerOfBell, 1},
                                                         {DecorKind::Niche, answerOfNiche, 75},
                                                         {DecorKind::Bud, answerOfBud, 1},
                                                         {DecorKind::Bird, answerOfBird, 90}});

/// Null for a kind that answers nothing.
const SecretRule* secretRuleOf(DecorKind kind) {
  const auto* const rule = std::ranges::find(kSecretRules, kind, &SecretRule::kind);
  return rule == kSecretRules.end() ? nullptr : rule;
}

}  // namespace

std::vector<DecorKind> secretsAmong(std::span<const base::Decoration> decor) {
  std::vector<DecorKind> secrets;
  std::array<int, base::kDecorKinds.size()> counts{};
  for (const base::Decoration& piece : decor) {
    if (++counts[static_cast<std::size_t>(piece.kind)] == infoOf(piece.kind).forSecret)
      secrets.push_back(piece.kind);
  }
  return secrets;
}

std::optional<DecorKind> secretOf(const LevelFile& level) {
  const std::vector<DecorKind> secrets = secretsAmong(level.decor);
  return secrets.empty() ? std::nullopt : std::optional(secrets.front());
}

bool awaitsSecret(const LevelFile& level, const KeeperWalk& keeper) {
  const std::optional<DecorKind> secret = secretOf(level);
  return std::ranges::any_of(level.decor, [&](const base::Decoration& piece) {
    const int below = keeper.from.row - lastRowOf(piece);
    return piece.kind == secret && std::abs(keeper.from.column - piece.column) <= 1 && below >= 0 &&
           below <= 3;
  });
}

SecretWatch::SecretWatch(const LevelFile& level, bool found)
    : decor_(level.decor), secret_(secretOf(level)), stirredFor_(decor_.size()), found_(found) {}

SecretWatch::News SecretWatch::step(const world::World& world) {
  News news;
  // What was waited for before a rewind has not happened.
  if (std::exchange(clock_, world.clock) + 1 != world.clock) metFor_ = 0;
  std::vector<world::Point> met;
  for (std::size_t index = 0; index < decor_.size(); ++index) {
    const base::Decoration& piece = decor_[index];
    if (piece.kind != secret_ && piece.kind != DecorKind::Bell) continue;
    const world::Cell cell{piece.column, lastRowOf(piece)};
    const Answer answer = secretRuleOf(piece.kind)->answer(world, cell);
    stirredFor_[index] = answer.stirred ? stirredFor_[index] + 1 : 0;
    if (piece.kind == DecorKind::Bell && stirredFor_[index] % kStepsBetweenTolls == 1)
      news.bells.push_back(cell.centre());
    if (answer.met && piece.kind == secret_) met.push_back(cell.centre());
  }
  if (found_ || !secret_) return news;
  metFor_ = std::ssize(met) >= infoOf(*secret_).forSecret ? metFor_ + 1 : 0;
  found_ = metFor_ >= secretRuleOf(*secret_)->patience;
  if (found_) news.found = met.front();
  return news;
}

std::vector<bool> SecretWatch::stirred() const {
  std::vector<bool> stirred;
  stirred.reserve(stirredFor_.size());
  for (const world::Steps steps : stirredFor_) stirred.push_back(steps > 0);
  return stirred;
}

}  // namespace echoes::content
