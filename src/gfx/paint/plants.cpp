#include "gfx/paint/plants.hpp"

#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx::plants {
namespace {

/// A growing tip. Its angle is in radians from straight up, and its place is counted from the root.
struct Shoot {
  float x = 0;
  float y = 0;
  float angle = 0;

  void grow() {
    x += std::sin(angle);
    y -= std::cos(angle);
  }
  [[nodiscard]] Pixel at(Pixel root, float aside = 0) const {
    return root + Pixel{roundToInt(x + aside * std::cos(angle)), roundToInt(y + aside * std::sin(angle))};
  }
};

void dab(Brush& brush, Pixel at, Colour colour) { brush.dot(at.x, at.y, colour); }

/// How far a hanging strand has wandered sideways, `i` pixels down.
int wander(Pixel root, int i, float reach) {
  return roundToInt(std::sin(toFloat(i) / 9 + hashed(root.x, root.y) * kTau) * reach *
                    std::min(1.F, toFloat(i) / 10));
}

/// Draws a stem that forks twice, and calls `atTip` at each end.
template <typename Tip>
void forkedStem(Brush& brush, Pixel root, int size, Colour colour, Tip atTip) {
  const auto limb = [&](Shoot shoot, int length, float turn) {
    shoot.angle += turn;
    for (int i = 0; i < length; ++i) {
      shoot.grow();
      dab(brush, shoot.at(root), colour);
    }
    return shoot;
  };
  const Shoot trunk = limb({}, size / 3, hashed(root.x, root.y, 1) * .6F - .3F);
  for (int bough = -1; bough <= 1; ++bough) {
    const Shoot fork = limb(trunk, size / 5 + hashedBelow(4, root.x, bough), toFloat(bough) * .85F);
    for (const int twig : {-1, 1}) {
      atTip(limb(fork, size / 6 + hashedBelow(3, root.x + twig, bough), toFloat(twig) * .55F).at(root));
    }
  }
}

}  // namespace

void fern(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  int frond = 0;
  for (const float lean : {-.9F, .85F, -.5F, .45F, -.08F}) {
    const int length = size * 4 / 5 - hashedBelow(4, root.x, frond);
    const Colour colour = mix(ramp[1], ramp[frond++ / 2], .6F);
    Shoot shoot;
    for (int i = 0; i < length; ++i) {
      const float along = toFloat(i) / toFloat(length);
      shoot.angle = lean * (.45F + 2.3F * along * along);
      shoot.grow();
      const int leaf = (i % 2) * (i > 3 && i < length - 4 ? 2 : 1);
      for (int k = -leaf; k <= leaf; ++k) dab(brush, shoot.at(root, toFloat(k)), colour);
    }
  }
}

void bulrushes(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  for (int stem = -3; stem <= 3; ++stem) {
    const int length = size - std::abs(stem) * 2 - hashedBelow(6, root.x, stem);
    const bool headed = stem % 2 == 0;
    Shoot shoot{toFloat(stem), 0, toFloat(stem) * .06F};
    for (int i = 0; i < length; ++i) {
      shoot.angle += toFloat(stem) * (headed ? .004F : .03F);
      shoot.grow();
      const bool head = headed && i > length - 7 && i < length - 2;
      dab(brush, shoot.at(root), ramp[headed ? 1 : 0]);
      if (head) dab(brush, shoot.at(root, 1), ramp[2]);
    }
  }
}

void blossomTree(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  forkedStem(brush, root, size, ramp[0], [&](Pixel tip) {
    for (int y = -2; y <= 2; ++y) {
      for (int x = -3; x <= 3; ++x) {
        const float chance = hashed(tip.x + x, tip.y + y, 2);
        if (toFloat(x * x + 2 * y * y) < 3 + chance * 9)
          dab(brush, tip + Pixel{x, y}, ramp.nearest(1.1F + chance - toFloat(y) * .35F));
      }
    }
  });
}

void deadBush(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  forkedStem(brush, root, size, ramp[0], [&](Pixel tip) { dab(brush, tip, ramp[1]); });
}

