#include "editor/screen_size.hpp"

#include <algorithm>
#include <cmath>

namespace echoes::editor {
namespace {

using platform::Size;

/// The least canvas for each way of laying the editor out.
constexpr Size kLeastSideways{480, 300};
constexpr Size kLeastUpright{360, 450};
/// The least window for fingers, in points. No phone's is as large.
constexpr Size kFingersSideways{960, 540};
constexpr Size kFingersUpright{720, 900};
/// Only past this does a larger window make the interface larger than it must be.
constexpr Size kRoomy{720, 405};

int timesWithin(Size whole, Size part) {
  return std::min(whole.width / part.width, whole.height / part.height);
}

/// How many times the least canvas fits, each way.
int timesLeastFits(Size size) {
  return timesWithin(size, size.height > size.width ? kLeastUpright : kLeastSideways);
}

}  // namespace

bool hasRoom(const platform::Screen& screen, bool forFingers) {
  const auto inPoints = [&](int pixels) { return static_cast<int>(std::lround(pixels / screen.density)); };
  const Size pixels = screen.safeSize();
  const Size points{inPoints(pixels.width), inPoints(pixels.height)};
  if (!forFingers) return timesLeastFits(points) > 0;
  return timesWithin(points, kFingersSideways) > 0 || timesWithin(points, kFingersUpright) > 0;
}

Size canvasSizeOn(const platform::Screen& screen) {
  const Size pixels = screen.safeSize();
  const auto legible = static_cast<int>(std::ceil(platform::kLeastPointsPerPixel * screen.density));
  const int scale = std::max({1, std::min(legible, timesLeastFits(pixels)), timesWithin(pixels, kRoomy)});
  const Size least = pixels.height > pixels.width ? kLeastUpright : kLeastSideways;
  return {std::max(least.width, pixels.width / scale), std::max(least.height, pixels.height / scale)};
}

ui::Dialog noRoomDialog(bool handheld, bool unsaved, const std::function<void()>& leave) {
  constexpr int kWidth = 280;
  std::string message = handheld
                            ? tr("The editor needs more room than this. Open it on a tablet or a computer.")
                            : tr("The editor needs more room. Make the window larger.");
  if (unsaved) message += "\n" + tr("Your work is still here.");
  return {tr("Editor"), std::move(message), kWidth, {ui::row("leave", tr("Back"), leave)}, leave};
}

}  // namespace echoes::editor
