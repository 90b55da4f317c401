#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "platform/input/bindings.hpp"
#include "platform/input/event.hpp"

namespace echoes::platform::page {

/// The page keeps these keys and the menus' from the browser.
void claimKeys(const Bindings& bindings);
/// And these too, in place of the last that were given. Each goes by its symbol, if it has one.
void claimShortcuts(std::span<const KeyEvent> shortcuts);
/// Whether a key makes shortcuts that a page cannot keep from the browser, as Ctrl+W closes the tab.
[[nodiscard]] bool isTheBrowsers(Scancode key);
/// What a key types on the player's layout, as far as the page can tell.
[[nodiscard]] std::optional<std::int32_t> symbolOf(Scancode key);

}  // namespace echoes::platform::page
