#pragma once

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
void setTyping(bool on);
void setFullscreen(bool on);

}  // namespace echoes::platform::page
