#pragma once

#include <functional>

namespace echoes::platform::page {

/// Has `action` called as each tap, click and key ends, inside the browser's own handler and after SDL's.
/// iOS opens its keyboard only from there. Call it once: the action is kept for as long as the page.
void afterEachRelease(std::function<void()> action);

}  // namespace echoes::platform::page
