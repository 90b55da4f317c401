#include "platform/input/buttons.hpp"

#include <SDL_keyboard.h>

#include <algorithm>
#include <array>

namespace echoes::platform {
namespace {

constexpr bool sameKey(Scancode ours, SDL_Scancode theirs) { return static_cast<int>(ours) == theirs; }
static_assert(sameKey(Scancode::Backslash, SDL_SCANCODE_BACKSLASH) &&
              sameKey(Scancode::F12, SDL_SCANCODE_F12) && sameKey(Scancode::Up, SDL_SCANCODE_UP) &&
              sameKey(Scancode::RightSystem, SDL_SCANCODE_RGUI));

struct ButtonWords {
  std::string_view name;
  /// In the order of `PadMake`.
  std::array<std::string_view, 3> labels;
};

constexpr ButtonWords onEveryMake(std::string_view name, std::string_view label) {
  return {name, {label, label, label}};
}

constexpr auto kButtonWords = std::to_array<ButtonWords>({
    {"south", {"A", "Cross", "B"}},
    {"east", {"B", "Circle", "A"}},
    {"west", {"X", "Square", "Y"}},
    {"north", {"Y", "Triangle", "X"}},
    {"select", {"View", "Share", "Minus"}},
    {"start", {"Menu", "Options", "Plus"}},
    {"left stick click", {"LS", "L3", "LS"}},
    {"right stick click", {"RS", "R3", "RS"}},
    {"left shoulder", {"LB", "L1", "L"}},
    {"right shoulder", {"RB", "R1", "R"}},
    onEveryMake("up", "Up"),
    onEveryMake("down", "Down"),
    onEveryMake("left", "Left"),
    onEveryMake("right", "Right"),
    {"left trigger", {"LT", "L2", "ZL"}},
    {"right trigger", {"RT", "R2", "ZR"}},
    onEveryMake("stick left", "Stick left"),
    onEveryMake("stick right", "Stick right"),
    onEveryMake("stick up", "Stick up"),
    onEveryMake("stick down", "Stick down"),
    onEveryMake("right stick left", "RS left"),
    onEveryMake("right stick right", "RS right"),
    onEveryMake("right stick up", "RS up"),
    onEveryMake("right stick down", "RS down"),
});
static_assert(kButtonWords.size() == static_cast<std::size_t>(PadButton::Count));

bool sameName(std::string_view one, std::string_view other) {
  if (one.size() == 1) return SDL_tolower(one[0]) == SDL_tolower(other.size() == 1 ? other[0] : 0);
  const auto fold = [](unsigned char letter) {
    return letter == '-' || letter == '_' ? ' ' : SDL_tolower(letter);
  };
  return std::ranges::equal(one, other, {}, fold, fold);
}

}  // namespace

std::string_view nameOf(Scancode key) {
  if (key >= Scancode::Count || sameKey(key, SDL_SCANCODE_RETURN2)) return {};
  // SDL has no name for the key beside the left Shift of a European keyboard.
  if (sameKey(key, SDL_SCANCODE_NONUSBACKSLASH)) return "ISO Backslash";
  return SDL_GetScancodeName(static_cast<SDL_Scancode>(key));
}

std::string_view nameOf(PadButton button) { return kButtonWords.at(static_cast<std::size_t>(button)).name; }

std::optional<Scancode> keyNamed(std::string_view name) {
  if (name.empty()) return std::nullopt;
  for (int value = 0; value < static_cast<int>(Scancode::Count); ++value) {
    const auto key = static_cast<Scancode>(value);
    if (sameName(nameOf(key), name) || sameName(plainLabelOf(key), name)) return key;
  }
  return std::nullopt;
}

std::optional<PadButton> buttonNamed(std::string_view name) {
  for (std::size_t index = 0; index < kButtonWords.size(); ++index) {
    if (sameName(kButtonWords[index].name, name)) return static_cast<PadButton>(index);
  }
  return std::nullopt;
}

std::string_view labelOf(PadButton button, PadMake make) {
  return kButtonWords.at(static_cast<std::size_t>(button)).labels.at(static_cast<std::size_t>(make));
}

std::string plainLabelOf(Scancode key) {
  if (key == Scancode::Escape) return "Esc";
  if (key == Scancode::Enter) return "Enter";
  return std::string(nameOf(key));
}

}  // namespace echoes::platform
