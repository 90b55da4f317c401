#include "game/play/framing.hpp"

#include "content/level/room_frames.hpp"

namespace echoes::game {

static_assert(content::kViewWidth == world::pixels(gfx::kScreen.width) &&
              content::kViewHeight == world::pixels(gfx::kScreen.height));

std::vector<gfx::Framing> framingsOf(const content::LevelFile& file, std::span<const content::Room> rooms) {
  std::vector<gfx::Framing> framings;
  for (const auto& [start, view, still] : content::framesOf(file, rooms)) {
    framings.push_back({start, gfx::vecOf(world::Point{view.left, view.top}),
                        gfx::vecOf(world::Point{still.left, still.top}),
                        gfx::vecOf(world::Point{still.right, still.bottom})});
  }
  return framings;
}

}  // namespace echoes::game
