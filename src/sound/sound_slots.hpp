#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/theme.hpp"

namespace echoes::sound {

enum class Effect : std::uint8_t {
  Jump,
  Land,
  Footstep,
  Death,
  Respawn,
  Cast,
  CastMirrored,
  CastReversed,
  CastMirroredReversed,
  VeilCatch,
  FadeWarning,
  Fade,
  PlateDown,
  PlateUp,
  DoorOpen,
  DoorClose,
  Crack,
  Crumble,
  ShadowOn,
  ShadowOff,
  MistIn,
  MistOut,
  Blink,
  FlameLit,
  FlameRelit,
  FlameOut,
  IceMelt,
  IceFreeze,
  RiftWake,
  RiftDark,
  FadeSpent,
  Waystone,
  Ember,
  Clear,
  Bell,
  Secret,
  RoadOpens,
  LanternLit,
  Rewind,
  Foresight,
  Hint,
  MenuMove,
  MenuConfirm,
  MenuBack,
  MenuRefuse,
  EditorPaint,
  EditorErase,
};

/// The themes' pieces lie between these two: see `musicOf`.
enum class Music : std::uint8_t { Title = 0, Ending = base::kThemes.size() + 1 };

[[nodiscard]] constexpr Music musicOf(base::Theme theme) {
  return static_cast<Music>(static_cast<int>(theme) + 1);
}

/// What a place sounds like. There is one for each theme: see `ambienceOf`.
enum class Ambience : std::uint8_t {};

[[nodiscard]] constexpr Ambience ambienceOf(base::Theme theme) { return static_cast<Ambience>(theme); }

/// A slot's name is also the stem of the file that overrides it.
inline constexpr auto kEffectNames =
    std::to_array<std::string_view>({"jump",          "land",          "footstep",
                                     "death",         "respawn",       "cast",
                                     "cast-mirrored", "cast-reversed", "cast-mirrored-reversed",
                                     "veil-catch",    "fade-warning",  "fade",
                                     "plate-down",    "plate-up",      "door-open",
                                     "door-close",    "crack",         "crumble",
                                     "shadow-on",     "shadow-off",    "mist-in",
                                     "mist-out",      "blink",         "flame-lit",
                                     "flame-relit",   "flame-out",     "ice-melt",
                                     "ice-freeze",    "rift-wake",     "rift-dark",
                                     "fade-spent",    "waystone",      "ember",
                                     "clear",         "bell",          "secret",
                                     "road-opens",    "lantern-lit",   "rewind",
                                     "foresight",     "hint",          "menu-move",
                                     "menu-confirm",  "menu-back",     "menu-refuse",
                                     "editor-paint",  "editor-erase"});
inline constexpr auto kPieceNames = [] {
  std::array<std::string_view, base::kThemes.size() + 2> names{"title"};
  std::ranges::copy(base::kThemeNames.all(), names.begin() + 1);
  names.back() = "ending";
  return names;
}();

template <typename Slot, std::size_t Count>
[[nodiscard]] constexpr std::array<Slot, Count> everySlot() {
  std::array<Slot, Count> slots{};
  for (std::size_t index = 0; index < Count; ++index) slots[index] = static_cast<Slot>(index);
  return slots;
}

inline constexpr auto kEffects = everySlot<Effect, kEffectNames.size()>();
inline constexpr auto kPieces = everySlot<Music, kPieceNames.size()>();
inline constexpr auto kAmbiences = everySlot<Ambience, base::kThemes.size()>();
static_assert(kEffects.back() == Effect::EditorErase && kPieces.back() == Music::Ending);

[[nodiscard]] constexpr std::size_t indexOf(Effect effect) { return static_cast<std::size_t>(effect); }
[[nodiscard]] constexpr std::size_t indexOf(Music piece) { return static_cast<std::size_t>(piece); }
[[nodiscard]] constexpr std::size_t indexOf(Ambience ambience) { return static_cast<std::size_t>(ambience); }
[[nodiscard]] constexpr std::string_view nameOf(Effect effect) { return kEffectNames[indexOf(effect)]; }
[[nodiscard]] constexpr std::string_view nameOf(Music piece) { return kPieceNames[indexOf(piece)]; }
[[nodiscard]] inline std::string nameOf(Ambience ambience) {
  return "ambience-" + std::string(base::kThemeNames.all()[indexOf(ambience)]);
}

[[nodiscard]] constexpr std::optional<Effect> effectNamed(std::string_view name) {
  for (const Effect effect : kEffects) {
    if (nameOf(effect) == name) return effect;
  }
  return std::nullopt;
}

[[nodiscard]] constexpr std::optional<Music> pieceNamed(std::string_view name) {
  for (const Music piece : kPieces) {
    if (nameOf(piece) == name) return piece;
  }
  return std::nullopt;
}

}  // namespace echoes::sound
