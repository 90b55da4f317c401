#pragma once

#include "game/select/catalogue.hpp"

namespace echoes::game {

/// One thing that can be done with a listing.
struct LevelAction {
  std::string label;
  Request request;
};

/// The likeliest first. A locked level has none.
[[nodiscard]] std::vector<LevelAction> waysInto(const Context& context, const Chapter& chapter,
                                                std::size_t index, SelectPurpose purpose);

}  // namespace echoes::game
