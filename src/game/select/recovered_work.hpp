#pragma once

#include "game/select/catalogue.hpp"

namespace echoes::game {

/// Adds a chapter of the work that editors left unsaved, if there is any.
void addRecoveredWork(const Context& context, std::vector<Chapter>& chapters);

}  // namespace echoes::game
