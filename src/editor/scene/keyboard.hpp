#pragma once

#include "editor/scene/desk.hpp"

namespace echoes::editor {

/// Does what a key asks, in the text that is being typed or else on the map.
void pressKey(Desk& desk, const platform::KeyEvent& press);

}  // namespace echoes::editor
