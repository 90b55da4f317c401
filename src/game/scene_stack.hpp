#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "game/context.hpp"
#include "game/scene.hpp"
#include "platform/pacing.hpp"

namespace echoes::game {

/// The state machine of scenes: a stack of them, of which the top one runs, and the curtain between them.
class SceneStack {
 public:
  /// Both must outlive it. `controls` are those of the context.
  SceneStack(Context& context, platform::Controls& controls, Request first);

  void handle(const Input& input);
  /// Runs the top scene's steps for this much real time.
  void advance(platform::Duration elapsed);
  /// A sixtieth of a second of real time, whatever the scene's own pace.
  void tick();
  void prepareFrame();
  void draw(gfx::Canvas& canvas);

  /// Goes to a scene, behind a curtain if it is no overlay, unless one is already on its way.
  void open(Request request);
  /// Whether such a request opened a scene that is still open, perhaps beneath others.
  template <typename To>
  [[nodiscard]] bool has() const {
    return std::ranges::any_of(stack_,
                               [](const Open& each) { return std::holds_alternative<To>(each.request); });
  }
  /// As `Scene::takeFile`.
  bool offerFile(const storage::NamedFile& file, const storage::Path& path);
  /// Quits, unless a scene has something to ask first.
  void askToClose();
  /// As `Scene::safeguard`, for each that is open.
  void safeguard();
  /// Destroys the scenes from the top down. Each hands over what it has not stored. No frame may follow.
  void closeAll();

  [[nodiscard]] bool finished() const { return finished_; }
  /// A scene is on its way, so `open` would do nothing.
  [[nodiscard]] bool leaving() const { return pending_ || finished_; }
  /// The curtain is moving.
  [[nodiscard]] bool changing() const { return pending_ || curtain_ > 0; }
  /// What opened the top scene.
  [[nodiscard]] const Request& showing() const { return stack_.back().request; }
  [[nodiscard]] const ui::Form* form() const { return top().form(); }
  [[nodiscard]] platform::Size canvasSize() const { return base().canvasSize(); }
  /// A level is in sight, perhaps beneath a menu.
  [[nodiscard]] bool showsLevel() const { return base().levelUse() != LevelUse::None; }
  [[nodiscard]] bool playsLevel() const { return top().levelUse() == LevelUse::Played; }

 private:
  struct Open {
    Request request;
    std::unique_ptr<Scene> scene;
    /// As it was when another scene opened over it.
    storage::PackLook look;
  };

  void followRequests();
  void carryOut(Request request);
  void resetMachine();
  [[nodiscard]] Scene& top() const { return *stack_.back().scene; }
  /// The topmost scene that is no overlay.
  [[nodiscard]] Scene& base() const;

  Context& context_;
  platform::Controls& controls_;
  std::vector<Open> stack_;
  platform::Pacer pacer_;
  /// It waits for the curtain to close.
  std::optional<Request> pending_;
  /// An interruption that came while the curtain closed, kept for the scene behind it.
  std::optional<Input> missed_;
  /// The steps for which the curtain has been closing or, with nothing pending, those left of its opening.
  int curtain_ = 0;
  bool finished_ = false;
};

}  // namespace echoes::game
