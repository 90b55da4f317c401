#include "gfx/backdrops/land_shapes.hpp"

namespace echoes::gfx::design {

void sky(Layer& layer, float halo, float haloRadius) {
  const Vec2 sun = layer.air().sun;
  layer.paint({}, layer.everywhere(), [=](float x, float y) -> Shade {
    const float away = (squared(x - sun.x) + squared(y - sun.y)) / squared(haloRadius);
    return halo / (1 + away * away);
  });
}

void stars(Layer& layer, int count, float lowest) {
  const Extent all = layer.everywhere();
  for (int star = 0; star < count; ++star) {
    const Vec2 at{all.left + hashed(star, 1) * (all.right - all.left),
                  all.top + squared(hashed(star, 2)) * (lowest - all.top)};
    if (lengthOf(at.x - layer.air().sun.x, at.y - layer.air().sun.y) < 80 + hashed(star, 4) * 60) continue;
    const float shine = 1.2F + squared(hashed(star, 3)) * 3.4F;
    layer.paint(at, {-1, -1, 1, 1}, [=](float x, float y) -> Shade {
      if (x == 0 && y == 0) return shine;
      return shine > 4 && x * y == 0 ? Shade(1.3F) : kBare;
    });
  }
}

void streakCloud(Layer& layer, Vec2 centre, float halfLength, float thickness) {
  layer.paint(
      centre, {-halfLength, -thickness * 1.6F, halfLength, thickness * .7F}, [=](float x, float y) -> Shade {
        const float taper = 1 - squared(x / halfLength);
        const float top =
            thickness * taper * (.3F + noise((x + centre.x) / 17, centre.y) + .3F * noise(x / 5, centre.y));
        const float belly = thickness * taper * .7F * noise((x + centre.x) / 26, centre.y, 1);
        if (y <= -top || y >= belly) return kBare;
        return y > belly - 1.6F ? 1.F : when(y < 1.5F - top, .35F) - .2F;
      });
}

void billow(Layer& layer, Vec2 centre, float radius, float shade, float light) {
  layer.paint(centre, {-radius * 1.6F, -radius, radius * 1.6F, radius}, [=](float x, float y) -> Shade {
    const float lumps = noise((x + centre.x) / (radius * .45F), (y + centre.y) / (radius * .4F)) * .26F;
    if (lengthOf(x / 1.6F, y) / radius + lumps > 1) return kBare;
    const float crown = lengthOf(x / 1.6F, y - radius * .55F) / radius + lumps * 1.5F;
    return shade + light * smoothstep((crown - .85F) / .65F);
  });
}

void hills(Layer& layer, float level, float height, float length) {
  const Extent all = layer.everywhere();
  for (int column = roundToInt(all.left); column < roundToInt(all.right); ++column) {
    const float x = toFloat(column);
    const float top = level + (fbm(x / length, level) - .5F) * 2 * height;
    layer.paint({x, top}, {0, 0, 0, kGround}, [](float, float) -> Shade { return 0.F; });
  }
}

void conifer(Layer& layer, Vec2 top, float height) {
  const float tier = 3 + floored(height / 22);
  layer.paint(top, {-height / 3, 0, height / 3, height}, [=](float x, float y) -> Shade {
    const float half = y * (.11F + .14F * cycle(y, tier) / tier) + chance(y + top.x, when(x < 0, 1)) * .9F;
    return abs(x) <= half ? foliage(when(x < 0 && cycle(y, tier) < 2, .3F)) : kBare;
  });
}

void broadTree(Layer& layer, Vec2 crown, float radius, float leaves) {
  const Vec2 fork = crown + Vec2{(chance(crown.x) - .5F) * radius * .6F, radius * .85F};
  layer.paint(fork, {-radius, 0, radius, kGround}, [=](float x, float y) -> Shade {
    const float across = x - std::sin(y / 19) * radius * .12F;
    const float half = radius * .12F + y * .03F + y * y * .0004F;
    return abs(across) < half ? Shade(roundShade(across, half) * .6F) : kBare;
  });
  constexpr int kClumps = 19;
  const auto clumpAt = [&](int clump) {
    const float angle = toFloat(clump) * 2.4F + crown.x;
    const float out = radius * std::sqrt(toFloat(clump) / kClumps);
    return crown + Vec2{std::cos(angle) * out * 1.15F, std::sin(angle) * out * .6F};
  };
  for (int clump = 4; clump < kClumps; clump += 2) {
    const Vec2 elbow = between(fork, clumpAt(clump), .5F) + Vec2{0, radius * .14F};
    strut(layer, fork + Vec2{0, 4}, elbow, radius * .06F);
    strut(layer, elbow, clumpAt(clump), radius * .03F);
  }
  for (int clump = kClumps - 1; clump >= 0; --clump) {
    leafClump(layer, clumpAt(clump), radius * (.17F + .13F * chance(crown.x, toFloat(clump))), leaves);
  }
}

void creeper(Layer& layer, Vec2 top, float halfWidth, float length) {
  layer.paint(top, {-halfWidth, -3, halfWidth, length}, [=](float x, float y) -> Shade {
    const float reach =
        length * (1 - squared(x / halfWidth)) * squared(.35F + .65F * noise((x + top.x) / 2.5F, top.y));
    const float leaf = noise((x + top.x) / 1.6F, y / 1.6F);
    if (y > reach || y < abs(x) * .3F - leaf * 4 || leaf < .25F + y / length * .3F) return kBare;
    return foliage(leaf > .62F ? 1.2F : .1F);
  });
}

void leafClump(Layer& layer, Vec2 centre, float radius, float leaves) {
  layer.paint(centre, {-radius * 1.5F, -radius, radius * 1.5F, radius}, [=](float x, float y) -> Shade {
    const float ragged = noise((x + centre.x) / 2.2F, (y + centre.y) / 1.6F);
    const float out = lengthOf(x / 1.5F, y * (y > 0 ? 1.5F : 1)) / radius + ragged * .45F;
    if (out > 1.05F) return kBare;
    const float under = y / radius + x / radius * .3F + ragged * .8F;
    return foliage(leaves * (under > .7F ? .5F : 1) + when(under < .1F, .7F + leaves * .15F));
  });
}

void peak(Layer& layer, Vec2 apex, float slope, float light) {
  const float height = 215 - apex.y;
  const float sunward = apex.x < layer.air().sun.x ? 1 : -1;
  for (int row = 0; row < roundToInt(height); ++row) {
    const float down = toFloat(row);
    const auto wander = [&](int seed) {
      return (fbm(down / 15, apex.x, seed) - .5F) * std::min(down * 1.3F, 26.F);
    };
    const float ridge = wander(6) * 1.3F + down * .12F;
    layer.paint(apex + Vec2{0, down}, {wander(0) - down * slope, 0, wander(3) + down * slope, 0},
                [=](float x, float) -> Shade {
                  const float gully =
                      fbm((x * sunward - down * (x * sunward > ridge ? .5F : -.6F)) / 6, down / 11 + apex.x);
                  const bool snow = gully > .16F + down / height * .7F;
                  return x * sunward > ridge ? light * (snow ? 1.15F - down / height * .6F : .3F)
                                             : when(snow, .55F) - .2F;
                });
  }
}

void cloudSea(Layer& layer, float level, float radius, float light) {
  layer.paint({}, layer.band(level + radius * .4F, level + 60), [](float, float) -> Shade { return 0.F; });
  const int count = roundToInt(640 / (radius * 1.5F));
  for (int i = 0; i <= count; ++i) {
    const float x = -80 + toFloat(i * 7 % (count + 1)) * radius * 1.5F + hashed(i) * radius;
    billow(layer, {x, level + (noise(x / 60, level) - .3F) * radius * 1.2F},
           radius * (.7F + chance(x, level) * .6F), 0, light);
  }
}

void crag(Layer& layer, Vec2 top, float half) {
  for (int row = 0; row < roundToInt(kGround - top.y); ++row) {
    const float down = toFloat(row);
    const auto width = [&](int seed) {
      return std::min(down * 1.1F + 3 + chance(down / 3, top.x, seed) * 4,
                      half + down * .16F + (fbm(down / 13, top.x, seed) - .5F) * 18);
    };
    layer.paint(top + Vec2{0, down}, {-width(0), 0, width(4), 0}, [=](float x, float) -> Shade {
      const float facet = noise((x + top.x + down * .3F) / 6, down / 22);
      const bool snow = noise((x + top.x) / 7, (down - abs(x) * .8F) / 2.5F) > .62F + down / 300;
      return snow ? 1.3F : when(x > facet * 14 - 7, -.4F) + when(facet > .55F, .35F) - when(facet < .3F, .3F);
    });
  }
}

void fang(Layer& layer, Vec2 root, float half, float length) {
  layer.paint(root, {-half - 4, std::min(length, 0.F), half + 4, std::max(length, 0.F)},
              [=](float x, float y) -> Shade {
                const float left = 1 - y / length;
                const float width =
                    half * left * (.35F + .65F * left) + noise(y / 6, root.x) * 3 * std::min(1.F, left * 4);
                return abs(x) <= width ? Shade(when(x / (width + 1) + noise(x / 2, y / 14) < .1F, .3F))
                                       : kBare;
              });
}

void cypress(Layer& layer, Vec2 tip, float height) {
  layer.paint(tip, {-height / 6, 0, height / 6, height}, [=](float x, float y) -> Shade {
    const float leaf = noise((x + tip.x) / 1.5F, y / 4);
    return abs(x) < std::sin(y / height * 2.3F) * height * .11F + leaf * 1.6F - .6F
               ? Shade(when(leaf > .6F && x < 1, .35F))
               : kBare;
  });
}

void cavern(Layer& layer, int count, float length, int seed) {
  for (int i = 0; i < count; ++i) {
    const float x = -80 + (toFloat(i) + hashed(i, 0, seed)) * 640 / toFloat(count);
    const float aside = std::min(1.F, .1F + abs(x - layer.air().sun.x) / 190);
    fang(layer, {x, -42}, 16 + hashed(i, 1, seed) * 14,
         40 + length * aside * (.35F + hashed(i, 2, seed) * .65F));
  }
}

void crescent(Layer& layer, Vec2 centre, float radius, float sliver) {
  layer.paint(centre, {-radius, -radius, radius, radius}, [=](float x, float y) -> Shade {
    const float lighted = lengthOf(x + sliver, y + sliver * .4F) - radius;
    if (lengthOf(x, y) > radius || lighted < 0) return kBare;
    return lit(9 - when(lighted < 2 || fbm(x / 11, y / 10, 4) > .58F, .5F));
  });
}

void cascade(Layer& layer, Vec2 lip, float half, float length, float value) {
  layer.paint(lip, {-half * 2 - 1, 0, half * 2 + 1, length}, [=](float x, float y) -> Shade {
    const float streak = noise(x + lip.x, y / 13);
    if (abs(x) > half * (1 + y / length * streak) || streak < y / length * .5F - .1F) return kBare;
    return lit(value + streak * 1.3F - y / length * 1.4F - .4F);
  });
}

void butte(Layer& layer, Vec2 top, float half) {
  for (int row = 0; row < roundToInt(250 - top.y); ++row) {
    const float down = toFloat(row);
    const float bed = chance((top.y + down) / 5, 0, 3);
    const auto width = [&](int seed) {
      return std::min(half * .3F + down * (1.5F + bed), half * (.72F + noise(down / 19, top.x, seed) * .4F)) +
             bed * 3 + squared(std::max(top.y + down - 140, 0.F)) * .012F;
    };
    layer.paint(top + Vec2{0, down}, {-width(0), 0, width(1), 0}, [=](float x, float) -> Shade {
      const float flute = noise((x + top.x) / 4.5F, down / 30);
      return when(x > (flute - .3F) * half, -.45F) + when(flute < .25F, -.3F) + when(bed > .66F, .4F);
    });
  }
}

void dune(Layer& layer, Vec2 crest, float half, float light) {
  layer.paint(crest, {-half, 0, half, half * .42F}, [=](float x, float y) -> Shade {
    if (y < lengthOf(x, 7) * .44F - 3 - when(x < 0, std::sin(-x / half * kPi) * half * .07F)) return kBare;
    if (x > std::sin(y / 7) * y * .55F + y * .3F) return -.25F;
    const float ripple = cycle(y + x * .22F + noise(x / 14, y / 7) * 5, 4);
    return light * (1 - y / half * 1.7F) - when(ripple < 1 && y > 5, light * .3F);
  });
}

void pinnacle(Layer& layer, Vec2 top, float half, float leaves) {
  const auto width = [&](float down, int seed) {
    return half * std::min(std::sqrt(down / half) + .2F,
                           .55F + fbm(down / 24, top.x, seed) * .6F + squared(down / 90 - 1) * .2F);
  };
  for (int row = 0; row < roundToInt(290 - top.y); ++row) {
    const float down = toFloat(row);
    layer.paint(top + Vec2{0, down}, {-width(down, 0), 0, width(down, 4), 0}, [=](float x, float) -> Shade {
      const float flute = noise((x + top.x) / 3, down / 34);
      return when(x > (flute - .4F) * half * 1.4F, -.45F) + when(flute > .62F, .35F);
    });
  }
  for (int bush = 0; bush < 9; ++bush) {
    const float down = squared(toFloat(bush)) * 1.3F + 1;
    const float aside = bush % 2 == 0 ? -width(down, 0) : width(down, 4);
    leafClump(layer, top + Vec2{aside * .8F, down}, 2 + half * (.12F + .2F * chance(top.x, down)), leaves);
  }
}

void serac(Layer& layer, Vec2 tip, float half, float light) {
  const float lean = (chance(tip.x, 1) - .5F) * .22F;
  layer.paint(tip, {-half - 20, 0, half + 20, 170}, [=](float x, float y) -> Shade {
    const float across = x - y * lean;
    const float shoulder = y * (across < 0 ? 1.2F : .6F);
    if (abs(across) > std::min(shoulder, half * (.7F + y / 400))) return kBare;
    const float streak = noise((across + tip.x) / 2.5F, y / 28);
    if (shoulder - abs(across) < 2 + streak * 5 && y < half * 2) return light * (across < 0 ? 1.5F : .7F);
    return (across < 0 ? light * .7F : -.2F) * (1 - y / 140) + when(streak > .68F, .4F) - y / 200;
  });
}

void floatingRock(Layer& layer, const Placing& place, float depth, float light) {
  const float seed = place.origin.x + place.origin.y;
  const Vec2 tip{chance(seed, 1) * .5F - .25F, depth};
  const Vec2 crown{chance(seed, 2) - .5F, -.22F - chance(seed, 3) * .25F};
  constexpr int kFacets = 5;
  Vec2 from{-1, 0};
  for (int facet = 1; facet <= kFacets; ++facet) {
    const float luck = chance(seed, toFloat(facet), 4);
    const Vec2 to =
        facet == kFacets ? Vec2{1, 0} : Vec2{(toFloat(facet) + luck * .6F) * .4F - 1.1F, luck * .3F};
    const Vec2 tooth = between(between(from, to, .5F), tip, .3F + luck * .35F);
    const float shade = light * (.5F - toFloat(facet) * .16F) + when(facet % 2 == 0, -.35F);
    cutOut(layer, place, {from, to, tip}, shade - .2F);
    cutOut(layer, place, {from, to, {(from.x + to.x) * .45F, tooth.y}}, shade + .25F);
    cutOut(layer, place, {from, to, crown}, light * (1 - toFloat(facet) * .13F));
    from = to;
  }
}

}  // namespace echoes::gfx::design
