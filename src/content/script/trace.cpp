#include "content/script/trace.hpp"

#include <fmt/format.h>

#include <vector>

#include "content/script/script.hpp"

namespace echoes::content {

// Every string here is one of the game's own plain words, so none needs escaping.
std::string traceLine(const world::World& world, const world::Events& events) {
  const auto place = [](world::Point feet) {
    return fmt::format(R"("x":{},"y":{})", printPixels(feet.x), printPixels(feet.y));
  };
  std::vector<std::string> echoes;
  for (const world::EchoSlot slot : world.slotsOldestFirst()) {
    const world::Echo& echo = world.echoes[slot];
    if (!echo.alive()) continue;
    std::string fields = place(echo.pose.feet());
    for (const auto& [tile, rule] : world::kCastTiles) {
      fields += fmt::format(R"(,"{}":{})", rule.name, echo.path.kind.has(tile));
    }
    echoes.push_back("{" + fields + "}");
  }
  std::vector<std::string> open;
  for (const world::Letter letter : world::kAllLetters) {
    if (world.openDoors.has(letter)) open.push_back(fmt::format(R"("{}")", infoOf(doorOf(letter)).glyph));
  }
  std::vector<std::string> happened;
  for (const world::Event& event : events) happened.push_back(fmt::format(R"("{}")", nameOf(event.kind)));

  return fmt::format(R"({{"step":{},{},"state":"{}","echoes":[{}],"open":[{}],"events":[{}]}})"
                     "\n",
                     world.clock, place(world.player.feet), nameOf(world.player.state),
                     fmt::join(echoes, ","), fmt::join(open, ","), fmt::join(happened, ","));
}

}  // namespace echoes::content
