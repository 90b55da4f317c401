#include "platform/input/keyboard.hpp"

namespace echoes::platform {
namespace {

bool isVisibleAscii(SDL_Keycode symbol) { return symbol > ' ' && symbol <= '~'; }

char shortcutSymbolOf(const SDL_Keysym& key) {
  if (isVisibleAscii(key.sym)) return static_cast<char>(key.sym);
  const std::string_view name = nameOf(static_cast<Scancode>(key.scancode));
  return name.size() == 1 ? static_cast<char>(SDL_tolower(name[0])) : '\0';
}

}  // namespace

KeyEvent keyEventOf(const SDL_KeyboardEvent& event) {
  return {static_cast<Scancode>(event.keysym.scancode), event.type == SDL_KEYDOWN, event.repeat != 0,
          modifiersOf(event.keysym.mod), shortcutSymbolOf(event.keysym)};
}

Modifiers modifiersOf(unsigned sdlModifiers) {
  Modifiers modifiers;
  if ((sdlModifiers & KMOD_SHIFT) != 0) modifiers.add(Modifier::Shift);
  if ((sdlModifiers & (KMOD_CTRL | KMOD_GUI)) != 0) modifiers.add(Modifier::Control);
  if ((sdlModifiers & KMOD_ALT) != 0) modifiers.add(Modifier::Alt);
  return modifiers;
}

std::string labelOnLayout(Scancode key, SDL_Keycode symbol) {
  // A keyboard for another script has the US letters on its keys too, and the game's font is Latin.
  constexpr SDL_Keycode kFirstAccented = 0xa1;
  constexpr SDL_Keycode kLastAccented = 0xff;
  const bool latin = isVisibleAscii(symbol) || (symbol >= kFirstAccented && symbol <= kLastAccented);
  return latin ? SDL_GetKeyName(symbol) : plainLabelOf(key);
}

}  // namespace echoes::platform
