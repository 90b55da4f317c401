#pragma once

#include <map>
#include <string>
#include <string_view>

#include "content/problem.hpp"
#include "content/profile/settings.hpp"

namespace echoes::content {

inline constexpr int kSettingsFormat = 1;
inline constexpr std::size_t kMaxSettingsBytes = std::size_t{64} << 10U;
/// An action's name follows these in the file: `key_jump`, `pad_jump`.
inline constexpr std::string_view kKeyPrefix = "key_";
inline constexpr std::string_view kButtonPrefix = "pad_";

struct SettingsFile {
  Settings settings;
  /// A warning for each line that was ignored.
  Problems problems;
  /// The line that each setting was read from.
  std::map<std::string, int> lines;
};

/// Never fails: a setting that is absent or mistaken is as in `defaults`, whose bindings name the actions.
[[nodiscard]] SettingsFile parseSettings(std::string_view text, const Settings& defaults);
[[nodiscard]] std::string printSettings(Settings settings);
/// Rewrites only what differs between `before` and `after`, so comments and edits made elsewhere stay.
[[nodiscard]] std::string updateSettings(std::string text, Settings before, Settings after);
/// Each setting that is at its default in `ours` becomes that of `theirs`. The window's settings, which
/// belong to the device, and the bindings stay ours.
[[nodiscard]] Settings joinSettings(const Settings& ours, Settings theirs);

}  // namespace echoes::content
