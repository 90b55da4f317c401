#include "platform/window/web_page.hpp"

#include <cstdlib>
#include <memory>
#include <sstream>
#include <string>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
// EM_ASM names its arguments $0 and $1.
#pragma clang diagnostic ignored "-Wdollar-in-identifier-extension"
#endif

namespace echoes::platform::page {
namespace {

/// Calls one of the functions in web/main.js, and gives what it returns.
std::string callPage([[maybe_unused]] const char* function, [[maybe_unused]] std::string_view argument = "") {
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

std::string listForPage(std::string_view name, std::span<const Scancode> keys) {
  std::string list;
  for (const Scancode key : keys) list += (list.empty() ? "" : ",") + std::to_string(static_cast<int>(key));
  return '"' + std::string(name) + "\":[" + list + "]";
}

}  // namespace

void claimKeys(const Bindings& bindings) {
  using enum Scancode;
  std::string actions = listForPage("menu", std::array{Up, Down, Left, Right, Enter, Space, Escape, Tab});
  for (const Action action : kAllActions)
    actions += "," + listForPage(nameOf(action), bindings.keys.of(action));
  callPage("useKeys",
           R"({"actions":{)" + actions + "}," + listForPage("shortcuts", std::array{A, O, S, Y, Z}) + "}");
}

std::vector<Event> takeTouchButtons() {
  std::vector<Event> events;
  // Such as "+jump -left".
  std::istringstream changes(callPage("takeTouchButtons"));
  for (std::string change; changes >> change;) {
    const std::string name = change.substr(1);
    const bool down = change.front() == '+';
    if (const std::optional<Action> action = actionNamed(name)) {
      events.emplace_back(TouchButtonEvent{
          *action, action == Action::Pause ? MenuAction::Back : menuActionFor(*action), down});
    } else if (name == "up") {
      events.emplace_back(TouchButtonEvent{Action::Jump, MenuAction::Up, down});
    }
  }
  return events;
}

std::string touchLabelOf(Action action) { return callPage("touchLabel", nameOf(action)); }

void setTyping(bool on) { callPage("useKeys", on ? R"({"typing":true})" : R"({"typing":false})"); }

void setFullscreen(bool on) { callPage("setFullscreen", on ? "true" : "false"); }

std::string clipboard() { return callPage("clipboard"); }

void setClipboard(std::string_view text) { callPage("setClipboard", text); }

std::string ask(std::string_view question) { return callPage("ask", question); }

}  // namespace echoes::platform::page
