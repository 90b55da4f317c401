#include "gfx/backdrops/building_shapes.hpp"

#include <algorithm>
#include <vector>

namespace echoes::gfx::design {
namespace {

Shade keeperInProfile(float x, float y) {
  const float hood = lengthOf((x - 1 + std::min(y - 11, 0.F) * -.35F) / 7, (y - 11) / (y < 11 ? 11.F : 8.F));
  if (hood < 1)
    return lengthOf((x - 4) / 3, (y - 12) / 4.5F) < 1 ? -1.2F : roundShade(x, 9) + when(y < 5, .8F);
  if (lengthOf(x - 22, (y - 37) * .7F) < 3.6F)
    return abs(y - 37) < 3 && abs(abs(x - 22) - 1) <= .5F ? lit(6) : Shade(0.F);
  const bool sleeve = x > 0 && x < 23 && y > 22 + x * .2F && y < 44 - x * .75F;
  const float half = std::min((y - 14) * 1.6F, 8 + (y - 20) * .14F);
  if (abs(x) > half) return sleeve || (abs(x - 22) <= .5F && y > 26 && y < 34) ? Shade(.1F) : kBare;
  return roundShade(x, half) * .8F + std::sin(x / half * 8) * .35F * smoothstep((y - 26) / 20);
}

}  // namespace

Vec2 Placing::operator()(Vec2 point) const {
  const float x = point.x * facing;
  const float sine = std::sin(turn);
  const float cosine = std::cos(turn);
  return origin + Vec2{x * cosine - point.y * sine, x * sine + point.y * cosine} * scale;
}

void disc(Layer& layer, Vec2 centre, float radius, Shade tone) { strut(layer, centre, centre, radius, tone); }

void hoop(Layer& layer, Vec2 centre, Vec2 radii, float turn, float halfWidth, Shade tone) {
  constexpr int kSides = 48;
  const Placing place{centre, 1, 1, turn};
  const auto corner = [&](int side) {
    const Vec2 unit = around({}, 1, toFloat(side) * kTau / kSides);
    return place({unit.x * radii.x, unit.y * radii.y});
  };
  for (int side = 0; side < kSides; ++side) strut(layer, corner(side), corner(side + 1), halfWidth, tone);
}

void cutOut(Layer& layer, const Placing& place, std::initializer_list<Vec2> corners, Shade tone) {
  std::vector<Vec2> outline(corners.size());
  std::ranges::transform(corners, outline.begin(), place);
  const auto [top, bottom] = std::ranges::minmax(outline, {}, &Vec2::y);
  std::vector<float> crossings;
  for (int row = floorToInt(top.y); toFloat(row) <= bottom.y; ++row) {
    const float y = toFloat(row) + .25F;
    crossings.clear();
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
      if ((from.y < y) != (to.y < y))
        crossings.push_back(between(from, to, (y - from.y) / (to.y - from.y)).x);
      from = to;
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
      layer.paint({}, {crossings[i] + .5F, y, crossings[i + 1] + .5F, y}, [=](float, float) { return tone; });
  }
}

void limb(Layer& layer, Vec2 from, Vec2 to, Vec2 radii, float bow, float shade) {
  const Vec2 run = to - from;
  const float length = std::max(lengthOf(run.x, run.y), 1.F);
  const int steps = roundToInt(length / std::max(std::min(radii.x, radii.y) * .5F, .8F)) + 1;
  // A dark body, then a paler one and a gleam, each further towards the light.
  for (const Vec2 coat : {Vec2{1, -.35F}, {.72F, .1F}, {.3F, .5F}}) {
    for (int step = 0; step <= steps; ++step) {
      const float along = toFloat(step) / toFloat(steps);
      const float radius = std::lerp(radii.x, radii.y, along);
      const Vec2 at =
          between(from, to, along) + Vec2{run.y, -run.x} * (bow * 4 * along * (1 - along) / length);
      if (coat.x == 1 || radius > 2)
        disc(layer, at - Vec2{.65F, .3F} * (radius * (1 - coat.x)), radius * coat.x, shade + coat.y);
    }
  }
}

void slackRope(Layer& layer, Vec2 from, Vec2 to, float sag) {
  limb(layer, from, to, {.6F, .6F}, from.x < to.x ? -sag : sag, .3F);
}

void roundTower(Layer& layer, Vec2 top, float half) {
  layer.paint(top, {-half - 3, -6, half + 3, kGround}, [=](float x, float y) -> Shade {
    const float width = half + std::clamp(15 - y, 0.F, 3.F);
    if (abs(x) > width || (y < 0 && cycle(x + 3, 10) > 6)) return kBare;
    if (y > 9 && y < 15 && cycle(x, 5) < 2) return -.9F;
    if (cycle(y, 38) < 34 && archDistance(x, cycle(y, 38) - 26, 2, 2) < 0) return lit(6.5F);
    return roundShade(x, width) + Brick(std::asin(x / (width + 1)) * width + top.x, y, 8, 5).shade();
  });
}

void keeperStatue(Layer& layer, const Placing& place) {
  const float scale = place.scale;
  layer.paint(place.origin, {-27 * scale, -62 * scale, 27 * scale, 0},
              [&](float x, float y) { return keeperInProfile(x * place.facing / scale, y / scale + 62); });
}

void hangingChain(Layer& layer, Vec2 top, float length) {
  layer.paint(top, {-1, 0, 1, length}, [](float x, float y) -> Shade {
    const bool open = abs(cycle(y, 6) - 1.5F) < 1;
    return open == (x != 0) ? Shade(when(x < 0, .4F)) : kBare;
  });
}

void strut(Layer& layer, Vec2 from, Vec2 to, float halfWidth, Shade tone) {
  const Vec2 run = to - from;
  const float span = std::max(squared(run.x) + squared(run.y), 1.F);
  const Extent extent{std::min(run.x, 0.F) - halfWidth, std::min(run.y, 0.F) - halfWidth,
                      std::max(run.x, 0.F) + halfWidth, std::max(run.y, 0.F) + halfWidth};
  layer.paint(from, extent, [=](float x, float y) -> Shade {
    const float along = std::clamp((x * run.x + y * run.y) / span, 0.F, 1.F);
    return squared(x - run.x * along) + squared(y - run.y * along) <= squared(halfWidth) ? tone : kBare;
  });
}

void spire(Layer& layer, Vec2 tip, float half, float height) {
  const float eaves = half * 4.5F;
  layer.paint(tip, {-half - 1, 0, half + 1, height}, [=](float x, float y) -> Shade {
    const float out = abs(x);
    if (out > half) return y > eaves - 5 ? Shade(0.F) : kBare;
    if (y < eaves) return out * 4.5F <= y + when(cycle(y, 5) < 1, 4) ? Shade(when(x > 0, -.3F)) : kBare;
    const bool slit = cycle(y - eaves, 17) > 9 && out == floored(half / 5) * 2;
    return when(slit, .7F) + when(x > half / 2, -.3F);
  });
}

void dome(Layer& layer, Vec2 base, float radius) {
  const float height = radius * 2.1F;
  layer.paint(base, {-radius, -height - 3 - radius * .5F, radius, 0}, [=](float x, float y) -> Shade {
    const float up = -y / height;
    if (up > .97F)
      return abs(x) <= when(abs(up - 1.1F) * height < 1.2F && radius > 8, 1) ? Shade(0.F) : kBare;
    const float belly = std::sqrt(std::max(0.F, 1 - squared((up - .27F) / .42F)));
    const float half = radius * (up < .58F ? belly : .675F * std::pow((1 - up) / .42F, 2.2F));
    if (abs(x) > half) return kBare;
    return roundShade(x, half + .1F) * .7F -
           when(radius > 10 && cycle(x / (half + .1F) * 3 + .1F, 1) < .2F, .4F);
  });
}

void pagoda(Layer& layer, Vec2 foot, float roofs, float tier) {
  const float height = roofs * tier;
  layer.paint(foot - Vec2{0, height}, {-height, -tier, height, height + 6}, [=](float x, float y) -> Shade {
    if (y < 0) return abs(x) <= when(cycle(y, 3) < 1 && y > -tier * .7F, 1) ? Shade(0.F) : kBare;
    const float level = std::min(floored(y / tier), roofs - 1);
    const float half = tier * (1.05F + level * .24F);
    const float down = (y - level * tier) / tier;
    const float roof = .5F * (1 - squared(1 - std::min(abs(x) / half * 1.15F, 1.2F)));
    if (abs(x) < half && down >= roof - when(abs(x) > half - 2, .12F) && down < .72F)
      return down < roof + .1F && abs(x) < half * .6F ? .7F : -.4F;
    if (abs(x) > half * .5F) return kBare;
    return abs(x) < tier * .12F && down > .74F && down < 1 ? lit(6) : Shade(0.F);
  });
}

void flagLine(Layer& layer, Vec2 from, Vec2 to, float sag) {
  const int length = roundToInt(abs(to.x - from.x));
  for (int step = 0; step <= length; ++step) {
    const float along = toFloat(step) / toFloat(length);
    const Vec2 at = between(from, to, along) + Vec2{0, sag * 4 * along * (1 - along)};
    const float drop = when(step % 8 > 2, 7 - abs(toFloat(step % 8 - 5)) * 2.4F);
    layer.paint(at, {0, 0, 0, drop + 1}, [=](float, float y) {
      return y < 1 || drop == 0 ? Shade(0.F) : accent(toFloat(step / 8 % 4));
    });
  }
}

Shade cog(float x, float y, float radius, float spokes, float turned) {
  const float out = lengthOf(x, y);
  if (out > radius) return kBare;
  const float turn = std::atan2(y, x) / kTau * spokes - turned;
  const float offSpoke = abs(fromNearest(turn, 1)) * kTau / spokes * out;
  const float rim = radius - 7;
  if (out > rim) return abs(fromNearest(turn * 3, 1)) < .3F - (out - rim) * .02F ? Shade(0.F) : kBare;
  if (out > rim - 8) {
    if (lengthOf(offSpoke, out - rim + 4) < 1.5F) return 1.2F;
    return out < rim - 6.8F ? 1.8F : when(out > rim - 1.2F, .6F);
  }
  if (out < radius * .2F) return when(abs(out - radius * .11F) < .7F, 1.2F);
  return offSpoke < radius * .085F - out * .05F ? Shade(when(offSpoke < .6F, .6F)) : kBare;
}

void truss(Layer& layer, Vec2 from, Vec2 to, float half) {
  const Vec2 run = to - from;
  const float length = lengthOf(run.x, run.y);
  const Extent extent{std::min(run.x, 0.F) - half, std::min(run.y, 0.F) - half, std::max(run.x, 0.F) + half,
                      std::max(run.y, 0.F) + half};
  layer.paint(from, extent, [=](float x, float y) -> Shade {
    const float along = (x * run.x + y * run.y) / length;
    const float across = (x * run.y - y * run.x) / length;
    if (along < 0 || along > length || abs(across) > half) return kBare;
    const bool web = abs(abs(fromNearest(along, half * 4)) - half - across) < 1.2F;
    return abs(across) > half - 2 || web || along > length - 2 ? Shade(0.F) : kBare;
  });
}

}  // namespace echoes::gfx::design
