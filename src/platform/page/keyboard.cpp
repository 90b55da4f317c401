#include "platform/page/keyboard.hpp"

#include "base/utf8.hpp"
#include "platform/page/bridge.hpp"
#include "platform/page/display.hpp"

namespace echoes::platform::page {
namespace {

std::string numberOf(Scancode key) { return std::to_string(static_cast<int>(key)); }

}  // namespace

void claimKeys(const Bindings& bindings) {
  using enum Scancode;
  std::string list;
  const auto add = [&](Scancode key) { list.append(numberOf(key)).append(" "); };
  for (const Scancode key : {Up, Down, Left, Right, Enter, Space, Escape, Tab}) add(key);
  if (canFullscreen()) add(F11);
  for (const Action action : kAllActions) {
    for (const Scancode key : bindings.keys.of(action)) add(key);
  }
  call("claimKeys", list);
}

void claimShortcuts(std::span<const KeyEvent> shortcuts) {
  std::string list;
  for (const KeyEvent& keys : shortcuts) {
    if (keys.modifiers.has(Modifier::Control)) list += "Control+";
    if (keys.modifiers.has(Modifier::Shift)) list += "Shift+";
    if (keys.modifiers.has(Modifier::Alt)) list += "Alt+";
    (keys.symbol != 0 ? list.append(1, keys.symbol) : list.append("#").append(numberOf(keys.key)))
        .append(" ");
  }
  call("claimShortcuts", list);
}

bool isTheBrowsers(Scancode key) {
  using enum Scancode;
  return kInBrowser && key >= LeftControl && key <= RightSystem && key != LeftShift && key != RightShift;
}

std::optional<std::int32_t> symbolOf(Scancode key) {
  const std::u32string symbol = base::fromUtf8(call("symbolOfKey", numberOf(key)));
  return symbol.size() == 1 ? std::optional(static_cast<std::int32_t>(symbol.front())) : std::nullopt;
}

}  // namespace echoes::platform::page
