#include <algorithm>
#include <array>
#include <cmath>

#include "gfx/paint/mask.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_art.hpp"
#include "gfx/view/coordinates.hpp"

namespace echoes::gfx {
namespace {

constexpr Ramp kPearl{0x5c5a86, 0x9a9cd0, 0xc8c4ec, 0xf4dcf0, 0xffffff};

/// The left half of a ledge's tile.
Image ledgeHalf(LedgeEnd end, int seed) {
  Image half = Image::painted(kTile / 2, kTile, [&](int x, int y) {
    constexpr std::array kGrain{4.F, 3.F, 2.4F, 2.F, 1.F};
    if (y > 5 || (end == LedgeEnd::Free && x < y - 3)) return palette::kClear;
    if (y == 5 || (end == LedgeEnd::Free && y > 0 && x <= std::max(y - 3, 0))) return palette::kInk;
    const bool knot = y > 0 && noise(toFloat(x) / 4, toFloat(y), seed) > .62F;
    return palette::kWood.nearest(kGrain[y] - (knot ? .9F : 0));
  });
  if (end == LedgeEnd::Wall) {
    half.blit(spriteFromText("1k...k21 1k..k21k 1k.k21k. 1kk21k.. 2k21k... 221k.... 21k..... kk......",
                             palette::kWood),
              0, 5);
  }
  if (end != LedgeEnd::Joined) half.blit(spriteFromText("32 42 21 21 21 kk", palette::kIron), 4, 1);
  return half;
}

Image paintLedge(int frame) {
  Image tile(kTile, kTile);
  tile.blit(ledgeHalf(static_cast<LedgeEnd>(frame % 3), 1), 0, 0);
  tile.blit(ledgeHalf(static_cast<LedgeEnd>(frame / 3), 2).flipped(), kTile / 2, 0);
  tile.fill({kTile - 1, 1, 1, frame / 3 == 0 ? 4 : 0}, palette::kWood[0]);
  return tile;
}

Image paintSpikes(int frame) {
  Image tile = Image::painted(kTile, kTile, [](int x, int y) {
    return faded(palette::kFire[1], toFloat(ditherStep(toFloat(y - 6) / 2.2F, x, y, .6F)) * .12F);
  });
  const Colour rust = palette::kLetters[0][1];
  const Colour edge = scaled(palette::kLetters[0][0], .6F);
  const Image tooth =
      spriteFromText("...4... ...4... ..442.. ..432.. ..431.. .44321. .43211. 4322111", palette::kIron)
          .outlined(edge);
  tile.blit(spriteFromText(".2. .2. 221 211 211 211", palette::kIron), frame == 0 ? 6 : 7, kTile - 7);
  for (const int x : {-1, 7}) tile.blit(tooth, x, kTile - 9);
  if (frame > 0) tile.fill({frame * 8 - 5, kTile - 3, 2, 2}, rust);
  return tile;
}

Image paintCrumble(int frame) {
  const auto onCrack = [frame](int x, int y) {
    std::array<float, 4> away{};
    for (int shard = 0; shard < 4; ++shard) {
      const Pixel heart{shard % 2 * 8 + 1 + hashedBelow(6, shard, frame),
                        shard / 2 * 7 + 1 + hashedBelow(6, shard, frame, 1)};
      away[shard] = lengthOf(toFloat(x - heart.x), toFloat(y - heart.y));
    }
    std::ranges::sort(away);
    return away[1] - away[0] < .95F;
  };
  const Mask body(kTile - 2, kTile - 1, [frame](int x, int y) {
    return toFloat(y) < 12.5F + noise(toFloat(x) / 2.5F, toFloat(frame)) * 3 &&
           std::min(x, 13 - x) + 14 - y > 1;
  });
  const Mask face(kTile, kTile, [&](int x, int y) { return body.at(x, y) && !onCrack(x, y); });
  Image tile =
      body.painted([&](int x, int y) {
            if (!face.at(x, y)) return palette::kOchre[0];
            const float pit = hashed(x, y, frame) > .88F ? .8F : 0;
            return palette::kOchre.nearest(2.5F - toFloat(y) * .075F + face.edge(x, y, 0, -1) * 1.1F +
                                           face.edge(x, y, -1, 0) * .4F - face.edge(x, y, 0, 1) * .9F - pit);
          })
          .outlined(palette::kInk)
          .cropped({0, 1, kTile, kTile});
  tile.fill({0, 0, kTile, 1}, palette::kOchre[3]);
  tile.fill({1, 0, kTile - 2, 1}, palette::kOchre[4]);
  return tile;
}

Image paintCrumbleGone(int /*frame*/) {
  return Image::painted(kTile, kTile, [](int x, int y) {
    const int across = std::min(x, kTile - 1 - x);
    const int down = std::min(y, kTile - 1 - y);
    return std::min(across, down) == 1 && std::max(across, down) < 4 ? faded(palette::kOchre[3], .6F)
                                                                     : palette::kClear;
  });
}

/// Gauze in soft folds with a lace of stars. Threads that only hung could pass for falling water, and a hard
/// edge for a wall.
Image paintVeil(int frame) {
  constexpr Ramp kSheen{0x84e0d8, 0xa8c0f8, 0xe8b8f0, 0xffe0f0};
  return Image::painted(kTile, kTile, [&](int x, int y) {
    const float phase = toFloat(frame) * kTau / 8;
    const float fold = std::sin(toFloat(x) * kTau * 4 / kTile);
    const float sheen = std::sin(toFloat(x + y) * kTau / kTile - phase);
    const Colour cloth = kSheen.smooth(1.5F + sheen * 1.5F);
    const int fromStar = std::abs((x + y / 8 * 4) % 8 - 2) + std::abs(y % 8 - 4);
    if (fromStar == 0) return faded(kPearl[4], .8F + sheen * .2F);
    if (fromStar == 1 && sheen > 0) return faded(kPearl[3], .7F);
    return faded(mix(palette::kInk, cloth, .42F + fold * .26F), (x + y) % 2 == 0 ? .72F : .55F);
  });
}

Image paintVeilHem(int frame) {
  const Joins joins = Joins::ofFrame(frame);
  Image tile(kTile, kTile);
  for (int y = 1; y < kTile; y += 2) {
    if (!joins.left) tile.set(0, y, faded(kPearl[2], .8F));
    if (!joins.right) tile.set(kTile - 1, y, faded(kPearl[2], .8F));
  }
  if (!joins.up) {
    const std::string_view swag =
        "gkk00kkggkk00kkg 2100001221000012 3211112332111123 k321123kk321123k gk3333kggk3333kg "
        "g.kkkk.gg.kkkk.g";
    tile.blit(spriteFromText(swag, kPearl, {{'g', palette::kGold[2]}}), 0, 0);
  }
  if (!joins.down)
    tile.blit(spriteFromText("2..22..22..22..2 .33..33..33..33. .4...4...4...4..", kPearl), 0, kTile - 3);
  return tile;
}

}  // namespace

std::vector<Slot> terrainSlots() {
  return {
      {"ledge", kTile, kTile, 9,
       "its left end is joined, free or on a wall; then the same with a free and a walled right end",
       paintLedge},
      {"spike", kTile, kTile, 3, "spikes, which kill in the lower half; variants", paintSpikes},
      {"crumble", kTile, kTile, 4, "crumble stone; variants", paintCrumble},
      {"crumble_gone", kTile, kTile, 1, "where crumble stone will return", paintCrumbleGone},
      {"veil", kTile, kTile, 8, "a veil's cloth; animation", paintVeil},
      {"veil_hem", kTile, kTile, Joins::kFrames, "a veil's edges; a frame for each way of joining",
       paintVeilHem},
  };
}

}  // namespace echoes::gfx
