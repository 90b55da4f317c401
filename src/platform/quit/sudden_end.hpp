#pragma once

#include <functional>

namespace echoes::platform {

/// Some ends leave no time for another frame: Xlib calls `exit` when its server goes away, and Windows logs
/// off or shuts down as soon as the window has been told. While this lives, such an end first runs `lastAct`.
class SuddenEnd {
 public:
  /// Make one at most, on the frames' thread, once the window is open. `lastAct` runs on that thread, inside
  /// a call to SDL that will not return, so it must leave the window and the renderer alone.
  explicit SuddenEnd(std::function<void()> lastAct);
  SuddenEnd(const SuddenEnd&) = delete;
  SuddenEnd& operator=(const SuddenEnd&) = delete;
  ~SuddenEnd();

 private:
  std::function<void()> lastAct_;
};

}  // namespace echoes::platform
