#include "game/touch/stage.hpp"

#include <array>
#include <span>

#include "gfx/hud/time_panel.hpp"

namespace echoes::game {
namespace {

using gfx::Rect;
using platform::Action;
using ButtonKind = TouchButton::Kind;

constexpr int kHudHeight = Stage::kHudHeight;
/// Two lines of a caption.
constexpr int kCaptionHeight = 29;
/// Between the controls and the screen's edge, and between them and the picture.
constexpr int kControlMargin = 3;
constexpr std::array<int, content::TouchSettings::kLargestSize> kPercentOfSize{80, 100, 125};

/// Those for the thumb that steers, and those for the thumb that jumps.
constexpr std::array kSteeringSide{Action::Pause, Action::Respawn, Action::Hint};
constexpr std::array kJumpingSide{Action::Look, Action::Rewind, Action::FastForward};

/// In pixels.
struct ControlSizes {
  /// The height of a small button, and its width, which has room for its word.
  int small = 0;
  int smallWidth = 0;
  /// The width of an arrow. The other large buttons go by it.
  int thumb = 0;

  [[nodiscard]] int arrowHeight() const { return thumb * 6 / 5; }
  [[nodiscard]] int arrowsHeight() const { return arrowHeight() + 2 * small; }
  [[nodiscard]] int jump() const { return thumb * 13 / 10; }
  [[nodiscard]] int cast() const { return thumb * 21 / 20; }
};

/// The buttons, and the room that they leave.
struct Arrangement {
  Rect room;
  std::vector<TouchButton> buttons;

