#include "game/ui/toasts.hpp"

#include <algorithm>
#include <ranges>

#include "game/ui/panel.hpp"
#include "gfx/paint/noise.hpp"

namespace echoes::game {
namespace {

constexpr std::size_t kToastsShown = 3;
constexpr std::size_t kToastsKept = 12;
constexpr std::size_t kToastLines = 4;
constexpr int kToastWidth = 400;
constexpr int kToastFadeSteps = 12;

}  // namespace

void Toasts::add(std::string text, ToastKind tone) {
  constexpr int kStepsPerLetter = 3;
  constexpr int kLongestLife = 720;
  const int life =
      std::min((tone == ToastKind::Warning ? 240 : 100) + kStepsPerLetter * static_cast<int>(text.size()),
               kLongestLife);
  if (const auto same = std::ranges::find(toasts_, text, &Toast::text); same != toasts_.end()) {
    same->life = same->age + life;
  } else if (toasts_.size() < kToastsKept) {
    toasts_.push_back({std::move(text), tone, 0, life});
  }
}

void Toasts::dismissWarnings() {
  std::erase_if(toasts_, [](const Toast& toast) { return toast.tone == ToastKind::Warning; });
}

void Toasts::step() {
  for (Toast& toast : std::views::take(toasts_, kToastsShown)) ++toast.age;
  std::erase_if(toasts_, [](const Toast& toast) { return toast.age >= toast.life; });
}

void Toasts::draw(gfx::Canvas& canvas, const gfx::Art& art) const {
  int top = 28;
  for (const Toast& toast : std::views::take(toasts_, kToastsShown)) {
    std::vector<std::string> lines = gfx::wrapText(toast.text, kToastWidth);
    if (lines.size() > kToastLines) {
      lines.resize(kToastLines);
      lines.back() += "…";
    }
    int width = 0;
    for (const std::string& line : lines) width = std::max(width, gfx::textWidth(line));
    const int height = static_cast<int>(lines.size()) * gfx::lineHeight() + 5;
    const float shown =
        gfx::smoothstep(gfx::toFloat(std::min(toast.age, toast.life - toast.age)) / kToastFadeSteps);
    const gfx::Rect plaque{(canvas.bounds().width - width) / 2 - 7, top - gfx::roundToInt(6 * (1 - shown)),
                           width + 14, height};
    drawPlaque(canvas, plaque, toast.tone == ToastKind::Warning ? kWarningColour : gfx::palette::kBronze[2],
               shown);
    gfx::Pixel at = plaque.corner() + gfx::Pixel{7, 5};
    for (const std::string& line : lines) {
      art.font().draw(canvas, line, at, {.alpha = shown, .outlined = false});
      at.y += gfx::lineHeight();
    }
    top += gfx::roundToInt(gfx::toFloat(height + 3) * shown);
  }
}

}  // namespace echoes::game
