#pragma once

#include "game/select/catalogue.hpp"

namespace echoes::game {

/// One thing that can be done with a listing.
struct LevelAction {
  /// Of its widget.
  std::string name;
  std::string label;
  Request request;
};

/// The likeliest first. A locked level has none.
[[nodiscard]] std::vector<LevelAction> actionsFor(const Context& context, const Chapter& chapter,
                                                  std::size_t index, SelectPurpose purpose);

}  // namespace echoes::game
