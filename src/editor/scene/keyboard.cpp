#include "editor/scene/keyboard.hpp"

#include <array>

#include "editor/scene/actions.hpp"
#include "editor/scene/chrome.hpp"

namespace echoes::editor {
namespace {

using platform::KeyEvent;
using platform::Modifier;
using platform::Scancode;

struct Arrow {
  Scancode key;
  Side side;
  world::Cell offset;
};
constexpr std::array kArrowKeys{
    Arrow{Scancode::Left, Side::Left, {-1, 0}}, Arrow{Scancode::Right, Side::Right, {1, 0}},
    Arrow{Scancode::Up, Side::Top, {0, -1}}, Arrow{Scancode::Down, Side::Bottom, {0, 1}}};

void pressInField(Desk& desk, const KeyEvent& press) {
  const int index = desk.typing->index;
  const std::optional<Command> command = commandOf(press);
  if (press.key == Scancode::Escape) {
    desk.typing.reset();
  } else if (press.key == Scancode::Enter || press.key == Scancode::KeypadEnter) {
    finishTyping(desk);
  } else if (press.key == Scancode::Tab) {
    const std::size_t hintsBefore = desk.document.level().hints.size();
    finishTyping(desk);
    const std::size_t hints = desk.document.level().hints.size();
    // An emptied hint is gone, and the next has taken its place.
    const int onward = hints < hintsBefore ? 0 : 1;
    const int fields = Typing::kFirstHint + static_cast<int>(hints) + 1;
    beginTyping(desk, gfx::floorMod(index + (press.modifiers.has(Modifier::Shift) ? -1 : onward), fields));
  } else if (command == Command::Save || command == Command::Undo || command == Command::Help) {
    finishTyping(desk);
    perform(desk, *command);
  } else {
    desk.typing->field.press(press, desk.context.machine);
  }
}

void pressArrow(Desk& desk, const Arrow& arrow, platform::Modifiers modifiers) {
  constexpr int kPanPixels = 32;
  if (modifiers.has(Modifier::Control)) {
    resizeMap(desk, arrow.side, modifiers.has(Modifier::Shift) ? -1 : 1);
  } else if (desk.bench.selection()) {
    desk.bench.nudge(arrow.offset);
  } else {
    desk.camera.pan({-arrow.offset.column * kPanPixels, -arrow.offset.row * kPanPixels});
  }
}

void takeNextTile(Desk& desk, int direction) {
  const int tiles = static_cast<int>(world::kTileRegistry.size()) - 1;
  const int next = gfx::floorMod(static_cast<int>(desk.bench.tile()) - 1 + direction, tiles) + 1;
  desk.bench.take(world::kTileRegistry[next].tile);
}

bool repeats(Command command) {
  return command == Command::Undo || command == Command::Redo || command == Command::ZoomIn ||
         command == Command::ZoomOut;
}

}  // namespace

void pressKey(Desk& desk, const KeyEvent& press) {
  const auto* arrow = std::ranges::find(kArrowKeys, press.key, &Arrow::key);
  if (desk.typing) {
    pressInField(desk, press);
  } else if (arrow != kArrowKeys.end()) {
    pressArrow(desk, *arrow, press.modifiers);
  } else if (press.key == Scancode::Escape && (desk.placingPlayer || desk.bench.selection())) {
    desk.placingPlayer = false;
    desk.bench.select(std::nullopt);
  } else if (const std::optional<world::Tile> tile = tileOfKey(press)) {
    desk.bench.take(*tile);
  } else if (const std::optional<Command> command = commandOf(press)) {
    if (!press.repeat || repeats(*command)) perform(desk, *command);
  } else if (press.key == Scancode::LeftBracket || press.key == Scancode::RightBracket) {
    takeNextTile(desk, press.key == Scancode::LeftBracket ? -1 : 1);
  }
}

}  // namespace echoes::editor
