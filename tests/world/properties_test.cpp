#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <functional>
#include <set>
#include <string>
#include <utility>

#include "world/attempt.hpp"
#include "world/sandbox.hpp"

namespace echoes::world {
namespace {

constexpr int kColumns = 12;
constexpr int kRows = 9;

/// Every tile of the registry that `wanted` takes, but for the start, which stands on a stone. It shrinks
/// towards an empty room.
std::string randomMap(const std::function<bool(const TileInfo&)>& wanted) {
  std::string glyphs(60, '.');
  for (const TileInfo& info : kTileRegistry) {
    // Floors are common, so that there is somewhere to stand.
    const bool floor = info.traits.hasAny({Trait::Solid, Trait::Ledge, Trait::Crumble});
    if (info.tile != Tile::Start && wanted(info)) glyphs.append(floor ? 6 : 1, info.glyph);
  }
  const auto row = rc::gen::container<std::string>(kColumns, rc::gen::elementOf(glyphs));
  auto rows = *rc::gen::container<std::vector<std::string>>(kRows, row);
  rows[5][5] = 'P';
  rows[6][5] = '#';
  std::string map;
  for (const std::string& line : rows) map += line + "\n";
  return map + std::string(kColumns, '#');
}

/// Some 900 steps of keys, each held for a while.
std::vector<Keys> randomKeys() {
  const auto move = rc::gen::resize(100, rc::gen::pair(rc::gen::inRange(0U, 64U), rc::gen::inRange(1, 30)));
  std::vector<Keys> keys;
  for (const auto& [bits, steps] : *rc::gen::container<std::vector<std::pair<unsigned, int>>>(60, move)) {
    // Down is made rarer, since it ends every ride.
    keys.insert(keys.end(), steps, Keys::fromBits(bits % 32).without(bits < 48 ? kDown : kNothing));
  }
  return keys;
}

std::string anyMap() {
  return randomMap([](const TileInfo& /*info*/) { return true; });
}

/// Worked out from the map's glyphs, apart from the game's own marks.
bool countsAsMist(const TileGrid& grid, Cell cell) {
  const Tile tile = grid.at(cell);
  if (tile == Tile::Mist || tile == Tile::Empty) return tile == Tile::Mist;
  while (grid.at(cell) == tile) --cell.row;
  return grid.at(cell) == Tile::Mist;
}

/// Plays on through deaths and clears, and keeps its own note of the last three seconds that were recorded.
struct Recorded : Sandbox {
  using Sandbox::Sandbox;

  void play(Keys keys) {
    hold(keys);
    if (world.over()) {
      world = respawned(world);
      events.clear();
      recent = {player().pose()};
      skipped = false;
      return;
    }
    const bool inMist = countsAsMist(level.grid(), {tileIndex(feet().x), tileIndex(feet().y - pixels(6))});
    skipped = skipped || inMist || player().woken;
    if (inMist) return;
    const Pose pose(feet(), player().facing, player().state, player().depth,
                    player().flame > 0 ? PoseMarks{PoseMark::Lit} : PoseMarks{});
    recent.push_back(pose.withCut(std::exchange(skipped, false)));
    if (recent.size() > 180) recent.erase(recent.begin());
  }

