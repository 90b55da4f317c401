#include "platform/window/page.hpp"

#include <string>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace echoes::platform::page {
namespace {

/// Calls a function of the page, if it has one, with an argument written in JSON.
void callPage([[maybe_unused]] const char* function, [[maybe_unused]] const std::string& argument) {
#ifdef __EMSCRIPTEN__
  EM_ASM(if (Module[UTF8ToString($0)]) Module[UTF8ToString($0)](JSON.parse(UTF8ToString($1))), function,
         argument.c_str());
#endif
}

std::string listForPage(std::string_view name, std::span<const Scancode> keys) {
  std::string list;
  for (const Scancode key : keys) list += (list.empty() ? "" : ",") + std::to_string(static_cast<int>(key));
  return '"' + std::string(name) + "\":[" + list + "]";
}

}  // namespace

void claimKeys(const Bindings& bindings) {
  using enum Scancode;
  std::string actions = listForPage("up", std::array{Up}) + "," +
                        listForPage("menu", std::array{Down, Left, Right, Enter, Space, Escape, Tab});
  for (const Action action : kAllActions)
    actions += "," + listForPage(nameOf(action), bindings.keys.of(action));
  callPage("useKeys",
           R"({"actions":{)" + actions + "}," + listForPage("shortcuts", std::array{A, S, Y, Z}) + "}");
}

void setTyping(bool on) { callPage("useKeys", on ? R"({"typing":true})" : R"({"typing":false})"); }

void setFullscreen(bool on) { callPage("setFullscreen", on ? "true" : "false"); }

}  // namespace echoes::platform::page
