#pragma once

#include "content/script/script_player.hpp"
#include "game/play/playfield.hpp"
#include "game/play/status_overlays.hpp"

namespace echoes::game {

/// A script that plays on a field while the player watches, with its keys on screen.
class Demonstration {
 public:
  /// From the level's start. The field must outlive it.
  Demonstration(Playfield& field, content::Script script);
  /// Plays on unseen from `from`, as far as the room, and then shows only that. If the room needs the ember,
  /// it stops soon after that is taken.
  Demonstration(Playfield& field, content::Script script, const world::World& from,
                const content::Room& room);
  Demonstration(const Demonstration&) = delete;
  Demonstration& operator=(const Demonstration&) = delete;

  /// Puts its first world on the field.
  void begin();
  /// False once it has played, and has rested on its end for a moment.
  bool step(bool hurry);
  /// For `Scene::speed`.
  [[nodiscard]] int speed() const { return hurried_ ? 300 : 100; }
  /// `sign` says what is going on and how to stop it. Touch controls light up in place of the keys.
  void draw(gfx::Canvas& canvas, const Context& context, std::string_view sign) const;

 private:
  Playfield* field_;
  content::Script script_;
  content::ScriptPlayer player_;
  KeyDisplay keys_;
  /// The steps that are still to be shown once the ember is taken.
  std::optional<int> afterEmber_;
  int age_ = 0;
  int rested_ = 0;
  bool hurried_ = false;
};

}  // namespace echoes::game
