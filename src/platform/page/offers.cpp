#include "platform/page/offers.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

#include <deque>
// EM_ASM names its arguments $0 and $1.
#pragma clang diagnostic ignored "-Wdollar-in-identifier-extension"

extern "C" EMSCRIPTEN_KEEPALIVE bool echoesCallOffered(const std::function<bool()>* function) {
  return (*function)();
}
#endif

namespace echoes::platform::page {

// NOLINTNEXTLINE(performance-unnecessary-value-param): a browser's build keeps it
void offer([[maybe_unused]] const char* name, [[maybe_unused]] std::function<bool()> function) {
#ifdef __EMSCRIPTEN__
  static std::deque<std::function<bool()>> offered;
  EM_ASM(
      {
        Module[UTF8ToString($0)] = function() { return Boolean(_echoesCallOffered($1)); };
      },
      name, &offered.emplace_back(std::move(function)));
#endif
}

}  // namespace echoes::platform::page
