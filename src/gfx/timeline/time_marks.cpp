#include "gfx/timeline/time_marks.hpp"

#include <array>
#include <string>
#include <vector>

#include "gfx/paint/sprite_text.hpp"
#include "world/plates.hpp"
#include "world/rift.hpp"
#include "world/shadow.hpp"

namespace echoes::gfx {
namespace {

using world::Letter;
using world::Trait;
using Lane = TimeMark::Lane;

constexpr std::string_view kTimeSignSlot = "timeline_sign";
constexpr int kTimeSignSide = 9;

template <Letter Plate>
constexpr TimeMark plateMark(Trait trait) {
  return {.holds = [](const PathStep& step) { return platesUnder(step.level, step.pose.feet()).has(Plate); },
          .sign = {.ramp = palette::of(Plate)},
          .needs = trait,
          .plate = Plate};
}

bool risesThroughAir(const PathStep& step) {
  return step.pose.state() == world::State::Air && step.pose.feet().y < step.before.feet().y &&
         !step.pose.cut();
}

bool ridesAnEcho(const PathStep& step) {
  return step.pose.state() == world::State::Ground && step.pose.depth() > 0;
}

bool throwsShadow(const PathStep& step) {
  return step.pose.bearsWeight() && !world::shadowOf({step.level, step.world}, step.pose.feet()).empty();
}

constexpr std::array kTimeMarks{
    TimeMark{.holds = [](const PathStep& step) { return step.pose.lit(); },
             .sign = {"a flame", "..2.. .22.. .232. 23432 23432 .232.", palette::kFire},
             .needs = Trait::Hearth,
             .onTrail = true},
    TimeMark{.holds = throwsShadow,
             .sign = {"a shadow thrown", "4444444 3111111 3111111", palette::kGold},
             .lane = Lane::Top,
             .needs = Trait::Lamp},
    TimeMark{.holds = ridesAnEcho,
             .sign = {"a ride", "44444 .333. 3k3k3 .333.", palette::kCyan},
             .lane = Lane::Foot},
    TimeMark{.holds = risesThroughAir,
             .sign = {"a jump", "..4.. .444. 4.4.4 ..3.. ..3..", palette::kIron},
             .lane = Lane::Top},
    TimeMark{.holds = [](const PathStep& step) { return step.pose.cut() && step.pose != step.before; },
             .sign = {"a cut", "..4 ..4 ... .4. ... 4.. 4..", palette::kIron}},
    plateMark<Letter::A>(Trait::PlateA),
    plateMark<Letter::B>(Trait::PlateB),
    plateMark<Letter::C>(Trait::PlateC),
    plateMark<Letter::D>(Trait::PlateD),
};

constexpr std::array kTimeBadges{
    TimeBadge{[](const world::Level& /*level*/, const world::World& world, world::EchoSlot slot) {
                return slot == world::kNoEcho && world.player.inMist;
              },
              {"nothing is recorded", "44.44 44.44 44.44 44.44 44.44 33.33 33.33", palette::kIron}},
    TimeBadge{[](const world::Level& level, const world::World& world, world::EchoSlot slot) {
                return slot != world::kNoEcho && level.has(Trait::Rift) && slot == echoToWakeIn(level, world);
              },
              {"a rift would take this echo", "..232.. .23132. 2310132 2310132 2310132 .23132. ..232..",
               Ramp{0x380c34, 0x981c70, 0xf0449c, 0xffa0d0, 0xfff0f8}}},
};

/// The frames of the slot.
std::vector<const TimeSign*> paintedSigns() {
  std::vector<const TimeSign*> signs;
  for (const TimeMark& mark : kTimeMarks) {
    if (!mark.plate) signs.push_back(&mark.sign);
  }
  for (const TimeBadge& badge : kTimeBadges) signs.push_back(&badge.sign);
  return signs;
}

void drawPaintedSign(Canvas& canvas, const Art& art, const TimeSign& sign, Pixel middle, float alpha) {
  static const std::vector<const TimeSign*> kSigns = paintedSigns();
  const auto frame = static_cast<int>(std::ranges::find(kSigns, &sign) - kSigns.begin());
  art.sprite(kTimeSignSlot).centre(canvas, frame, middle, {.alpha = alpha});
}

}  // namespace

std::span<const TimeMark> timeMarks() { return kTimeMarks; }
std::span<const TimeBadge> timeBadges() { return kTimeBadges; }

void drawTimeSign(Canvas& canvas, const Art& art, const TimeMark& mark, Pixel middle, float alpha) {
  if (!mark.plate) {
    drawPaintedSign(canvas, art, mark.sign, middle, alpha);
    return;
  }
  constexpr int kRuneFrame = 2;
  const std::string seal = std::string("seal_") + world::infoOf(world::plateOf(*mark.plate)).glyph;
  art.sprite(seal).centre(canvas, kRuneFrame, middle + Pixel{1, 1}, {.alpha = alpha});
}

void drawTimeSign(Canvas& canvas, const Art& art, const TimeBadge& badge, Pixel middle, float alpha) {
  drawPaintedSign(canvas, art, badge.sign, middle, alpha);
}

Slot timeSignSlot() {
  const std::vector<const TimeSign*> signs = paintedSigns();
  std::string about = "on a timeline";
  for (const TimeSign* sign : signs) about.append(sign == signs.front() ? ": " : "; ").append(sign->about);
  return {std::string(kTimeSignSlot),
          kTimeSignSide,
          kTimeSignSide,
          static_cast<int>(signs.size()),
          about,
          [signs](int frame) {
            const TimeSign& sign = *signs[frame];
            return centredIn(kTimeSignSide, kTimeSignSide,
                             spriteFromText(sign.rows, sign.ramp).outlined(palette::kInk));
          }};
}

}  // namespace echoes::gfx
