#include "ui/toasts.hpp"

#include <algorithm>
#include <ranges>

#include "gfx/paint/fade_timing.hpp"
#include "ui/panel.hpp"

namespace echoes::ui {
namespace {

constexpr std::size_t kToastsShown = 3;
constexpr std::size_t kToastsKept = 12;
constexpr int kToastLines = 4;
constexpr int kToastWidth = 400;
constexpr int kToastFadeSteps = 12;

}  // namespace

void Toasts::add(std::string text, ToastKind kind) {
  constexpr int kStepsPerLetter = 3;
  constexpr int kLongestLife = 720;
  // Far more than its lines show. The rest would be wrapped on every frame for nothing.
  constexpr std::size_t kMostBytes = 4000;
  text.resize(std::min(text.size(), kMostBytes));
  const int life =
      std::min((kind == ToastKind::Warning ? 240 : 100) + kStepsPerLetter * static_cast<int>(text.size()),
               kLongestLife);
  if (const auto same = std::ranges::find(toasts_, text, &Toast::text); same != toasts_.end()) {
    same->life = same->age + life;
  } else if (toasts_.size() < kToastsKept) {
    toasts_.push_back({std::move(text), kind, 0, life});
  }
}

void Toasts::dismissWarnings() {
  std::erase_if(toasts_, [](const Toast& toast) { return toast.kind == ToastKind::Warning; });
}

void Toasts::step() {
  for (Toast& toast : std::views::take(toasts_, kToastsShown)) ++toast.age;
  std::erase_if(toasts_, [](const Toast& toast) { return toast.age >= toast.life; });
}

void Toasts::draw(gfx::Canvas& canvas, const gfx::Font& font, gfx::Rect area) const {
  const int room = std::clamp(area.width - 20, 1, kToastWidth);
  int top = area.y;
  for (const Toast& toast : std::views::take(toasts_, kToastsShown)) {
    const std::string lines = wrapped(toast.text, room, kToastLines * kToastWidth / room);
    const int width = gfx::textWidth(lines);
    const int height = static_cast<int>(std::ranges::count(lines, '\n') + 1) * gfx::lineHeight() + 5;
    const float shown = gfx::fadeIn(std::min(toast.age, toast.life - toast.age), 0, kToastFadeSteps);
    const gfx::Rect plaque{area.x + (area.width - width) / 2 - 7, top - gfx::roundToInt(6 * (1 - shown)),
                           width + 14, height};
    drawPlaque(canvas, plaque, toast.kind == ToastKind::Warning ? kWarningColour : gfx::palette::kBronze[2],
               shown);
    font.draw(canvas, lines, plaque.corner() + gfx::Pixel{7, 5}, {.alpha = shown, .outlined = false});
    top += gfx::roundToInt(gfx::toFloat(height + 3) * shown);
  }
}

}  // namespace echoes::ui
