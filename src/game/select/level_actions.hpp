#pragma once

#include "game/select/catalogue.hpp"

/// What can be done with a listing.
namespace echoes::game {

struct ReplayLink {
  /// Of its widget.
  std::string_view name;
  Message label;
  /// With no verb.
  Message title;
  storage::KeptReplay kept;
};

/// Those that are kept of its level.
[[nodiscard]] std::vector<ReplayLink> replaysOf(const Listing& listing);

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

/// The same for a listing that leads on to no other.
[[nodiscard]] std::vector<LevelAction> actionsFor(const Context& context, const Listing& listing);
/// Asks which of them to do.
[[nodiscard]] ui::Dialog dialogOfActions(std::string title, const std::vector<LevelAction>& actions,
                                         const std::function<void(Request)>& go,
                                         const std::function<void()>& back);

}  // namespace echoes::game
