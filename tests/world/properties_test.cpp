#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <deque>
#include <string>

#include "world/sandbox.hpp"

namespace echoes::world {
namespace {

constexpr int kColumns = 12;
constexpr int kRows = 9;

/// A map drawn from these glyphs, with a start on a stone. It shrinks towards the first glyph.
std::string randomMap(const std::string& glyphs) {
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

std::string anyMap() { return randomMap(std::string(40, '.') + "######===%%%%aabbAABBM~~W"); }

bool isSolid(const Sandbox& box, Cell cell) {
  const Traits traits = box.level.traitsAt(cell);
  return traits.has(Trait::Solid) || !doorsIn(traits).without(box.world.openDoors).empty() ||
         (traits.has(Trait::Crumble) && !box.world.stones.isGone(cell));
}

RC_GTEST_PROP(AnyKeys, ThePlayerNeverOverlapsASolid, ()) {
  Sandbox box(anyMap());
  for (const Keys keys : randomKeys()) {
    box.hold(keys);
    const Box body = bodyAt(box.feet());
    for (const Units x : {body.left, body.right - 1}) {
      for (const Units y : {body.top, body.bottom - 1}) {
        if (isSolid(box, {tileIndex(x), tileIndex(y)})) RC_FAIL("at step " + std::to_string(box.world.clock));
      }
    }
  }
}

RC_GTEST_PROP(AnyKeys, AnEchoShowsExactlyTheRecordedPoses, ()) {
  Sandbox box(randomMap(std::string(40, '.') + "######===%%%%aabbAABB"));
  std::deque<Pose> recent{box.player().pose()};
  std::array<std::deque<Pose>, kMaxEchoes> owed;
  for (const Keys keys : randomKeys()) {
    box.hold(keys);
    if (box.events.has(EventKind::Cast)) owed[box.world.newestEcho] = recent;
    for (EchoSlot slot = 0; slot < kMaxEchoes; ++slot) {
      if (!box.world.echoes[slot].alive()) continue;
      if (box.world.echoes[slot].pose != owed[slot].front()) RC_FAIL(std::to_string(box.world.clock));
      if (owed[slot].size() > 1) owed[slot].pop_front();
    }
    recent.push_back(box.player().pose());
    if (recent.size() > 180) recent.pop_front();
  }
}

RC_GTEST_PROP(AnyKeys, ThePreviewIsWhatACastThenDoes, ()) {
  Sandbox box(anyMap());
  EchoPath preview;
  for (const Keys keys : randomKeys()) {
    const bool casts = keys.without(box.world.previousKeys).has(Key::Cast);
    if (casts) traceEchoPath(box.level, box.world.recorder, preview);
    box.hold(keys);
    if (casts) RC_ASSERT(std::ranges::equal(preview.all(), box.newestEcho().path.all()));
  }
}

RC_GTEST_PROP(AnyKeys, ACopyStaysEqualToItsOriginal, ()) {
  Sandbox box(anyMap());
  const std::vector<Keys> keys = randomKeys();
  const auto split = keys.begin() + *rc::gen::inRange<int>(0, static_cast<int>(keys.size()));
  std::for_each(keys.begin(), split, [&](Keys each) { box.hold(each); });
  World copy = box.world;
  const std::uint64_t hashAtSplit = hashOf(copy);
  std::for_each(split, keys.end(), [&](Keys each) { box.hold(each); });
  RC_ASSERT(hashOf(box.world) != hashAtSplit);

  Events events;
  std::for_each(split, keys.end(), [&](Keys each) { step(box.level, copy, each, events); });
  RC_ASSERT(copy == box.world);
  RC_ASSERT(hashOf(copy) == hashOf(box.world));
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
