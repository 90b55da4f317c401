#include "game/scene.hpp"

namespace echoes::game {

std::unique_ptr<Scene> openScene(Context& context, const ToLastClimb& /*request*/) {
  return openScene(context, ToEnding{});
}

}  // namespace echoes::game
