#pragma once

#include <cstdint>
#include <optional>

namespace echoes::platform::page {

/// False on an iPhone, and in a frame that is not allowed it.
[[nodiscard]] bool canFullscreen();
/// In place of SDL's, which would leave the rest of the page behind. The browser may refuse.
void setFullscreen(bool on);
/// Nothing while a change is under way.
[[nodiscard]] std::optional<bool> fullscreen();

/// A browser may take the WebGL context away, as from a tab in the background. It gives back an empty one.
enum class ContextState : std::uint8_t { Whole, Lost, Restored };
/// It is `Restored` for one call.
[[nodiscard]] ContextState takeContextState();

}  // namespace echoes::platform::page
