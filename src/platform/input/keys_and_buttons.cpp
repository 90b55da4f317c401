#include "platform/input/keys_and_buttons.hpp"

#include <SDL_keyboard.h>

#include <algorithm>
#include <array>

#include "base/translation.hpp"

namespace echoes::platform {
namespace {

constexpr bool sameKey(Scancode ours, SDL_Scancode theirs) { return static_cast<int>(ours) == theirs; }
static_assert(sameKey(Scancode::Backslash, SDL_SCANCODE_BACKSLASH) &&
              sameKey(Scancode::F12, SDL_SCANCODE_F12) && sameKey(Scancode::Up, SDL_SCANCODE_UP) &&
              sameKey(Scancode::RightSystem, SDL_SCANCODE_RGUI));

struct ButtonWords {
  std::string_view name;
  /// In the order of `PadMake`.
  std::array<Message, 3> labels;
};

constexpr ButtonWords onEveryMake(std::string_view name, Message label) {
  return {name, {label, label, label}};
}

constexpr auto kButtonWords = std::to_array<ButtonWords>({
    {"south", {msg("pad", "A"), msg("pad", "Cross"), msg("pad", "B")}},
    {"east", {msg("pad", "B"), msg("pad", "Circle"), msg("pad", "A")}},
    {"west", {msg("pad", "X"), msg("pad", "Square"), msg("pad", "Y")}},
    {"north", {msg("pad", "Y"), msg("pad", "Triangle"), msg("pad", "X")}},
    {"select", {msg("pad", "View"), msg("pad", "Share"), msg("pad", "Minus")}},
    {"start", {msg("pad", "Menu"), msg("pad", "Options"), msg("pad", "Plus")}},
    {"left stick click", {msg("pad", "LS"), msg("pad", "L3"), msg("pad", "LS")}},
    {"right stick click", {msg("pad", "RS"), msg("pad", "R3"), msg("pad", "RS")}},
    {"left shoulder", {msg("pad", "LB"), msg("pad", "L1"), msg("pad", "L")}},
    {"right shoulder", {msg("pad", "RB"), msg("pad", "R1"), msg("pad", "R")}},
    onEveryMake("up", msg("pad", "Up")),
    onEveryMake("down", msg("pad", "Down")),
    onEveryMake("left", msg("pad", "Left")),
    onEveryMake("right", msg("pad", "Right")),
    {"left trigger", {msg("pad", "LT"), msg("pad", "L2"), msg("pad", "ZL")}},
    {"right trigger", {msg("pad", "RT"), msg("pad", "R2"), msg("pad", "ZR")}},
    onEveryMake("stick left", msg("pad", "Stick left")),
    onEveryMake("stick right", msg("pad", "Stick right")),
    onEveryMake("stick up", msg("pad", "Stick up")),
    onEveryMake("stick down", msg("pad", "Stick down")),
    onEveryMake("right stick left", msg("pad", "RS left")),
    onEveryMake("right stick right", msg("pad", "RS right")),
    onEveryMake("right stick up", msg("pad", "RS up")),
    onEveryMake("right stick down", msg("pad", "RS down")),
});
static_assert(kButtonWords.size() == static_cast<std::size_t>(PadButton::Count));

/// The keys that are known by a word. Any other shows SDL's name for it.
constexpr auto kKeyWords =
    std::to_array<std::pair<Scancode, Message>>({{Scancode::Escape, msg("key", "Esc")},
                                                 {Scancode::Enter, msg("key", "Enter")},
                                                 {Scancode::Space, msg("key", "Space")},
                                                 {Scancode::Tab, msg("key", "Tab")},
                                                 {Scancode::Backspace, msg("key", "Backspace")},
                                                 {Scancode::Delete, msg("key", "Delete")},
                                                 {Scancode::Insert, msg("key", "Insert")},
                                                 {Scancode::Home, msg("key", "Home")},
                                                 {Scancode::End, msg("key", "End")},
                                                 {Scancode::PageUp, msg("key", "PageUp")},
                                                 {Scancode::PageDown, msg("key", "PageDown")},
                                                 {Scancode::CapsLock, msg("key", "CapsLock")},
                                                 {Scancode::Left, msg("key", "Left")},
                                                 {Scancode::Right, msg("key", "Right")},
                                                 {Scancode::Up, msg("key", "Up")},
                                                 {Scancode::Down, msg("key", "Down")},
                                                 {Scancode::LeftShift, msg("key", "Left Shift")},
                                                 {Scancode::RightShift, msg("key", "Right Shift")},
                                                 {Scancode::LeftControl, msg("key", "Left Ctrl")},
                                                 {Scancode::RightControl, msg("key", "Right Ctrl")},
                                                 {Scancode::LeftAlt, msg("key", "Left Alt")},
                                                 {Scancode::RightAlt, msg("key", "Right Alt")}});

Message wordFor(Scancode key) {
  for (const auto& [each, word] : kKeyWords) {
    if (each == key) return word;
  }
  return {};
}

bool sameName(std::string_view one, std::string_view other) {
  if (one.size() == 1) return SDL_tolower(one[0]) == SDL_tolower(other.size() == 1 ? other[0] : 0);
  const auto fold = [](unsigned char letter) {
    return letter == '-' || letter == '_' ? ' ' : SDL_tolower(letter);
  };
  return std::ranges::equal(one, other, {}, fold, fold);
}

bool isVisibleAscii(SDL_Keycode symbol) { return symbol > ' ' && symbol <= '~'; }

}  // namespace

PadMake makeOfPadNamed(std::string_view name) {
  const auto holdsAny = [&](std::initializer_list<std::string_view> marks) {
    const auto lower = [](unsigned char letter) { return SDL_tolower(letter); };
    return std::ranges::any_of(
        marks, [&](std::string_view mark) { return !std::ranges::search(name, mark, {}, lower).empty(); });
  };
  // Chromium writes "Vendor: 054c", Firefox begins with "054c-" or "54c-", and Safari gives only the name.
  const auto isFrom = [&](const std::string& vendor) {
    return holdsAny({"vendor: 0" + vendor}) || name.starts_with("0" + vendor + "-") ||
           name.starts_with(vendor + "-");
  };
  if (isFrom("54c") || holdsAny({"dualshock", "dualsense", "playstation"})) return PadMake::PlayStation;
  if (isFrom("57e") || holdsAny({"nintendo", "joy-con"}) || name.starts_with("Pro Controller"))
    return PadMake::Nintendo;
  return PadMake::Xbox;
}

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
    if (sameName(nameOf(key), name) || sameName(wordFor(key).english(), name)) return key;
  }
  return std::nullopt;
}

