#include "platform/page/bytes.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
// EM_ASM names its arguments $0 and $1.
#pragma clang diagnostic ignored "-Wdollar-in-identifier-extension"
#endif

namespace echoes::platform::page {

std::vector<std::string> exchange([[maybe_unused]] const char* function,
                                  [[maybe_unused]] std::span<const std::string_view> parts) {
  std::vector<std::string> answer;
#ifdef __EMSCRIPTEN__
  EM_ASM(Module.parts = []);
  for (const std::string_view part : parts)
    EM_ASM(Module.parts.push(HEAPU8.slice($0, $0 + $1)), part.data(), part.size());
  const int count = EM_ASM_INT(
      {
        Module.parts = Module[UTF8ToString($0)](Module.parts) || [];
        return Module.parts.length;
      },
      function);
  for (int index = 0; index < count; ++index) {
    const auto size = static_cast<std::size_t>(EM_ASM_INT({ return Module.parts[$0].length; }, index));
    EM_ASM(HEAPU8.set(Module.parts[$0], $1), index, answer.emplace_back(size, '\0').data());
  }
  EM_ASM(delete Module.parts);
#endif
  return answer;
}

}  // namespace echoes::platform::page
