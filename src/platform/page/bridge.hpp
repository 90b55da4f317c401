#pragma once

#include <string>
#include <string_view>

/// What the game and the web page around it tell each other. Outside a browser these do nothing.
namespace echoes::platform::page {

#ifdef __EMSCRIPTEN__
inline constexpr bool kInBrowser = true;
#else
inline constexpr bool kInBrowser = false;
#endif

/// Calls a function that a script in web/ has set on the game's module, and gives the text that it returns.
std::string call(const char* function, std::string_view argument = "");

}  // namespace echoes::platform::page
