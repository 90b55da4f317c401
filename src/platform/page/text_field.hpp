#pragma once

#include <optional>
#include <vector>

#include "platform/machine.hpp"

namespace echoes::platform::page {

/// Lays the page's own text field over the game's, or takes it away. Its box is in CSS pixels.
void showField(const std::optional<TypedField>& field);
/// Adds that field's text if it has changed, and then Enter if that was pressed.
void takeFieldEvents(std::vector<Event>& events);

}  // namespace echoes::platform::page
