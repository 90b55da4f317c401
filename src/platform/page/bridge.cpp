#include "platform/page/bridge.hpp"

#include <cstdlib>
#include <memory>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
// EM_ASM names its arguments $0 and $1.
#pragma clang diagnostic ignored "-Wdollar-in-identifier-extension"
#endif

namespace echoes::platform::page {

std::string call([[maybe_unused]] const char* function, [[maybe_unused]] std::string_view argument) {
#ifdef __EMSCRIPTEN__
  const std::string text(argument);
  const std::unique_ptr<char, decltype(&std::free)> answer(
      static_cast<char*>(EM_ASM_PTR(
          { return stringToNewUTF8(Module[UTF8ToString($0)](UTF8ToString($1)) || ""); }, function,
          text.c_str())),
      &std::free);
  return answer.get();
#else
  return "";
#endif
}

}  // namespace echoes::platform::page
