#include "game/scene.hpp"

namespace echoes::game {

std::unique_ptr<Scene> openScene(Context& context, const ToMap& request) {
  return openScene(context, ToLevelSelect{request.focus});
}

}  // namespace echoes::game
