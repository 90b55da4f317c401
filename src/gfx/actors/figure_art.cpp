#include <fmt/core.h>

#include <array>
#include <string>

#include "gfx/actors/figures.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

Image paintSpirit(Stance stance) {
  const Image body = spriteFromText(shapeOf(stance).text, palette::kAmber,
                                    {{'e', palette::kBronze[0]},
                                     {'b', palette::kBronze[1]},
                                     {'c', palette::kBronze[2]},
                                     {'d', palette::kBronze[3]},
                                     {'m', palette::kAmber[1]},
                                     {'w', palette::kWhite},
                                     {'p', palette::kLetters[0][3]}});
  return standingIn(kTile, kTile, body.outlined(palette::kBronze[0]));
}

/// The spirit, pixel for pixel, in one colour and see-through.
Image paintEcho(Stance stance, const Ramp& ramp) {
  const Ramp glass{ramp[2], ramp[2], ramp[2], faded(ramp[3], .92F), faded(mix(ramp[3], ramp[4], .5F), .72F)};
  const Image body = spriteFromText(shapeOf(stance).text, glass,
                                    {{'e', scaled(ramp[0], .6F)},
                                     {'b', faded(ramp[1], .9F)},
                                     {'c', faded(ramp[2], .8F)},
                                     {'d', faded(ramp[3], .8F)},
                                     {'m', ramp[1]},
                                     {'w', ramp[4]},
                                     {'p', ramp[2]}});
  return standingIn(kTile, kTile, body.outlined(faded(scaled(ramp[0], .6F), .75F)));
}

Image paintEchoShard(const EchoLook& look) {
  return standingIn(kTile, 12, look.crest.outlined(faded(look.ramp[0], .8F)), 2);
}

/// A rim and eyes, on a dark ground that lets the trail show through.
Image paintPreview(int frame) {
  const Ramp& ramp = echoLooks()[frame].ramp;
  const Image rim = spriteFromText(
      "...3333... .33dddd33. 3dddddddd3 .3dddddd3. 3dddddddd3 3dd4ddd4d3 3dd4ddd4d3 "
      "3dddddddd3 3dddddddd3 .3dddddd3. ..333333.. ..33..33..",
      ramp, {{'d', faded(palette::kInk, .55F)}});
  return standingIn(kTile, kTile, rim.outlined(palette::kInk));
}

/// Its second row is where a rider's feet rest.
Image paintEchoTop(int frame) {
  const Ramp& ramp = echoLooks()[frame].ramp;
  return spriteFromText("sssss......sssss 4444444444444444 3sss........sss3 h..............h", ramp,
                        {{'s', faded(ramp[0], .5F)}, {'h', faded(ramp[2], .6F)}});
}

Image paintTrailMark(int frame) {
  constexpr std::array<std::string_view, 4> kMarks{"44 43", ".3. 343 .3.", "3",
                                                   "4...4 .4.4. ..4.. .4.4. 4...4"};
  const Ramp grey{0x808080, 0x808080, 0xb0b0b0, 0xd8d8d8, 0xffffff};
  return centredIn(8, 8, spriteFromText(kMarks[frame], grey).outlined(palette::kInk));
}

Image paintDigit(int frame) {
  constexpr std::array<std::string_view, 7> kDigits{
      ".#. ##. .#. .#. ###", "##. ..# .#. #.. ###", "##. ..# .#. ..# ##.", "#.# #.# ### ..# ..#",
      "### #.. ##. ..# ##.", ".## #.. ### #.# ###", "### ..# ..# .#. .#."};
  return spriteFromText(kDigits[frame], {palette::kWhite}).outlined(palette::kInk);
}

/// No lantern, no flame and no flat top: nothing that an echo has.
Image paintMoth(int frame) {
  constexpr std::array<std::string_view, 4> kWings{
      "44.......44 434.1.1.434 3443.2.3443 .334424433. ..3332333.. .233.2.332. .22.....22.",
      "........... .4..1.1..4. .443.2.344. .334424433. ..3332333.. ..23.2.32.. ..2.....2..",
      "........... ....1.1.... ...4.2.4... ...44244... ...33233... ...3.2.3... ...........",
      "........... .4..1.1..4. .443.2.344. .334424433. ..3332333.. ..23.2.32.. ..2.....2.."};
  return centredIn(kTile, kTile,
                   spriteFromText(kWings[frame], palette::kGold).outlined(faded(palette::kInk, .7F)));
}

