#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "editor/editor_scene.hpp"
#include "game/game.hpp"
#include "support/fake_files.hpp"
#include "support/fake_machine.hpp"

namespace echoes::support {

/// The real game with no window: its files, clock and events are fakes, and a test plays it as a person
/// would. Link `echoes_harness`. It draws only when asked to look, so that long runs are quick.
class Harness {
 public:
  static constexpr std::string_view kHome = "/home";

  /// Set these up before `launch`, and read them at any time.
  testing_support::FakeFiles files;
  testing_support::FakeMachine machine;
  game::EditorFactory makeEditor = editor::makeEditorScene;
  /// The world after the last step that the player played, and every event and warning so far.
  world::World world;
  std::vector<world::Event> events;
  std::vector<std::string> warnings;

  /// Quits a running game, starts one on the same files, and waits for the curtain.
  void launch(game::Request first = game::ToTitle{}, content::Pack campaign = content::loadCampaign());
  /// As `echoes play FILE` would, with a file that holds this text.
  void launchFile(const storage::Path& path, std::string text);

  /// Each frame is a sixtieth of a second.
  void wait(int frames = 1);
  /// Waits until the curtain is still and a menu has faded in.
  void settle();

  // Each of these takes one frame.
  void send(platform::Event event);
  void press(platform::Scancode key) { send(platform::KeyEvent{key, true}); }
  void release(platform::Scancode key) { send(platform::KeyEvent{key, false}); }
  void tap(platform::Scancode key);
  void tap(platform::PadButton button);
  void click(gfx::Pixel at, platform::MouseButton button = platform::MouseButton::Left);
  void finger(platform::FingerId id, platform::FingerPhase phase, gfx::Pixel at) {
    send(platform::FingerEvent{id, phase, {at.x, at.y}});
  }

  void hold(platform::Scancode key, int frames);
  /// Presses the bound keys as the script says, a frame a step, in a level that stands at `from`.
  void perform(const content::Script& script, const world::Level& level, world::World from);

  /// The top scene's widgets, as they are now.
  [[nodiscard]] ui::Layout layout() const;
  // Each of these takes a widget's name, and throws `std::runtime_error` if there is none.
  [[nodiscard]] ui::Widget widget(std::string_view name) const;
  /// Scrolls it into view with the wheel, and gives its middle.
  gfx::Pixel reach(std::string_view name);
  void click(std::string_view name) {
    // Moving the mouse takes the widgets back from a finger's sizes, so a player aims again.
    if (layout().metrics.finger) send(platform::PointerMoveEvent{{-1, -1}});
    click(reach(name));
  }
  /// Taps it with a finger.
  void touch(std::string_view name);
  /// Taps it, once the time for a double tap is over, and settles.
  void pick(std::string_view name);
  /// Moves the mouse onto it.
  void focus(std::string_view name);
  /// Clicks it and settles.
  void choose(std::string_view name);

  /// The middle of an action's touch control. Throws `std::runtime_error` if it is not on the screen.
  [[nodiscard]] gfx::Pixel control(platform::Action action) const;

  struct DrawnText {
    std::string line;
    gfx::Rect box;
  };
  /// Every line of text in a frame, be it a widget's or not.
  [[nodiscard]] std::vector<DrawnText> texts();
  /// Whether these words are on screen, perhaps wrapped. "{jump}" and the like are filled in first.
  [[nodiscard]] bool sees(std::string_view words);
  [[nodiscard]] gfx::Image picture();
  /// Writes NAME.png, at twice the size, into the folder that `ECHOES_SHOTS` names. Without it, does nothing.
  void photograph(std::string_view name);

  /// The request that opened the top scene, or null if it is of another type.
  template <typename To>
  [[nodiscard]] const To* showing() const {
    return std::get_if<To>(&game_->sceneStack().showing());
  }
  [[nodiscard]] int count(world::EventKind kind) const;
  [[nodiscard]] game::Game& game() { return *game_; }
  [[nodiscard]] game::Context& context() { return game_->context(); }
  [[nodiscard]] const content::Progress& progress() const { return stores_->progress.now(); }
  [[nodiscard]] content::Settings& settings() { return stores_->settings.values(); }

 private:
  std::unique_ptr<storage::Stores> stores_;
  std::unique_ptr<game::Game> game_;
};

}  // namespace echoes::support
