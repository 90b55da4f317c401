#include "editor/map/map_controller.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace echoes::editor {
namespace {

using platform::MenuAction;
using platform::Modifier;
using platform::MouseButton;
using platform::PadButton;
using platform::Scancode;

struct Direction {
  Side side;
  Scancode key;
  MenuAction onPad;
  world::Cell offset;
};
constexpr std::array kDirections{Direction{Side::Left, Scancode::Left, MenuAction::Left, {-1, 0}},
                                 Direction{Side::Right, Scancode::Right, MenuAction::Right, {1, 0}},
                                 Direction{Side::Top, Scancode::Up, MenuAction::Up, {0, -1}},
                                 Direction{Side::Bottom, Scancode::Down, MenuAction::Down, {0, 1}}};
constexpr int kLeastMargin = 14;
constexpr int kPanPixels = 32;
constexpr int kWheelPixels = 36;

}  // namespace

int handleMargin(const ui::Metrics& metrics) { return std::max(kLeastMargin, metrics.leastTarget); }

void MapController::frame(gfx::Rect pane, const ui::Metrics& metrics) {
  metrics_ = metrics;
  camera_.frame(pane, Area::of(tools_.grid()), handleMargin(metrics));
}

bool MapController::handle(const ui::Input& input) {
  if (input.interrupts()) letGo();
  const auto* key = input.as<platform::KeyEvent>();
  return (key ? handleKey(*key) : handlePointer(input) || handlePad(input)) || dragging();
}

bool MapController::handlePointer(const ui::Input& input) {
  if (input.pointer()) movePointer(*input.pointer());
  if (const auto* click = input.as<platform::PointerButtonEvent>()) {
    if (!click->down) release(click->button);
    if (click->down && camera_.pane().contains(pointer_)) press(click->button, click->modifiers);
  }
  const auto* wheel = input.as<platform::WheelEvent>();
  if (wheel == nullptr || !camera_.pane().contains({wheel->at.x, wheel->at.y})) return false;
  if (wheel->right != 0 || wheel->modifiers.has(Modifier::Shift)) {
    camera_.pan({(wheel->up - wheel->right) * kWheelPixels, 0});
  } else if (wheel->up != 0) {
    camera_.zoom(wheel->up, {wheel->at.x, wheel->at.y});
  }
  return true;
}

bool MapController::handleKey(const platform::KeyEvent& key) {
  if (key.key == Scancode::Space) spaceHeld_ = key.down;
  if ((key.key == Scancode::Enter || key.key == Scancode::KeypadEnter) && !key.repeat) {
    if (cursor_) key.down ? press(MouseButton::Left, {}) : release(MouseButton::Left);
    if (key.down && !dragging()) moveCursor({});
  }
  if (!key.down) return false;
  if (key.key == Scancode::Escape) return backOut() || std::exchange(cursor_, std::nullopt).has_value();
  const auto* arrow = std::ranges::find(kDirections, key.key, &Direction::key);
  if (arrow == kDirections.end() || (dragging() && !cursor_)) return false;
  if (key.modifiers.has(Modifier::Control) && !dragging()) {
    resize(arrow->side, key.modifiers.has(Modifier::Shift) ? -1 : 1);
  } else if (cursor_) {
    moveCursor(arrow->offset);
  } else if (tools_.selection()) {
    tools_.nudge(arrow->offset);
  } else {
    camera_.pan({-arrow->offset.column * kPanPixels, -arrow->offset.row * kPanPixels});
  }
  return true;
}

bool MapController::handlePad(const ui::Input& input) {
  const auto* direction = std::ranges::find(kDirections, input.menu, &Direction::onPad);
  if (direction != kDirections.end()) moveCursor(direction->offset);
  const auto* pad = input.as<platform::PadEvent>();
  if (pad && (pad->button == PadButton::South || pad->button == PadButton::West)) {
    const MouseButton button = pad->button == PadButton::West ? MouseButton::Right : MouseButton::Left;
    if (cursor_) pad->down ? press(button, {}) : release(button);
    if (pad->down && !dragging()) moveCursor({});
  }
  return input.menu == MenuAction::Back && backOut();
}

void MapController::press(MouseButton button, platform::Modifiers modifiers) {
  if (drag_) return;
  const bool left = button == MouseButton::Left;
  if (spaceHeld_ || button == MouseButton::Middle) {
    drag_ = Drag{button, true};
  } else if (const CellChosen chosen = std::exchange(cellChosen_, nullptr)) {
    if (left && pointedAt()) chosen(cell());
  } else if (left && sidePointedAt()) {
    drag_ = Drag{button, false, sidePointedAt(), cell()};
  } else if (left && modifiers.has(Modifier::Alt)) {
    if (pointedAt()) tools_.take(tools_.grid().at(cell()));
  } else {
    drag_ = Drag{button, left && tools_.tool() == Tool::Hand};
    tools_.press(cell(), !left);
    if (!tools_.busy() || (left && tools_.tool() == Tool::Select)) return;
    const bool paints = left && tools_.tool() != Tool::Eraser;
    mixer_->play(paints ? sound::Effect::EditorPaint : sound::Effect::EditorErase);
  }
}

