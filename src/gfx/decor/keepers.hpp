#pragma once

#include <cstdint>
#include <string_view>

#include "gfx/decor/level_decor.hpp"
#include "gfx/view/world_canvas.hpp"

namespace echoes::gfx {

inline constexpr std::string_view kKeeperSlot = "keeper";
/// A scene fades in for this long before its first step, and out for as long after its last.
inline constexpr int kKeeperFadeSteps = 50;

enum class KeeperFrame : std::uint8_t { Stand, StepA, StepB, Rise, Fall, Sit };

struct KeeperFigure {
  Pixel feet;
  world::Facing facing = world::Facing::Right;
  KeeperFrame frame = KeeperFrame::Stand;
  /// 0..1. Even at 1 it is seen through.
  float alpha = 1;
};

[[nodiscard]] Slot keeperSlot();

void drawKeeper(const WorldCanvas& canvas, const KeeperFigure& keeper);
/// `time` is in steps of the view, from the scene's first step. Keepers go at half the spirit's pace.
void drawKeepers(const WorldCanvas& canvas, const KeeperScene& scene, int time);

}  // namespace echoes::gfx
