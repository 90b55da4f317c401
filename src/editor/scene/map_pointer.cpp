#include "editor/scene/map_pointer.hpp"

#include <algorithm>
#include <array>

#include "editor/scene/actions.hpp"
#include "editor/scene/map_pane.hpp"
#include "editor/ui/widget.hpp"

namespace echoes::editor {
namespace {

using gfx::Pixel;
using gfx::Rect;
using platform::MouseButton;

constexpr std::array kAllSides{Side::Left, Side::Right, Side::Top, Side::Bottom};

}  // namespace

void MapPointer::press(const platform::PointerButtonEvent& click, bool pans) {
  if (drag_) return;
  at_ = {click.at.x, click.at.y};
  MapTools& bench = desk_->bench;
  const world::Cell cell = desk_->camera.cellAt(at_);
  const bool left = click.button == MouseButton::Left;
  if (pans || click.button == MouseButton::Middle) {
    drag_ = Drag{click.button, true};
  } else if (desk_->placingPlayer) {
    desk_->placingPlayer = false;
    if (left && bench.grid().contains(cell)) tryOut(*desk_, cell);
  } else if (left && handleAt(at_)) {
    drag_ = Drag{click.button, false, handleAt(at_), cell};
  } else if (left && click.modifiers.has(platform::Modifier::Alt)) {
    if (bench.grid().contains(cell)) bench.take(bench.grid().at(cell));
  } else {
    drag_ = Drag{click.button, left && bench.tool() == Tool::Hand};
    bench.press(cell, !left);
    if (!bench.busy() || (left && bench.tool() == Tool::Select)) return;
    desk_->context.mixer.play(left && bench.tool() != Tool::Eraser ? sound::Effect::EditorPaint
                                                                   : sound::Effect::EditorErase);
  }
}

void MapPointer::move(Pixel to) {
  const Pixel from = std::exchange(at_, to);
  if (!drag_ || drag_->side) return;
  if (drag_->pans) {
    desk_->camera.pan(to - from);
  } else {
    desk_->bench.drag(desk_->camera.cellAt(to));
  }
}

void MapPointer::release(MouseButton button) {
  if (drag_ && drag_->button == button) finish();
}

void MapPointer::finish() {
  if (!drag_) return;
  const int tiles = drag_->side ? tilesPulled() : 0;
  const std::optional<Side> side = std::exchange(drag_, std::nullopt)->side;
  if (side) resizeMap(*desk_, *side, tiles);
  desk_->bench.release();
}

void MapPointer::cancel() {
  drag_.reset();
  desk_->bench.cancel();
}

void MapPointer::step() {
  const Rect pane = desk_->camera.pane();
  const bool allInView = desk_->camera.inView() == Area::of(desk_->bench.grid());
  if (!drag_ || drag_->pans || allInView) return;
  const auto pull = [](int at, int first, int last) {
    return std::clamp(std::clamp(at, first, last) - at, -8, 8);
  };
  desk_->camera.pan({pull(at_.x, pane.x + 4, pane.right()), pull(at_.y, pane.y, pane.bottom())});
  move(at_);
}

int MapPointer::tilesPulled() const {
  const world::Cell moved = minus(desk_->camera.cellAt(at_), drag_->from);
  const std::array outward{-moved.column, moved.column, -moved.row, moved.row};
  return outward[static_cast<std::size_t>(*drag_->side)];
}

Rect MapPointer::handleOf(Side side) const {
  constexpr int kLong = 34;
  constexpr int kThick = 7;
  constexpr int kClear = 4;
  const Rect map = desk_->camera.place(Area::of(desk_->bench.grid()));
  const Rect seen = map.clippedTo(desk_->camera.pane());
  if (side == Side::Left || side == Side::Right) {
    return {side == Side::Left ? map.x - kClear - kThick : map.right() + kClear,
            seen.y + (seen.height - kLong) / 2, kThick, kLong};
  }
  return {seen.x + (seen.width - kLong) / 2,
          side == Side::Top ? map.y - kClear - kThick : map.bottom() + kClear, kLong, kThick};
}

std::optional<Side> MapPointer::handleAt(Pixel at) const {
  const auto* found =
      std::ranges::find_if(kAllSides, [&](Side side) { return handleOf(side).grownBy(3).contains(at); });
  return found == kAllSides.end() || !desk_->camera.pane().contains(at) ? std::nullopt
                                                                        : std::optional(*found);
}

void MapPointer::drawHandles(gfx::Canvas& canvas) const {
  if (drag_ && drag_->side) {
    drawMarquee(canvas, *desk_, withSideMoved(desk_->bench.grid(), *drag_->side, tilesPulled()));
    return;
  }
  for (const Side side : kAllSides) {
    const Rect handle = handleOf(side);
    const gfx::Colour colour = handleAt(at_) == side ? game::kChosenColour : gfx::palette::kBronze[2];
    game::drawPlaque(canvas, handle, colour);
    canvas.fill(handle.grownBy(-3), colour);
  }
}

}  // namespace echoes::editor
