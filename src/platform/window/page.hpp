#pragma once

#include <string>
#include <string_view>

#include "platform/input/bindings.hpp"

/// What the game tells the web page around it. Outside a browser these do nothing.
namespace echoes::platform::page {

#ifdef __EMSCRIPTEN__
inline constexpr bool kInBrowser = true;
#else
inline constexpr bool kInBrowser = false;
#endif

/// The page keeps these keys and the menus' from the browser, and its touch buttons press them.
void claimKeys(const Bindings& bindings);
/// The word on the touch button that does this key's job. Empty if there is none, or they are hidden.
[[nodiscard]] std::string touchLabelOf(Scancode key);
void setTyping(bool on);
void setFullscreen(bool on);

/// What was last pasted on the page, or copied in the game. A page cannot see the clipboard unasked.
[[nodiscard]] std::string clipboard();
void setClipboard(std::string_view text);
/// Has the browser ask for text, and waits for it. This is how to paste where there is no Ctrl+V.
[[nodiscard]] std::string ask(std::string_view question);

}  // namespace echoes::platform::page