void fir(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  for (int down = 0; down < size; ++down) {
    const int half = down > size - 3 ? 0 : down / 6 + down % 4 * (down + 6) / 20;
    for (int x = -half; x <= half; ++x) {
      const bool snowy = down % 4 < 2 && x < 1 && hashed(root.x + x, down) < .8F;
      brush.dot(root.x + x, root.y - size + down, snowy ? ramp[1] : scaled(ramp[0], x > 0 ? .7F : .9F));
    }
  }
}

void agave(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  for (const int leaf : {-3, 3, -2, 2, -1, 1, 0}) {
    const int length = size * 2 / 3 - std::abs(leaf) - hashedBelow(3, root.x, leaf);
    Shoot shoot{0, 0, toFloat(leaf) * .3F};
    for (int i = 0; i < length; ++i) {
      shoot.angle += toFloat(leaf) * .025F;
      shoot.grow();
      dab(brush, shoot.at(root), ramp[1]);
      if (i * 3 < length * 2) dab(brush, shoot.at(root, 1), ramp[0]);
    }
  }
}

void paperFan(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  const Pixel pivot = root - Pixel{0, size / 3};
  const float tilt = hashed(root.x, root.y) * .8F - .4F;
  for (int y = pivot.y; y < root.y; ++y) brush.dot(root.x, y, ramp[1]);
  for (int rib = -12; rib <= 12; ++rib) {
    Shoot shoot{0, 0, toFloat(rib) * .08F + tilt};
    for (int i = 0; i < 9; ++i) {
      shoot.grow();
      dab(brush, shoot.at(pivot), ramp[i < 3 ? 0 : 1 + (rib + 12) / 3 % 2]);
    }
  }
}

