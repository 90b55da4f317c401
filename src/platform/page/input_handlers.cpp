#include "platform/page/input_handlers.hpp"

#include <utility>

#ifdef __EMSCRIPTEN__
#include <emscripten/html5.h>
#endif

namespace echoes::platform::page {

void afterEachRelease(std::function<void()> action) {
  static std::function<void()> kept;
  kept = std::move(action);
#ifdef __EMSCRIPTEN__
  const auto handler = [](int /*type*/, const auto* /*event*/, void* /*data*/) -> EM_BOOL {
    kept();
    return false;
  };
  emscripten_set_touchend_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, nullptr, false, handler);
  emscripten_set_mouseup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, nullptr, false, handler);
  emscripten_set_keyup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, nullptr, false, handler);
#endif
}

}  // namespace echoes::platform::page
