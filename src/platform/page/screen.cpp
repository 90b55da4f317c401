#include "platform/page/screen.hpp"

#include <sstream>

#include "platform/page/bridge.hpp"

namespace echoes::platform::page {

Screen described(Screen screen) {
  Insets& insets = screen.insets;
  std::istringstream(call("insetsAndPointer")) >> insets.left >> insets.top >> insets.right >>
      insets.bottom >> screen.handheld;
  return screen;
}

bool wasCancelled(FingerId finger) { return !call("takeCancelledTouch", std::to_string(finger)).empty(); }

}  // namespace echoes::platform::page
