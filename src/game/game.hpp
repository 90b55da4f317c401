#pragma once

#include "content/level/campaign.hpp"
#include "game/scene_stack.hpp"

namespace echoes::game {

/// What a game starts from.
struct GameSetup {
  Request first = ToTitle{};
  Listeners listeners;
  content::Pack campaign = content::loadCampaign();
  /// What menus are laid out in.
  platform::Size screen = platform::kCanvasSize;
};

/// The whole game. It has no loop of its own: whoever holds it calls `frame`, be that a desktop's loop, a
/// browser or a test.
class Game {
 public:
  /// The machine and the stores must outlive it.
  Game(platform::Machine& machine, storage::Stores& stores, GameSetup launch, EditorFactory makeEditor);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  /// Takes the machine's events and time, runs the steps that are due, and draws. Returns the time that
  /// passed.
  platform::Duration frame();
  /// The two halves of `frame`.
  platform::Duration update();
  void draw();

  /// The player has quit.
  [[nodiscard]] bool finished() const { return sceneStack_.finished(); }
  [[nodiscard]] const SceneStack& sceneStack() const { return sceneStack_; }
  [[nodiscard]] Context& context() { return context_; }
  [[nodiscard]] gfx::Canvas& canvas() { return *canvas_; }

 private:
  [[nodiscard]] Request prepare(Request first);
  void handle(const platform::Event& event);
  void measureScreen();
  void applySettings();
  void loadOverrides();
  void tellNotices();

  platform::Machine& machine_;
  storage::ProfileStore& profile_;
  const storage::AssetStore& assets_;
  content::Pack campaign_;
  platform::Size screen_;
  std::unique_ptr<gfx::Canvas> canvas_;
  gfx::Art art_;
  sound::Mixer mixer_;
  platform::Controls controls_;
  ui::Toasts toasts_;
  ui::Host host_;
  Context context_;
  std::optional<content::Settings> applied_;
  SceneStack sceneStack_;
  platform::Pacer realTime_;
  platform::Duration lastFrame_;
  /// The first curtain has not yet opened. A new window may be hidden and shown again as it is set up,
  /// which must not pause the game.
  bool starting_ = true;
};

}  // namespace echoes::game