void MapController::release(MouseButton button) {
  if (drag_ && drag_->button == button) finishDrag();
}

void MapController::movePointer(gfx::Pixel to) {
  const gfx::Pixel from = std::exchange(pointer_, to);
  cursor_.reset();
  rested_ = 0;
  if (drag_ && drag_->pans) camera_.pan(to - from);
  tools_.drag(cell());
}

void MapController::moveCursor(world::Cell by) {
  const Area map = Area::of(tools_.grid());
  const world::Cell to = cursor_ ? plus(*cursor_, by) : pointedAtOrMiddle();
  // The cells just outside the map stand for the handles of its sides.
  cursor_ = resizedArea() ? to : map.grownBy(1).nearest(to);
  rested_ = 0;
  camera_.reveal(*cursor_);
  tools_.drag(*cursor_);
}

void MapController::finishDrag() {
  const int tiles = resizedArea() ? tilesPulled() : 0;
  const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
  if (drag && drag->side) resize(*drag->side, tiles);
  tools_.release();
}

bool MapController::backOut() {
  if (drag_) {
    cancelDrag();
    return true;
  }
  const bool held = asksForCell() || tools_.selection();
  askForCell({});
  tools_.select(std::nullopt);
  return held;
}

void MapController::cancelDrag() {
  drag_.reset();
  tools_.cancel();
}

void MapController::letGo() {
  spaceHeld_ = false;
  finishDrag();
}

void MapController::step() {
  ++rested_;
  const gfx::Rect pane = camera_.pane();
  if (!drag_ || drag_->pans || cursor_ || camera_.inView() == Area::of(tools_.grid())) return;
  const auto pull = [](int at, int first, int last) {
    return std::clamp(std::clamp(at, first, last) - at, -8, 8);
  };
  camera_.pan({pull(pointer_.x, pane.x + 4, pane.right()), pull(pointer_.y, pane.y, pane.bottom())});
  movePointer(pointer_);
}

void MapController::resize(Side side, int tiles) {
  const world::Cell corner = withSideMoved(tools_.grid(), side, tiles).corner;
  tools_.resize(side, tiles);
  camera_.recount(corner);
  if (cursor_) cursor_ = minus(*cursor_, corner);
}

void MapController::resizeTo(Area size) {
  tools_.resizeTo(size);
  cursor_.reset();
  camera_.fit();
}

std::optional<world::Cell> MapController::pointedAt() const {
  const bool inPane = cursor_ || camera_.pane().contains(pointer_);
  return inPane && tools_.grid().contains(cell()) ? std::optional(cell()) : std::nullopt;
}

std::optional<Side> MapController::sidePointedAt() const {
  for (const Direction& direction : kDirections) {
    const bool pointed =
        cursor_ ? minus(*cursor_, Area::of(tools_.grid()).nearest(*cursor_)) == direction.offset
                : camera_.pane().contains(pointer_) && reachOf(direction.side).contains(pointer_);
    if (pointed) return direction.side;
  }
  return std::nullopt;
}

gfx::Rect MapController::handleOf(Side side) const {
  constexpr int kLong = 34;
  constexpr int kThick = 7;
  constexpr int kClear = 4;
  const gfx::Rect map = camera_.place(Area::of(tools_.grid()));
  const gfx::Rect seen = map.clippedTo(camera_.pane());
  if (side == Side::Left || side == Side::Right) {
    return {side == Side::Left ? map.x - kClear - kThick : map.right() + kClear,
            seen.y + (seen.height - kLong) / 2, kThick, kLong};
  }
  return {seen.x + (seen.width - kLong) / 2,
          side == Side::Top ? map.y - kClear - kThick : map.bottom() + kClear, kLong, kThick};
}

gfx::Rect MapController::reachOf(Side side) const {
  const gfx::Rect map = camera_.place(Area::of(tools_.grid()));
  const int margin = handleMargin(metrics_);
  const gfx::Rect around = handleOf(side).grownBy(margin / 2);
  if (side == Side::Left || side == Side::Right) {
    return {side == Side::Left ? map.x - margin : map.right(), around.y, margin, around.height};
  }
  return {around.x, side == Side::Top ? map.y - margin : map.bottom(), around.width, margin};
}

std::optional<Area> MapController::resizedArea() const {
  if (!drag_ || !drag_->side) return std::nullopt;
  return withSideMoved(tools_.grid(), *drag_->side, tilesPulled());
}

int MapController::tilesPulled() const {
  const world::Cell moved = minus(cell(), drag_->from);
  const world::Cell outward = std::ranges::find(kDirections, *drag_->side, &Direction::side)->offset;
  return moved.column * outward.column + moved.row * outward.row;
}

}  // namespace echoes::editor
