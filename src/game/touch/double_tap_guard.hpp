#pragma once

#include <chrono>
#include <cstdlib>
#include <string>

#include "platform/input/event.hpp"
#include "platform/pacing.hpp"
#include "ui/form.hpp"

namespace echoes::game {

/// The second tap of a double tap is meant for what the first was on, not for a widget that has just taken
/// its place.
class DoubleTapGuard {
 public:
  /// Give it every finger, with the form that is open, if any. False for a landing that is to be ignored.
  [[nodiscard]] bool admits(const platform::FingerEvent& finger, const ui::Form* form,
                            platform::Duration now) {
    constexpr auto kDoubleTapTime = std::chrono::milliseconds(300);
    if (finger.phase == platform::FingerPhase::Up) lifted_ = now;
    if (finger.phase != platform::FingerPhase::Down) return true;
    const gfx::Pixel at{finger.at.x, finger.at.y};
    const ui::Layout layout = form ? form->layout() : ui::Layout{};
    std::string target = identityOf(layout.at(at));
    const bool repeats =
        lifted_ && now - *lifted_ < kDoubleTapTime &&
        2 * std::max(std::abs(at.x - at_.x), std::abs(at.y - at_.y)) < layout.metrics.leastTarget;
    if (repeats && !target.empty() && target != target_) return false;
    at_ = at;
    target_ = std::move(target);
    return true;
  }

 private:
  /// A row that asks and the row that answers may share a name.
  [[nodiscard]] static std::string identityOf(const ui::Widget* widget) {
    if (widget == nullptr) return "";
    return widget->kind == ui::Kind::Row ? widget->name + widget->label : widget->name;
  }

  gfx::Pixel at_;
  std::string target_;
  std::optional<platform::Duration> lifted_;
};

}  // namespace echoes::game
