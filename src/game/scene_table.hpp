#pragma once

#include <memory>

#include "game/context.hpp"
#include "game/scene.hpp"

namespace echoes::game {

/// The scene that a request asks for. `Back` and `Quit` ask for none.
[[nodiscard]] std::unique_ptr<Scene> makeScene(Context& context, const Request& request);

}  // namespace echoes::game