std::optional<PadButton> buttonNamed(std::string_view name) {
  for (std::size_t index = 0; index < kButtonWords.size(); ++index) {
    if (sameName(kButtonWords[index].name, name)) return static_cast<PadButton>(index);
  }
  return std::nullopt;
}

std::string labelOf(PadButton button, PadMake make) {
  return tr(kButtonWords.at(static_cast<std::size_t>(button)).labels.at(static_cast<std::size_t>(make)));
}

std::string plainLabelOf(Scancode key) {
  return wordFor(key) == Message() ? std::string(nameOf(key)) : tr(wordFor(key));
}

std::string labelOnLayout(Scancode key, std::int32_t symbol) {
  // A keyboard for another script has the US letters on its keys too, and the game's font is Latin.
  constexpr SDL_Keycode kFirstAccented = 0xa1;
  constexpr SDL_Keycode kLastAccented = 0xff;
  const bool latin = isVisibleAscii(symbol) || (symbol >= kFirstAccented && symbol <= kLastAccented);
  return latin ? SDL_GetKeyName(symbol) : plainLabelOf(key);
}

char shortcutOnLayout(Scancode key, std::int32_t symbol) {
  if (isVisibleAscii(symbol)) return static_cast<char>(symbol);
  return nameOf(key).size() == 1 ? static_cast<char>(SDL_tolower(nameOf(key)[0])) : '\0';
}

}  // namespace echoes::platform
