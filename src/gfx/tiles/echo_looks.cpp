#include "gfx/tiles/echo_looks.hpp"

#include <algorithm>
#include <vector>

#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

Image crestsSideBySide(const Image& left, const Image& right) {
  Image both(left.width() + 1 + right.width(), std::max(left.height(), right.height()));
  both.blit(left, 0, both.height() - left.height());
  both.blit(right, left.width() + 1, both.height() - right.height());
  return both;
}

EchoLook joinedLook(const EchoLook& first, const EchoLook& last) {
  return {first.name + "_" + last.name,
          {first.ramp[0], first.ramp[1], first.ramp[2], last.ramp[3], last.ramp[4]},
          crestsSideBySide(first.crest, last.crest),
          crestsSideBySide(first.gaugeCrest, last.gaugeCrest),
          first.about + " and " + last.about};
}

}  // namespace

std::span<const EchoLook> echoLooks() {
  static const auto kLooks = [] {
    std::vector<EchoLook> looks{{"echo", palette::kCyan}};
    for (const auto& [tile, rule] : world::kCastTiles) {
      std::optional<EchoLook> own = lookOf(tile).echo;
      if (!own) continue;
      own->about = rule.name;
      const std::size_t without = looks.size();
      looks.push_back(*own);
      for (std::size_t other = 1; other < without; ++other) looks.push_back(joinedLook(looks[other], *own));
    }
    return looks;
  }();
  return kLooks;
}

int echoLookOf(world::EchoKind kind) {
  int index = 0;
  int bit = 1;
  for (const world::CastTile& each : world::kCastTiles) {
    if (!lookOf(each.tile).echo) continue;
    if (kind.has(each.tile)) index += bit;
    bit *= 2;
  }
  return index;
}

std::string listOfEchoLooks(std::string_view ending) {
  std::string list;
  for (const EchoLook& look : echoLooks()) {
    list += (list.empty() ? "an " : "; a ") + look.name + std::string(ending);
  }
  return list;
}

}  // namespace echoes::gfx
