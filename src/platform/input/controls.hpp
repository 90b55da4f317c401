#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "platform/input/bindings.hpp"
#include "platform/input/event.hpp"
#include "platform/pacing.hpp"

namespace echoes::platform {

class Machine;

/// What the player is doing during one step.
struct StepInput {
  Actions held;
  /// Those of `held` that were not held in the step before.
  Actions pressed;
};

/// Turns events into actions. It touches no device.
class Controls {
 public:
  [[nodiscard]] const Bindings& bindings() const { return bindings_; }
  void setBindings(Bindings bindings);

  /// Give it every event, whatever the scene. Losing focus or a pad releases what they held.
  void handle(const Event& event);

  /// Call once for each step. Each press reaches exactly one step, however short it was.
  [[nodiscard]] StepInput takeStep();
  /// Call when play starts or resumes, so that the press that closed a menu does not also jump.
  /// Left and right stay held.
  void dropPresses();
  /// What is down at this moment.
  [[nodiscard]] Actions held() const;
  /// Whether a key or a button for this direction is down, as for looking around.
  [[nodiscard]] bool holds(MenuAction direction) const;

  /// The action that this event is a new press of.
  [[nodiscard]] std::optional<Action> actionOf(const Event& event) const;
  /// Arrows, Enter, Space and Esc, and a pad's directions and bottom and right buttons, work whatever is
  /// bound. The bound keys work too: jump confirms and cast goes back. A held direction key repeats.
  [[nodiscard]] std::optional<MenuAction> menuActionOf(const Event& event) const;
  /// Call once a frame in a menu: a pad's held direction repeats, as a key's does.
  [[nodiscard]] std::optional<MenuAction> takeMenuRepeat(Duration elapsed);

  /// The make of pad, if the last press came from one.
  [[nodiscard]] std::optional<PadMake> padInUse() const { return padInUse_; }
  /// A finger was used last. It changes only while no finger is down, so that nothing changes size beneath
  /// one.
  [[nodiscard]] bool touching() const { return touching_; }
  /// For a phone: it is `touching` until another device is used.
  void expectFingers() { touching_ = true; }
  /// The key or button for a prompt, on the device in use: "Z", "←", "Cross".
  [[nodiscard]] std::string labelOf(Action action, const Machine& machine) const;
  [[nodiscard]] std::string labelOf(MenuAction action, const Machine& machine) const;

 private:
  [[nodiscard]] std::optional<MenuAction> menuActionOfKey(Scancode key) const;
  void handlePad(const PadEvent& pad);
  void notePointer(const Event& event);
  void queuePress(Action action);

  Bindings bindings_;
  std::set<Scancode> keysDown_;
  std::set<std::pair<PadId, PadButton>> buttonsDown_;
  Actions touchButtonsDown_;
  /// The presses that no step has seen yet.
  std::array<int, kAllActions.size()> waiting_{};
  Actions lastStep_;
  std::optional<PadMake> padInUse_;
  bool touching_ = false;
  bool fingerDown_ = false;
  std::optional<std::pair<PadId, PadButton>> repeating_;
  Duration untilRepeat_{};
};

}  // namespace echoes::platform