void seedHeads(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  for (int stem = -1; stem <= 1; ++stem) {
    Shoot shoot{toFloat(stem), 0, toFloat(stem) * .15F};
    for (int i = hashedBelow(9, root.x, stem) + 3; i < size; ++i) {
      shoot.angle += toFloat(stem) * .03F + .01F;
      shoot.grow();
      dab(brush, shoot.at(root), ramp[1]);
    }
    for (const Pixel hair : {Pixel{-2, 0}, {2, 0}, {0, -2}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
      dab(brush, shoot.at(root) + hair, mix(ramp[1], ramp[4], .55F));
  }
}

void birch(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  forkedStem(brush, root, size, ramp[1], [&](Pixel tip) {
    dab(brush, tip, ramp[2]);
    dab(brush, tip + Pixel{1, 0}, ramp[2]);
  });
}

void moonwort(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  for (const int side : {-1, 1}) {
    const int length = size - hashedBelow(7, root.x, side);
    Shoot shoot;
    for (int i = 0; i < length; ++i) {
      const float along = toFloat(i) / toFloat(length);
      shoot.angle = toFloat(side) * (.1F + along * along * along * 4);
      shoot.grow();
      dab(brush, shoot.at(root), ramp[1]);
    }
    dab(brush, shoot.at(root), ramp[3]);
    dab(brush, shoot.at(root) + Pixel{0, 1}, ramp[2]);
  }
}

void ivy(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  for (int i = 0; i < size; ++i) {
    const Pixel at = root + Pixel{wander(root, i, 1.6F), i};
    dab(brush, at, ramp[0]);
    if (i % 3 != 0 || hashed(i, root.x) > .9F) continue;
    const int side = i % 2 == 0 ? -1 : 1;
    dab(brush, at + Pixel{side, 0}, ramp[2]);
    dab(brush, at + Pixel{2 * side, 0}, ramp[hashed(root.x, i) < .3F ? 3 : 2]);
    dab(brush, at + Pixel{2 * side, 1}, ramp[1]);
    if (i * 3 > size * 2) continue;
    dab(brush, at + Pixel{side, 1}, ramp[1]);
    dab(brush, at + Pixel{3 * side, 1}, ramp[1]);
    dab(brush, at + Pixel{2 * side, 2}, ramp[0]);
  }
}

void weed(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  for (int strand = -2; strand <= 2; ++strand) {
    const int length =
        size - std::min(size * 2 / 3, std::abs(strand) * (7 + hashedBelow(14, root.x, strand)));
    for (int i = 0; i < length; ++i) {
      const float shine = noise(toFloat(i) / 4, toFloat(root.x + strand));
      if (toFloat(std::abs(strand)) * .36F > shine && i > 2) continue;
      brush.dot(root.x + strand + wander(root, i, .8F), root.y + i,
                ramp.nearest(.6F + shine * 2 + (strand < 0 ? .4F : 0)));
    }
  }
}

void wisteria(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  for (int i = 0; i < size; ++i) {
    const Pixel at = root + Pixel{wander(root, i, 1), i};
    dab(brush, at, ramp[0]);
    const int fromTip = (size - 1 - i) % 23;
    const int half = fromTip < 16 ? (fromTip + 2) / 6 : -1;
    for (int x = -half; x <= half; ++x) {
      const float chance = hashed(at.x + x, at.y, 3);
      if (chance < .8F) dab(brush, at + Pixel{x, 0}, ramp.nearest(1 + chance * 2.4F - toFloat(x) * .3F));
    }
  }
}

void chain(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  for (int i = 0; i < size; ++i) {
    const int link = i % 6;
    if (link == 1 || link == 2) {
      brush.dot(root.x - 1, root.y + i, ramp[2]);
      brush.dot(root.x + 1, root.y + i, ramp[0]);
    } else {
      brush.dot(root.x, root.y + i, ramp[link % 4 == 0 ? 2 : 0]);
    }
  }
}

void icicle(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  for (int x = -3; x <= 3; ++x) {
    const int length = size / (2 + x * x) + hashedBelow(3, root.x, x);
    for (int i = 0; i < length; ++i)
      brush.dot(root.x + x, root.y + i, ramp[x <= 0 && i * 3 < length * 2 ? 2 : 1]);
  }
}

void roots(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  for (int i = 0; i < size; ++i) {
    const Pixel at = root + Pixel{wander(root, i * 2, 1.4F), i};
    dab(brush, at, ramp[1]);
    if (i * 2 < size) dab(brush, at + Pixel{1, 0}, ramp[0]);
    if (hashed(root.x, i, 2) > .2F) continue;
    for (int hair = 1; hair < 4; ++hair)
      dab(brush, at + Pixel{i % 2 == 0 ? hair : -hair, hair * hair / 3}, ramp[1]);
  }
}

void tassel(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  constexpr int kSkirt = 5;
  for (int i = 0; i < size; ++i) {
    const int half = i >= size - kSkirt || i == size - kSkirt - 2 ? 1 : 0;
    for (int x = -half; x <= half; ++x)
      brush.dot(root.x + x, root.y + i, ramp[half == 0 ? 2 + i % 2 : 2 - x]);
  }
}

void bindweed(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  ivy(brush, root, size, ramp);
  for (int i = 4; i < size; i += 7) {
    const Pixel bloom = root + Pixel{wander(root, i, 1.6F) + hashedBelow(3, root.x, i) - 1, i};
    for (const Pixel petal : {Pixel{-1, 0}, {1, 0}, {0, -1}, {0, 1}})
      dab(brush, bloom + petal, ramp.smooth(3.6F));
  }
}

void crumbs(Brush& brush, Pixel root, int size, const Ramp& ramp) {
  for (int i = 2; i < size; i += 4 + i / 4) {
    const Pixel at = root + Pixel{hashedBelow(5, root.x, i) - 2, i};
    dab(brush, at, ramp[2]);
    if (i * 3 > size * 2) continue;
    for (const Pixel side : {Pixel{1, 0}, {0, 1}, {1, 1}}) dab(brush, at + side, ramp[2 - side.x - side.y]);
  }
}

}  // namespace echoes::gfx::plants
