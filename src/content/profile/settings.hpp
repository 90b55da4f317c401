#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace echoes::content {

struct Assists {
  static constexpr int kSlowest = 50;
  static constexpr int kFullSpeed = 100;

  /// Percent.
  int speed = kFullSpeed;
  bool harmlessSpikes = false;

  [[nodiscard]] bool any() const { return *this != Assists{}; }
  /// What an attempt has used, if it has had both of these.
  [[nodiscard]] Assists with(Assists other) const {
    return {std::min(speed, other.speed), harmlessSpikes || other.harmlessSpikes};
  }
  bool operator==(const Assists&) const = default;
};

struct TouchSettings {
  static constexpr int kLargestSize = 3;

  /// Of the controls: 1 to `kLargestSize`.
  int size = 2;
  /// The arrows are on the right.
  bool leftHanded = false;

  bool operator==(const TouchSettings&) const = default;
};

/// From an action's name to the names of its keys or buttons. An action that is absent has its defaults.
using NamedBindings = std::map<std::string, std::vector<std::string>>;

/// All that the options menu sets.
struct Settings {
  static constexpr int kLargestScale = 8;
  static constexpr int kLargestCaptions = 2;

  /// Percent, 0 to 100.
  int masterVolume = 100;
  int musicVolume = 80;
  int effectsVolume = 100;
  /// A share of the effects volume, so that it is silent when they are.
  int ambienceVolume = 100;

  bool fullscreen = false;
  /// The window's size, in canvases: 1 to `kLargestScale`.
  int scale = 2;
  /// Fills the window, instead of keeping to a whole-number scale.
  bool fit = false;
  bool shake = true;
  bool flashes = true;
  bool highContrast = false;
  bool timer = false;
  /// Times the size of other text: 1 to `kLargestCaptions`.
  int captionSize = 1;

  /// A tag such as "de". Empty is the system's.
  std::string language;

  bool rumble = true;
  TouchSettings touch;
  Assists assists;
  NamedBindings keys;
  NamedBindings buttons;

  bool operator==(const Settings&) const = default;
};

}  // namespace echoes::content
