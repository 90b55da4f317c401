#pragma once

#include <functional>

namespace echoes::platform::page {

/// Sets a function on the game's module, for a script in web/ to call when no frame will come in time. It
/// lasts as long as the page.
void offer(const char* name, std::function<bool()> function);

}  // namespace echoes::platform::page