Image paintCrown(int /*frame*/) {
  const Image crown =
      spriteFromText("r..........r 4..........3 43...rr...32 443.4433.332 .43r4433r32. .3333332221.",
                     palette::kAmber, {{'r', palette::kFire[1]}});
  return standingIn(kTile, 8, crown.outlined(palette::kInk));
}

/// A body's two sheets. Neither counts as a player's own until it is painted over, so that an exported one
/// which is dropped back in turns no pose off.
void addBodySlots(std::vector<Slot>& slots, const std::string& name, const std::string& whose,
                  const std::function<Image(Stance)>& paint) {
  const auto framesFrom = [&paint](int first) {
    return [paint, first](int frame) { return paint(static_cast<Stance>(first + frame)); };
  };
  slots.push_back({name, kTile, kTile, kBasicStances,
                   whose + "faces right: standing; blinking; two steps; rising; falling; taking off; landing",
                   framesFrom(0), true});
  slots.push_back({posesSlotOf(name), kTile, kTile, kStances - kBasicStances,
                   whose + "faces right: eight of running; two of casting; three of riding; looking back; "
                           "two of tapping a foot; sitting; two of dozing",
                   framesFrom(kBasicStances), true});
}

}  // namespace

Image flameImage(int frame, const Ramp& ramp) {
  constexpr std::array<std::string_view, kFlameFrames> kTips{
      "...1.. ...2.. ..22.. ..232. .2332.", "...... ..1... ..22.. .232.. .2332.",
      "..1... ...... ..21.. .222.. .2332.", "...... ...... ...1.. ..22.. .2332.",
      "...... ....1. ...21. ..232. .2332.", "....1. ...1.. ...22. ..232. .23321"};
  return spriteFromText(std::string(kTips[frame]) + " 123432 234432 234432 .2442.", ramp);
}

std::vector<Slot> figureSlots() {
  const auto flame = [](const Ramp& ramp, Colour rim) {
    return [&ramp, rim](int frame) { return standingIn(kTile, 12, flameImage(frame, ramp).outlined(rim)); };
  };
  const int looks = static_cast<int>(echoLooks().size());
  std::vector<Slot> slots{
      {"spirit_crown", kTile, 8, 1, "worn on the spirit's cap, once it has brought every ember", paintCrown},
      {"spirit_flame", kTile, 12, kFlameFrames, "upright; animation",
       flame(palette::kAmber, faded(palette::kFire[1], .55F))},
      {"echo_flame", kTile, 12, kFlameFrames, "upright; animation",
       flame(palette::kCyan, faded(palette::kCyan[0], .4F))},
      {"echo_top", kTile, 4, looks, "what a rider stands on, in its second row: " + listOfEchoLooks("'s"),
       paintEchoTop},
      {"echo_digit", 5, 7, 7, "the seconds that an echo has left, 1 to 7; white, and tinted in play",
       paintDigit},
      {"preview", kTile, kTile, looks, "where a cast would appear: " + listOfEchoLooks(), paintPreview},
      {"trail", 8, 8, 4,
       "a step; reflected; too faint to stand on; stopped by a veil. White, and tinted in play",
       paintTrailMark},
      {"moth", kTile, kTile, 4, "the player's best run, in a race; animation", paintMoth},
  };
  addBodySlots(slots, "spirit", "", paintSpirit);
  addBodySlots(slots, "echo", "", [](Stance stance) { return paintEcho(stance, palette::kCyan); });
  for (const EchoLook& look : echoLooks().subspan(1)) {
    const std::string echo = fmt::format("a {} echo", look.about);
    addBodySlots(slots, look.name, echo + "; ",
                 [&look](Stance stance) { return paintEcho(stance, look.ramp); });
    slots.push_back({look.name + "_shard", kTile, 12, 1, fmt::format("what {} has for a flame", echo),
                     [&look](int /*frame*/) { return paintEchoShard(look); }});
  }
  return slots;
}

}  // namespace echoes::gfx
