#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/input/bindings.hpp"
#include "platform/input/event.hpp"

/// What the game tells the web page around it. Outside a browser these do nothing.
namespace echoes::platform::page {

#ifdef __EMSCRIPTEN__
inline constexpr bool kInBrowser = true;
#else
inline constexpr bool kInBrowser = false;
#endif

/// The page keeps these keys and the menus' from the browser.
void claimKeys(const Bindings& bindings);
/// The touch buttons that have gone down or come up since the last call.
[[nodiscard]] std::vector<Event> takeTouchButtons();
/// The word on an action's touch button. Empty if there is none, or they are hidden.
[[nodiscard]] std::string touchLabelOf(Action action);
void setTyping(bool on);
void setFullscreen(bool on);

/// What was last pasted on the page, or copied in the game. A page cannot see the clipboard unasked.
[[nodiscard]] std::string clipboard();
void setClipboard(std::string_view text);
/// Has the browser ask for text, and waits for it. This is how to paste where there is no Ctrl+V.
[[nodiscard]] std::string ask(std::string_view question);

}  // namespace echoes::platform::page
