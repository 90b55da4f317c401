#pragma once

#include <cstdint>
#include <optional>

#include "game/play/playfield.hpp"

namespace echoes::game {

/// Whether the player is looking around, and where that takes the camera: by the look key with the
/// directions, by the right stick or by a drag. While they look, the hint key zooms out to the whole map.
class LookAround {
 public:
  /// The field must outlive it.
  LookAround(Context& context, Playfield& field);

  void handle(const Input& input);
  /// True while they look.
  bool step(const platform::StepInput& input);
  /// Lets go of all but the look key.
  void release();

  /// A finger has tapped the look control, so the look lasts until it does so again.
  [[nodiscard]] bool latched() const { return latched_; }
  [[nodiscard]] bool wholeMap() const { return wholeMap_; }

 private:
  /// A finger on the picture.
  struct Drag {
    gfx::Pixel from;
    gfx::Pixel to;
    /// It has moved further than a resting finger does.
    bool pulls = false;
  };

  void followFinger(const Input& input);
  void followLatch(const platform::StepInput& input);

  Context* context_;
  Playfield* field_;
  /// The sticks that are pushed, which are no actions.
  base::FlagSet<platform::PadButton, std::uint32_t> lookButtons_;
  std::optional<Drag> drag_;
  gfx::Pixel lookOffset_;
  /// The steps left in which letting go of the look key counts as a tap.
  int tapLeft_ = 0;
  bool latched_ = false;
  bool looking_ = false;
  bool wholeMap_ = false;
};

}  // namespace echoes::game
