#pragma once

#include <deque>

#include "game/scene_stack.hpp"

namespace echoes::game {

/// Links and files from outside, whenever they come. Each is offered over whatever the player is doing, and
/// changes nothing until they answer.
class Arrivals {
 public:
  /// Both must outlive it.
  Arrivals(Context& context, SceneStack& scenes) : context_(context), scenes_(scenes) {}

  /// False if the event is for the scenes.
  bool take(const platform::Event& event);
  /// Offers the next, if its turn has come. Call once a frame.
  void update();

 private:
  [[nodiscard]] bool isTurnOf(const platform::Event& event) const;
  [[nodiscard]] Beneath beneath() const;
  /// Nothing, and a warning, if it is of no use.
  [[nodiscard]] std::optional<Request> offerOf(const platform::Event& event) const;
  /// `path` is empty in a browser.
  [[nodiscard]] std::optional<Request> offerOf(const platform::FileEvent& file,
                                               const storage::Path& path) const;

  Context& context_;
  SceneStack& scenes_;
  std::deque<platform::Event> waiting_;
};

}  // namespace echoes::game