  void addSmall(Action action, Rect box) {
    const bool held = std::ranges::find(kJumpingSide, action) != kJumpingSide.end();
    buttons.push_back({action, held ? ButtonKind::Held : ButtonKind::Tapped, box});
  }
  /// Side by side, sharing the width of `line`.
  void addSmall(std::span<const Action> actions, Rect line) {
    Rect box{line.x, line.y, line.width / static_cast<int>(actions.size()), line.height};
    for (const Action action : actions) {
      addSmall(action, box);
      box.x += box.width;
    }
  }
  /// Left and right, between up and down.
  void addArrows(gfx::Pixel bottomLeft, int width, ControlSizes sizes) {
    const Rect down{bottomLeft.x, bottomLeft.y - sizes.small, width / 2 * 2, sizes.small};
    const Rect left{down.x, down.y - sizes.arrowHeight(), width / 2, sizes.arrowHeight()};
    buttons.push_back({Action::Left, ButtonKind::Arrow, left});
    buttons.push_back({Action::Right, ButtonKind::Arrow, left.movedBy({left.width, 0})});
    buttons.push_back({Action::Down, ButtonKind::Arrow, down});
    buttons.push_back({Action::Jump, ButtonKind::Arrow, down.movedBy({0, -left.height - down.height})});
  }
  void addRound(Action action, gfx::Pixel bottomRight, int side) {
    buttons.push_back({action, ButtonKind::Round, {bottomRight.x - side, bottomRight.y - side, side, side}});
  }
};

int pictureWidthIn(Rect room) {
  return std::max(1, std::min(room.width, room.height * gfx::kScreen.width / gfx::kScreen.height));
}

int pictureHeightAt(int width) {
  return (width * gfx::kScreen.height + gfx::kScreen.width / 2) / gfx::kScreen.width;
}

/// A column down each side.
Arrangement atTheSides(Rect screen, ControlSizes sizes) {
  const Rect area = screen.grownBy(-kControlMargin);
  const auto spare = [&] {
    return area.height -
           std::max(sizes.arrowsHeight() + sizes.small, sizes.jump() + sizes.cast() + 2 * sizes.small);
  };
  while (spare() < 0 && sizes.thumb > sizes.small) --sizes.thumb;
  const int left = 2 * std::max(sizes.thumb, sizes.smallWidth);
  const int right = std::max(2 * sizes.smallWidth, sizes.jump() + sizes.cast() / 3);
  // A thumb cannot fold itself into the very corner.
  const int foot = area.bottom() - std::clamp(spare() / 3, 0, sizes.small / 2);
  const int castFoot = foot - sizes.jump();
  const int rightEdge = area.right() - right;

  Arrangement sides{{area.x + left + kControlMargin, screen.y, area.width - left - right - 2 * kControlMargin,
                     screen.height}};
  sides.addRound(Action::Jump, {area.right(), foot}, sizes.jump());
  sides.addRound(Action::Cast, {rightEdge + sizes.cast(), castFoot}, sizes.cast());
  sides.addArrows({area.x, foot}, left, sizes);
  sides.addSmall(std::array{Action::Pause, Action::Respawn}, {area.x, area.y, left, sizes.small});
  sides.addSmall(std::array{Action::Hint, Action::Look}, {rightEdge, area.y, right, sizes.small});
  sides.addSmall(std::array{Action::Rewind, Action::FastForward},
                 {rightEdge, std::max(area.y + sizes.small, castFoot - sizes.cast() - sizes.small * 4 / 3),
                  right, sizes.small});
  return sides;
}

/// A band along the foot. The small buttons are in a line above the large ones or, on a wide screen, between.
Arrangement alongTheFoot(Rect screen, ControlSizes sizes) {
  const bool upright = screen.height > screen.width;
  const Rect area = screen.grownBy(-kControlMargin);
  const auto spareWidth = [&] { return area.width - 2 * sizes.thumb - sizes.jump() - sizes.cast(); };
  const auto spareHeight = [&] {
    return area.height - sizes.arrowsHeight() - sizes.small - kHudHeight - pictureHeightAt(screen.width) -
           2 * kCaptionHeight;
  };
  while ((spareWidth() < sizes.small / 3 || (upright && spareHeight() < 0)) && sizes.thumb > sizes.small)
    --sizes.thumb;
  const int inset = std::clamp(spareWidth() / 6, 0, sizes.small / 3);
  const int foot = area.bottom() - (upright ? std::clamp(spareHeight() / 4, 0, sizes.small) : 0);
  const int left = area.x + inset;
  const int right = area.right() - inset;
  int top = foot - sizes.arrowsHeight();

  Arrangement band;
  const int jumpFoot = top + (sizes.arrowsHeight() + sizes.jump()) / 2;
  band.addRound(Action::Jump, {right, jumpFoot}, sizes.jump());
  band.addRound(Action::Cast, {right - sizes.jump(), std::min(foot, jumpFoot + sizes.cast() / 3)},
                sizes.cast());
  band.addArrows({left, foot}, 2 * sizes.thumb, sizes);
  if (upright) {
    top -= sizes.small;
    const int width = std::min(area.width / 2, 4 * sizes.smallWidth);
    band.addSmall(kSteeringSide, {area.x, top, width, sizes.small});
    band.addSmall(kJumpingSide, {area.right() - width, top, width, sizes.small});
  } else {
    const int gap = sizes.small / 2;
    const int height = sizes.arrowsHeight() / 3;
    Rect near{left + 2 * sizes.thumb + gap, top, sizes.smallWidth, height};
    Rect far{right - sizes.jump() - sizes.cast() - gap - near.width, top, near.width, height};
    for (std::size_t index = 0; index < kSteeringSide.size(); ++index, near.y += height, far.y += height) {
      band.addSmall(kSteeringSide.at(index), near);
      band.addSmall(kJumpingSide.at(index), far);
    }
  }
  band.room = {screen.x, screen.y, screen.width, top - kControlMargin - screen.y};
  return band;
}

/// The two thumbs change places, but what goes back stays to the left of what goes on.
void swapHands(Arrangement& arrangement, Rect screen) {
  const auto mirror = [&](Rect& box) { box.x = screen.x + screen.right() - box.right(); };
  const auto boxOf = [&](Action action) -> Rect& {
    return std::ranges::find(arrangement.buttons, action, &TouchButton::action)->box;
  };
  mirror(arrangement.room);
  for (TouchButton& button : arrangement.buttons) mirror(button.box);
  std::swap(boxOf(Action::Left).x, boxOf(Action::Right).x);
  std::swap(boxOf(Action::Rewind).x, boxOf(Action::FastForward).x);
}

}  // namespace

Stage stageIn(Rect room) {
  const int width = pictureWidthIn(room);
  const int height = pictureHeightAt(width);
  const int spare = room.height - height;
  // A caption hides more of a level than the HUD does, so it is the first to leave the picture.
  const int beyondBoth = spare - kHudHeight - kCaptionHeight;
  int above = spare >= kCaptionHeight / 2 ? std::max(0, spare - kCaptionHeight) / 2 : spare / 2;
  // The echoes' timelines leave it too, as far as there is room.
  const int panel = std::clamp(kHudHeight + beyondBoth, kHudHeight, gfx::kTimePanel.height);
  if (beyondBoth >= 0) above = panel + (spare - panel - kCaptionHeight) * 2 / 5;

  Stage stage{room, {room.x + (room.width - width) / 2, room.y + above, width, height}};
  stage.hudTop = stage.picture.y - (beyondBoth >= 0 ? panel : 0);
  stage.signTop = stage.hudTop + 4;
  return stage;
}

Stage stageWithControls(Rect screen, int leastTarget, content::TouchSettings settings) {
  // What an icon over a word of six letters needs.
  constexpr Rect kLeastSmall{0, 0, 36, 28};
  const bool upright = screen.height > screen.width;
  const int small = std::max(leastTarget, kLeastSmall.height);
  const int usual = upright ? std::min(screen.width * 2 / 11, 2 * small)
                            : std::clamp(screen.width / 12, small * 9 / 8, small * 3 / 2);
  const int percent = kPercentOfSize.at(static_cast<std::size_t>(settings.size - 1));
  const ControlSizes sizes{small, std::max(small, kLeastSmall.width), std::max(small, usual * percent / 100)};

  Arrangement best = alongTheFoot(screen, sizes);
  if (!upright) {
    Arrangement sides = atTheSides(screen, sizes);
    if (pictureWidthIn(sides.room) > pictureWidthIn(best.room)) best = std::move(sides);
  }
  if (settings.leftHanded) swapHands(best, screen);
  Stage stage = stageIn(best.room);
  stage.buttons = std::move(best.buttons);
  return stage;
}

}  // namespace echoes::game
