#include "gfx/backdrops/building_shapes.hpp"

namespace echoes::gfx::design {
namespace {

void leafClump(Layer& layer, Vec2 centre, float radius, float leaves) {
  layer.paint(centre, {-radius * 1.5F, -radius, radius * 1.5F, radius}, [=](float x, float y) -> Shade {
    const float ragged = noise((x + centre.x) / 2.2F, (y + centre.y) / 1.6F);
    const float out = lengthOf(x / 1.5F, y * (y > 0 ? 1.5F : 1)) / radius + ragged * .45F;
    if (out > 1.05F) return kBare;
    const float under = y / radius + x / radius * .3F + ragged * .8F;
    return foliage(leaves * (under > .7F ? .5F : 1) + when(under < .1F, .7F + leaves * .15F));
  });
}

}  // namespace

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
    strut(layer, fork + Vec2{0, 4}, elbow, radius * .06F, 0);
    strut(layer, elbow, clumpAt(clump), radius * .03F, 0);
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

void hangingChain(Layer& layer, Vec2 top, float length) {
  layer.paint(top, {-1, 0, 1, length}, [](float x, float y) -> Shade {
    const bool open = abs(cycle(y, 6) - 1.5F) < 1;
    return open == (x != 0) ? Shade(when(x < 0, .4F)) : kBare;
  });
}

void strut(Layer& layer, Vec2 from, Vec2 to, float halfWidth, float shade) {
  const Vec2 run = to - from;
  const float span = std::max(squared(run.x) + squared(run.y), 1.F);
  const Extent extent{std::min(run.x, 0.F) - halfWidth, std::min(run.y, 0.F) - halfWidth,
                      std::max(run.x, 0.F) + halfWidth, std::max(run.y, 0.F) + halfWidth};
  layer.paint(from, extent, [=](float x, float y) -> Shade {
    const float along = std::clamp((x * run.x + y * run.y) / span, 0.F, 1.F);
    return squared(x - run.x * along) + squared(y - run.y * along) <= squared(halfWidth) ? Shade(shade)
                                                                                         : kBare;
  });
}

}  // namespace echoes::gfx::design
