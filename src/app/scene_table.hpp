#pragma once

#include <memory>

#include "screens/context.hpp"
#include "screens/scene.hpp"

namespace echoes::app {

/// The scene that a request asks for. `Back` and `Quit` ask for none.
[[nodiscard]] std::unique_ptr<screens::Scene> makeScene(screens::Context& context,
                                                        const screens::Request& request);

}  // namespace echoes::app
