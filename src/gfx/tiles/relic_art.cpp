#include <array>
#include <cmath>

#include "gfx/actors/figure_art.hpp"
#include "gfx/paint/mask.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_art.hpp"
#include "gfx/view/coordinates.hpp"
#include "world/constants.hpp"

namespace echoes::gfx {
namespace {

constexpr int kGoalSide = 48;
constexpr int kGoalFrames = 8;
constexpr int kShrineRadius = world::kShrineReach / world::kUnitsPerPixel;
constexpr int kRangeSide = 2 * kShrineRadius + 2;

Image paintTorch(int frame) {
  constexpr std::array<std::string_view, 5> kMounts{"...2... ..321.. ...2... ...2... ...2... ..321.. .32111.",
                                                    "...2...", "...2... 3..2... 2.21... 221.... 2......",
                                                    "...2... ...2..2 ...22.1 ....221 ......1",
                                                    "...2... ..321.. ..211.. ...1..."};
  const auto kind = static_cast<TorchFrame>(frame);
  Image iron(kTile - 2, kTile + 2);
  iron.blit(spriteFromText("3..3..3 2332221 .22211. ..211..", palette::kIron), 4, 4);
  iron.blit(spriteFromText(kMounts[frame], palette::kIron), 4, 8);
  if (kind == TorchFrame::OnLeftWall) iron.blit(spriteFromText("3... 2222 2.1. 21..", palette::kIron), 0, 9);
  if (kind == TorchFrame::OnRightWall) iron.blit(spriteFromText("..2 221 1.1 .11", palette::kIron), 11, 9);
  return iron.outlined(palette::kInk).cropped({0, 0, kTile, kTile});
}

/// `x` runs from the middle and `y` up from the floor, in negative numbers.
bool isGoalStone(float x, float y) {
  const float out = archDistance(x, y + 22, 9, 1.7F);
  const float side = std::abs(x);
  const bool steps = y > -3 && side < 20 + y * 2 && side > 8;
  const bool capital = std::abs(y + 21.5F) < 2 && out > 0 && out < 6.5F;
  const bool pinnacle = std::abs(side - 16) < 2 && y > -15 + std::abs(side - 16) * 3;
  return (out > 0 && out < 5) || steps || capital || pinnacle || side + std::abs(y + 43) < 3;
}

Image paintGoal(int frame) {
  const auto across = [](int x) { return toFloat(x - 23) + .5F; };
  const auto up = [](int y) { return toFloat(y - 47); };
  const Mask stone(46, 47, [&](int x, int y) { return isGoalStone(across(x), up(y)); });
  Image goal = stone
                   .painted([&](int x, int y) {
                     const float out = archDistance(across(x), up(y) + 22, 9, 1.7F);
                     const float wear = noise(toFloat(x) / 2, toFloat(y) / 2) > .6F ? .6F : 0;
                     const float joint = y % 6 == 0 && out < 5 ? 1 : 0;
                     return palette::kGold.nearest((out < 1.2F ? 3.2F : 1.2F) +
                                                   stone.edge(x, y, 0, -1) * 1.3F + wear - joint);
                   })
                   .outlined(palette::kInk)
                   .cropped({0, 0, kGoalSide, kGoalSide});
  goal.blit(Image::painted(46, 47,
                           [&](int column, int row) {
                             const float x = across(column);
                             const float y = up(row) + 20;
                             if (archDistance(x, y + 2, 9, 1.7F) > 0) return palette::kClear;
                             const float turn = kTau * toFloat(frame) / kGoalFrames;
                             if (std::pow(std::abs(x), .6F) + std::pow(std::abs(y), .6F) <
                                 3.1F + std::sin(turn) * .3F)
                               return palette::kWhite;
                             const float rays = std::cos(std::atan2(x, y) * 8 + turn) * .5F;
                             return palette::kAmber.dithered(
                                 std::max(2.3F + y / 14 + rays + 2.2F * std::exp(-lengthOf(x, y) / 6), 1.F),
                                 column, row);
                           }),
            1, 1);
  return goal;
}

/// Its right half is its left, reflected and a step darker.
Image reflectedRelic(std::string_view half) {
  const auto side = [half](int darker) {
    const auto violet = [darker](int value) { return palette::kViolet[value - darker]; };
    return spriteFromText(half, {violet(0), violet(1), violet(2), violet(3), violet(4)},
                          {{'f', palette::kIron[1]},
                           {'g', palette::kIron[2 - darker]},
                           {'h', palette::kIron[3 - darker]},
                           {'v', palette::kViolet[3]}});
  };
  const Image left = side(0);
  Image whole(left.width() * 2, left.height());
  whole.blit(left, 0, 0);
  whole.blit(side(1).flipped(), left.width(), 0);
  return whole.outlined(palette::kInk);
}

Image paintShrine(int /*frame*/) {
  return standingIn(
      2 * kTile, 2 * kTile,
      reflectedRelic(
          "....4..... ...43..... ..43...... .43....... .3........ 43........ 32........ 32........ "
          "32........ "
          "321....... .32....... .321...... ..3321.... ...2233333 ......1122 ........gf .......hgf "
          "........gv ........gv ......hhhh .....hgggf ...hhhhhhh ...gfggfgg"),
      -1);
}

Image paintShard(int /*frame*/) {
  return centredIn(kTile, kTile,
                   reflectedRelic("...4 ...4 ..43 .433 .433 4333 4443 3324 .322 .322 ..32 ..32 ...3"));
}

Image paintShrineRange(int frame) {
  const float strength = frame == 0 ? .55F : .95F;
  return Image::painted(kRangeSide, kRangeSide, [&](int x, int y) {
    const float out =
        lengthOf(toFloat(x - kShrineRadius) - .5F, toFloat(y - kShrineRadius) - .5F) - kShrineRadius;
    if (out > .5F) return palette::kClear;
    if (out > -.5F) return faded(palette::kViolet[3], strength);
    // For a pale sky.
    if (out > -1.5F) return faded(palette::kViolet[0], strength * .8F);
    return faded(palette::kViolet[1],
                 toFloat(ditherStep(std::exp(out / 6) * 3, x, y, .6F)) * .13F * strength);
  });
}

Image paintCairn(int frame) {
  const Image cairn = spriteFromText(
      "....3332..... ....2m21..... ...k11kkk.... ..33333322... ..22m2m221... ...111m111k.. "
      ".3333k333332. 322m2k22m2221 .1111k111111.",
      palette::kIron, {{'m', frame == 0 ? palette::kIron[0] : palette::kMint[2]}});
  return standingIn(kTile, kTile, cairn.outlined(palette::kInk), -1);
}

Image paintCrystal(int frame) {
  const Ramp dull{palette::kIron[0], palette::kIron[2], mix(palette::kIron[2], palette::kMint[1], .4F),
                  palette::kIron[3], mix(palette::kIron[4], palette::kMint[3], .4F)};
  const Ramp& ramp = frame == 0 ? dull : palette::kMint;
  return centredIn(kTile, kTile,
                   spriteFromText("..4.. .443. 44332 43322 43221 33221 .321. ..1..", ramp).outlined(ramp[0]));
}

Image paintEmber(int frame) {
  Image tile =
      centredIn(kTile, kTile,
                spriteFromText("...3... ..332.. .34322. 3444221 2343211 2232111 .22111. ..211.. ...1...",
                               palette::kFire)
                    .outlined(scaled(palette::kFire[0], .5F)));
  constexpr std::array<std::string_view, 4> kGlint{"... .4. ...", ".3. 343 .3.", "... .3. ...", "..."};
  tile.blit(spriteFromText(kGlint[frame], palette::kFire), 1, 1);
  tile.blit(spriteFromText(kGlint[(frame + 2) % 4], palette::kFire), 13, 10);
  return tile;
}

}  // namespace

std::vector<Slot> relicSlots() {
  return {
      {"torch", kTile, kTile, 5, "standing; hung; on a wall to its left; to its right; on the wall behind",
       paintTorch},
      {"torch_flame", kTile, kTile, kFlameFrames, "animation",
       [](int frame) { return standingIn(kTile, kTile, flameImage(frame, palette::kFire)); }},
      {"torch_chain", kTile, kTile, 2, "a length of chain; its end, which forks round the flame",
       [](int frame) {
         const Ramp iron{palette::kIron[1], palette::kIron[2]};
         const std::string_view links = ".1. 1.0 1.0 .0. .1. 1.0 1.0 .0. .1. 1.0 1.0 .0. .1. 1.0 1.0 .0.";
         const std::string_view fork =
             "...1... ..1.0.. ..1.0.. ...0... ...1... ..1.0.. .1...0. 1.....0 1.....0 1.....0 1.....0 "
             "1.....0 1.....0 1.....0 1.....0 1.....0";
         return standingIn(kTile, kTile, spriteFromText(frame == 0 ? links : fork, iron));
       }},
      {"goal", kGoalSide, kGoalSide, kGoalFrames, "its tile is the middle of the bottom edge; animation",
       paintGoal},
      {"shrine", 2 * kTile, 2 * kTile, 1, "its tile is the middle of the bottom edge", paintShrine},
      {"shrine_shard", kTile, kTile, 1, "floats in the shrine", paintShard},
      {"shrine_range", kRangeSide, kRangeSide, 2, "how far a shrine reaches; the same with the spirit inside",
       paintShrineRange},
      {"waystone", kTile, kTile, 2, "dark; lit", paintCairn},
      {"waystone_crystal", kTile, kTile, 2, "floats over a waystone: dark; lit", paintCrystal},
      {"ember", kTile, kTile, 4, "animation", paintEmber},
  };
}

}  // namespace echoes::gfx
