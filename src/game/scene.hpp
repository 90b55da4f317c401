#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "game/context.hpp"
#include "game/scene_request.hpp"

namespace echoes::game {

/// What a scene does with a level. One that is played has touch controls beside it.
enum class LevelUse : std::uint8_t { None, Watched, Played };

/// One screen of the game. Each frame it is given the inputs, then some steps, and is then drawn. It asks
/// for the next scene by value, and knows no other.
class Scene {
 public:
  Scene() = default;
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  virtual ~Scene() = default;

  virtual void handle(const Input& input) = 0;
  /// A sixtieth of a second of the scene's time passes.
  virtual void step(const platform::StepInput& input) = 0;
  /// `fraction` is how far time has run from the last step but one towards the last, 0..1.
  virtual void draw(gfx::Canvas& canvas, float fraction) const = 0;

  /// Once for each frame, after its steps and before it is drawn.
  virtual void prepareFrame() {}
  /// The widgets that take its input now, if it has any.
  [[nodiscard]] virtual const ui::Form* form() const { return nullptr; }
  /// Takes the place of `step` while the scene is only seen: under an overlay, or as the curtain closes.
  virtual void idle() {}
  /// The scene that was opened over this one has gone back.
  virtual void resume(const Reply& /*reply*/) {}
  /// A file has been dropped or picked while it is on top. If false, the game offers the file as usual. A
  /// browser gives no path.
  virtual bool takeFile(const storage::NamedFile& /*file*/, const storage::Path& /*path*/) { return false; }
  /// The window is being closed. A scene with unsaved work says no, asks the player, and may then `Quit`.
  [[nodiscard]] virtual bool agreesToClose() { return true; }
  /// The game may end with no other warning, or may go on. A scene posts any work that only it holds.
  virtual void safeguard() {}
  /// What the window is named after. With none, it keeps the name of the scene beneath.
  [[nodiscard]] virtual std::string title() const { return {}; }
  /// The pace of its steps, in percent.
  [[nodiscard]] virtual int speed() const { return 100; }
  /// Asked each frame, and empty for the game's own size. An overlay is drawn on the canvas of the scene
  /// beneath it.
  [[nodiscard]] virtual platform::Size canvasSize() const { return {}; }
  [[nodiscard]] virtual LevelUse levelUse() const { return LevelUse::None; }

  [[nodiscard]] std::optional<Request> takeRequest() { return std::exchange(request_, std::nullopt); }

 protected:
  /// It takes effect once the current call returns.
  void go(Request request) { request_ = std::move(request); }
  /// For a widget to call.
  [[nodiscard]] std::function<void()> goingTo(Request request) {
    return [this, to = std::move(request)] { go(to); };
  }

 private:
  std::optional<Request> request_;
};

/// The scene that a request asks for. Each is defined with its scene, so that no scene sees another.
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToTitle& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToMap& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToLevelSelect& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToActCard& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToPackStory& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToPackOffer& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToPackActions& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToLastClimb& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToEnding& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToCredits& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToOptions& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToReplay& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToShareCode& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToFiles& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToFileActions& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToReplayCard& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToRestore& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToTryOut& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToPlay& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToPause& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const ToLevelClear& request);
[[nodiscard]] std::unique_ptr<Scene> openScene(Context& context, const Quit& request);
[[nodiscard]] inline std::unique_ptr<Scene> openScene(Context& context, const ToEditor& request) {
  return context.makeEditor(context, request);
}

}  // namespace echoes::game
