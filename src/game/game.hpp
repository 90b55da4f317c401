#pragma once

#include <exception>
#include <set>

#include "content/level/campaign.hpp"
#include "game/files/arrivals.hpp"
#include "game/scene_stack.hpp"
#include "game/touch/double_tap_guard.hpp"
#include "game/touch/touch_controls.hpp"

namespace echoes::game {

/// What a game starts from.
struct GameSetup {
  Request first = ToTitle{};
  Listeners listeners;
  content::Pack campaign = content::loadCampaign();
  /// A tag that takes the place of the setting, until the player changes that.
  std::optional<std::string> language;
};

/// The whole game. It has no loop of its own: whoever holds it calls `frame`, be that a desktop's loop, a
/// browser or a test.
class Game {
 public:
  /// The machine and the stores must outlive it.
  Game(platform::Machine& machine, storage::Stores& stores, GameSetup launch, EditorFactory makeEditor);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game() { close(); }

  /// Takes the machine's events and time, runs the steps that are due, and draws. Returns the time that
  /// passed.
  platform::Duration frame();
  /// The two halves of `frame`.
  platform::Duration update();
  void draw();

  /// For a page that is being hidden or closed, and may get no more frames: takes the last events, and sends
  /// all on its way to storage. False if some write is failing.
  [[nodiscard]] bool storeNow();
  /// Closes the scenes, stores all, and warns if it cannot. It leaves the display alone. No frame may follow.
  void close() noexcept;

  /// The player has quit, or the game has been told to.
  [[nodiscard]] bool finished() const { return sceneStack_.finished(); }
  [[nodiscard]] const SceneStack& sceneStack() const { return sceneStack_; }
  [[nodiscard]] Context& context() { return context_; }
  [[nodiscard]] gfx::Canvas& canvas() { return *canvas_; }
  /// Where the canvas is in the window.
  [[nodiscard]] const platform::Viewport& viewport() const { return viewport_; }
  /// Those that are on the screen now, in the canvas's pixels.
  [[nodiscard]] std::span<const TouchButton> touchButtons() const { return touch_.fingers.buttons(); }

 private:
  [[nodiscard]] Request prepare(Request first, const std::optional<std::string>& language);
  [[nodiscard]] Listeners withFaultsDeferred(Listeners listeners);
  void receive(const platform::Event& event);
  void handle(const platform::Event& event);
  void handleAll(const std::vector<platform::Event>& events);
  void follow(platform::WindowEvent change);
  void measureScreen();
  void setStage();
  void applySettings();
  void chooseLanguage(const std::string& tag);
  void followLanguage();
  void warnOnce(std::vector<std::string> warnings);
  void loadOverrides();
  void useLook(const storage::PackLook& look);
  void tellNotices();

  platform::Machine& machine_;
  storage::SettingsStore& settings_;
  storage::Notices& notices_;
  storage::AssetStore& assets_;
  storage::LanguageStore& languages_;
  std::optional<base::UseCatalog> useLanguages_;
  content::Pack campaign_;
  content::Roads roads_;
  platform::Viewport viewport_;
  TouchControls touch_;
  DoubleTapGuard doubleTaps_;
  std::unique_ptr<gfx::Canvas> canvas_;
  storage::PackLook look_;
  /// Of art, sound and translations. A change of look reads the player's own again, and must not repeat
  /// these.
  std::set<std::string> warnedOf_;
  gfx::Art art_;
  sound::Mixer mixer_;
  platform::Controls controls_;
  ui::Toasts toasts_;
  ui::Host host_;
  /// What the step listener threw, until the frame's steps are over.
  std::exception_ptr listenerFault_;
  platform::Transfers transfers_;
  Errands errands_;
  Context context_;
  std::optional<content::Settings> applied_;
  SceneStack sceneStack_;
  Arrivals arrivals_{context_, sceneStack_};
  platform::Pacer realTime_;
  platform::Duration lastFrame_;
  /// The first curtain has not yet opened. A new window may be hidden and shown again as it is set up,
  /// which must not pause the game.
  bool starting_ = true;
  bool closed_ = false;
};

}  // namespace echoes::game