  std::vector<Pose> recent{player().pose()};
  bool skipped = false;
};

/// What the registry's rules make of a recording, worked out apart from the game's own search for them.
std::vector<Pose> changedByCastTiles(const Level& level, Point feet, std::vector<Pose> poses) {
  const Point heart{feet.x, feet.y - kBodyHeight / 2};
  const auto away = [heart](Cell cell) {
    return std::hypot(cell.centre().x - heart.x, cell.centre().y - heart.y);
  };
  for (const auto& [tile, rule] : kCastTiles) {
    const std::vector<Cell> cells = level.grid().cellsOf(tile);
    const auto nearest = std::ranges::min_element(cells, {}, away);
    if (nearest != cells.end() && away(*nearest) <= rule.reach) applyCastRule(level, rule, *nearest, poses);
  }
  return poses;
}

/// Whether a veil lies in the way from `from` to `to`, and `stop` is on that way but short of its end. At a
/// veil's corner an echo still makes that step's move along the other axis, so it need not end touching it.
bool isStoppedByAVeil(const TileGrid& grid, Point from, Point to, Point stop) {
  const Box first = bodyAt(from);
  const Box last = bodyAt(to);
  const Box way{std::min(first.left, last.left), std::min(first.top, last.top),
                std::max(first.right, last.right), std::max(first.bottom, last.bottom)};
  const auto between = [](Units one, Units middle, Units other) {
    return std::min(one, other) <= middle && middle <= std::max(one, other);
  };
  const auto meets = [&](Box box) {
    return std::ranges::any_of(grid.cellsOf(Tile::Veil), [&](Cell veil) { return veil.box().overlaps(box); });
  };
  return meets(way) && !meets(bodyAt(stop)) && stop != to && between(from.x, stop.x, to.x) &&
         between(from.y, stop.y, to.y);
}

bool isSolid(const Sandbox& box, Cell cell) {
  const Traits traits = box.level.traitsAt(cell);
  return traits.has(Trait::Solid) || !doorsIn(traits).without(box.world.openDoors).empty() ||
         (traits.has(Trait::Crumble) && !box.world.stones.isGone(cell));
}

RC_GTEST_PROP(AnyKeys, ThePlayerOverlapsNoSolidButIceThatCameBackAroundThem, ()) {
  Recorded box(anyMap());
  for (const Keys keys : randomKeys()) {
    const Box before = bodyAt(box.feet());
    box.play(keys);
    const Box body = bodyAt(box.feet());
    for (const Units x : {body.left, body.right - 1}) {
      for (const Units y : {body.top, body.bottom - 1}) {
        const Cell cell = cellAt({x, y});
        // An echo carries its rider before the step's warmth is worked out.
        const bool wasOpen = box.world.warmth.reaches(cell.centre()) ||
                             box.world.previousWarmth.reaches(cell.centre()) || before.overlaps(cell.box());
        if (isSolid(box, cell) || (box.level.grid().at(cell) == Tile::Ice && !wasOpen)) {
          RC_FAIL("at step " + std::to_string(box.world.clock));
        }
      }
    }
  }
}

Stretch shadowByWalking(const Sandbox& box, Point centre) {
  const TileGrid& grid = box.level.grid();
  const auto stopsLight = [&](Cell cell) {
    return isSolid(box, cell) || (grid.at(cell) == Tile::Ice && !box.world.warmth.reaches(cell.centre()));
  };
  if (!grid.contains(cellAt(centre)) || stopsLight(cellAt(centre))) return {};
  Cell left = cellAt(centre);
  Cell right = left;
  while (!stopsLight(left)) --left.column;
  while (!stopsLight(right)) ++right.column;
  return {grid.at(right) == Tile::LampLeft ? left.box().right : centre.x,
          grid.at(left) == Tile::LampRight ? right.box().left : centre.x};
}

RC_GTEST_PROP(AnyKeys, AShadowIsWhatAWalkAlongTheRowFinds, ()) {
  Recorded box(anyMap());
  for (const Keys keys : randomKeys()) {
    box.play(keys);
    for (const Echo& echo : box.world.echoes) {
      const Stretch wanted = echo.alive() ? shadowByWalking(box, centreOfBody(echo.pose.feet())) : Stretch{};
      const bool bothEmpty = echo.shadow.empty() && wanted.empty();
      if (echo.shadow != wanted && !bothEmpty) RC_FAIL(std::to_string(box.world.clock));
    }
  }
}

RC_GTEST_PROP(AnyKeys, ARewindGivesTheVeryWorldThatWasPlayed, ()) {
  Attempt attempt(std::make_shared<const Level>(support::gridOf(anyMap())));
  const std::vector<Keys> keys = randomKeys();
  const int stop = *rc::gen::resize(100, rc::gen::inRange<int>(1, static_cast<int>(keys.size())));
  World played = attempt.world();
  for (const Keys each : keys) {
    if (attempt.dead()) attempt.respawn();
    attempt.step(each);
    if (attempt.steps() <= stop) played = attempt.world();
  }
  attempt.rewindTo(stop);
  RC_ASSERT(attempt.world() == played);
}

/// A flat floor with any tiles on it that give no foothold, and open air far above a wall of ten.
std::string flatFloor() {
  const auto glyph = rc::gen::elementOf(std::string("........HHMOO::f~"));
  const auto lamp = rc::gen::elementOf(std::string("#><"));
  std::string map;
  for (int row = 0; row < 14; ++row) {
    map += *lamp +
           *rc::gen::container<std::string>(
               6, row < 8 ? rc::gen::elementOf(std::string("..............HO:")) : glyph) +
           *lamp + "\n";
  }
  return map + "#..P.H.#\n########";
}

RC_GTEST_PROP(AnyKeys, FromAFlatFloorAWallOfTenTilesIsNeverClimbed, ()) {
  Sandbox box(flatFloor());
  const Units floor = box.feet().y;
  // Going back to the highest world so far climbs much further than keys alone do.
  World highest = box.world;
  for (int round = 0; round < 4; ++round) {
    for (const Keys keys : randomKeys()) {
      box.hold(keys.without(kDown));
      if (box.player().state == State::Ground && box.feet().y <= highest.player.feet.y) highest = box.world;
      if (floor - box.feet().y > pixels(154)) RC_FAIL("at step " + std::to_string(box.world.clock));
    }
    box.world = highest;
  }
}

RC_GTEST_PROP(AnyKeys, AnEchoShowsExactlyTheRecordedPoses, ()) {
  Recorded box(randomMap([](const TileInfo& info) { return !info.cast && !info.traits.has(Trait::Veil); }));
  std::array<std::vector<Pose>, kMaxEchoes> owed;
  for (const Keys keys : randomKeys()) {
    const std::vector<Pose> before = box.recent;
    box.play(keys);
    if (box.events.has(EventKind::Cast)) owed[box.world.newestEcho] = before;
    for (EchoSlot slot = 0; slot < kMaxEchoes; ++slot) {
      if (!box.world.echoes[slot].alive()) continue;
      if (box.world.echoes[slot].pose != owed[slot].front()) RC_FAIL(std::to_string(box.world.clock));
      if (owed[slot].size() > 1) owed[slot].erase(owed[slot].begin());
    }
  }
}

RC_GTEST_PROP(AnyKeys, ThePreviewIsTheRecordingAsTilesChangeItAndTheEchoThenFollowsIt, ()) {
  Recorded box(anyMap());
  std::array<EchoPath, kMaxEchoes> previews;
  for (const Keys keys : randomKeys()) {
    EchoPath preview;
    if (keys.without(box.world.previousKeys).has(Key::Cast)) {
      traceEchoPath(box.level, box.world.recorder, box.feet(), preview);
      const std::vector<Pose> wanted = changedByCastTiles(box.level, box.feet(), box.recent);
      const int whole = preview.veiled ? preview.length - 1 : static_cast<int>(wanted.size());
      RC_ASSERT(std::ranges::equal(preview.all().first(whole), std::span(wanted).first(whole)));
      if (preview.veiled) {
        RC_ASSERT(isStoppedByAVeil(box.level.grid(), wanted[whole - 1].feet(), wanted[whole].feet(),
                                   preview.last().feet()));
      } else {
        RC_ASSERT(preview.length == whole);
      }
    }
    box.play(keys);
    if (box.events.has(EventKind::Cast)) previews[box.world.newestEcho] = preview;
    for (EchoSlot slot = 0; slot < kMaxEchoes; ++slot) {
      const Echo& echo = box.world.echoes[slot];
      if (echo.alive() && echo.pose != previews[slot].at(echo.age)) RC_FAIL(std::to_string(box.world.clock));
    }
  }
}

RC_GTEST_PROP(AnyKeys, ACopyStaysEqualToItsOriginal, ()) {
  Sandbox box(anyMap());
  const std::vector<Keys> keys = randomKeys();
  const auto split = keys.begin() + *rc::gen::inRange<int>(0, static_cast<int>(keys.size()));
  std::for_each(keys.begin(), split, [&](Keys each) { box.hold(each); });
  World copy = box.world;
  std::for_each(split, keys.end(), [&](Keys each) { box.hold(each); });

  Events events;
  std::for_each(split, keys.end(), [&](Keys each) { step(box.level, copy, each, events); });
  RC_ASSERT(copy == box.world);
  RC_ASSERT(hashOf(copy) == hashOf(box.world));
}

TEST(Hash, TellsApartWorldsThatDifferInOneThingAtTheSameClock) {
  Sandbox box("P.....\n%#####");
  box.hold(kRight, 10);
  box.hold(kCast);
  const EchoSlot slot = box.world.newestEcho;
  std::set hashes{hashOf(box.world)};
  const auto differsAfter = [&](const std::function<void(World&)>& change) {
    World changed = box.world;
    change(changed);
    return hashes.insert(hashOf(changed)).second;
  };
  EXPECT_FALSE(differsAfter([](World& /*same*/) {}));
  EXPECT_TRUE(differsAfter([](World& each) { ++each.player.feet.x; }));
  EXPECT_TRUE(differsAfter([](World& each) { ++each.player.velocity.y; }));
  EXPECT_TRUE(differsAfter([](World& each) { ++each.player.jumpBuffer; }));
  EXPECT_TRUE(differsAfter([](World& each) { ++each.casts; }));
  EXPECT_TRUE(differsAfter([](World& each) { ++each.checkpoint.cell.column; }));
  EXPECT_TRUE(differsAfter([](World& each) { each.ember = true; }));
  EXPECT_TRUE(differsAfter([](World& each) { each.openDoors.add(Letter::C); }));
  EXPECT_TRUE(differsAfter([](World& each) { each.stones = {}; }));
  EXPECT_TRUE(differsAfter([](World& each) { each.recorder.record(each.player.pose()); }));
  EXPECT_TRUE(differsAfter([slot](World& each) { --each.echoes[slot].life; }));
  EXPECT_TRUE(differsAfter([slot](World& each) { each.echoes[slot].path.poses[3] = {}; }));
  EXPECT_TRUE(differsAfter([](World& each) { ++each.player.flame; }));
  EXPECT_TRUE(differsAfter([](World& each) { each.player.inMist = true; }));
  EXPECT_TRUE(differsAfter([](World& each) { each.player.inRift = true; }));
  EXPECT_TRUE(differsAfter([](World& each) { each.player.marks.add(PoseMark::Cut); }));
  EXPECT_TRUE(differsAfter([](World& each) { each.warmth.addFlameAt({}); }));
  EXPECT_TRUE(differsAfter([slot](World& each) { each.echoes[slot].shadow = {0, 1}; }));
  for (const CastTile& cast : kCastTiles) {
    EXPECT_TRUE(differsAfter([&](World& each) { each.echoes[slot].path.kind.add(cast.tile); }));
  }
}

RC_GTEST_PROP(AnyRhythm, MashingNeverFlies, ()) {
  std::string shaft;
  for (int row = 0; row < 29; ++row) shaft += ".\n";
  Sandbox box(shaft + "P\n#");
  const Units floor = box.feet().y;
  const auto period = rc::gen::resize(100, rc::gen::inRange(2, 120));
  const int castEvery = *period;
  const int jumpEvery = *period;
  Units highest = 0;
  for (int step = 0; step < 3000; ++step) {
    box.hold((step % castEvery == 0 ? kCast : kNothing) | (step % jumpEvery == 0 ? kNothing : kJump));
    highest = std::max(highest, floor - box.feet().y);
  }
  RC_ASSERT(highest <= 1230);  // 153.75 px: three jumps and two bodies
}

}  // namespace
}  // namespace echoes::world
