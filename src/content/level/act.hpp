#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/theme.hpp"
#include "base/tints.hpp"
#include "content/problem.hpp"

namespace echoes::content {

inline constexpr int kActFormat = 1;

/// How the levels of a folder look. What an act does not say, it takes from the folder that holds it.
struct ActLook {
  /// For its levels that name none. A folder "act-N" has the Nth theme.
  std::optional<base::Theme> theme;
  base::Tints tints;
};

/// What a folder's `act.toml` says. That of a pack's own folder speaks for the whole pack.
struct Act : ActLook {
  /// The folder's name, unless the file gives one.
  std::string title;
  /// The lines shown before its first level.
  std::vector<std::string> story;
  /// The names of the files and folders in it that are played first, in their order.
  std::vector<std::string> order;

  // These count only in a pack's own folder.
  std::string author;
  std::vector<std::string> ending;
  /// The same in every version of the pack, whatever its title becomes. It may be empty.
  std::string identity;
  /// A later one is higher.
  int version = 0;

  /// A fault in the file costs only the key at fault.
  Problems problems;

  [[nodiscard]] ActLook look() const { return {theme, tints}; }
};

/// `text` is that of the folder's act file, and is empty if there is none.
[[nodiscard]] Act parseAct(std::string_view text, std::string_view folder, const ActLook& outer = {});

/// Such as "air_colour".
[[nodiscard]] std::string_view keyOf(base::ScenePart part);
/// "#a040c0".
[[nodiscard]] std::string printTint(base::Tint tint);
/// Three or six hex digits, with or without a "#".
[[nodiscard]] std::optional<base::Tint> parseTint(std::string_view text);

}  // namespace echoes::content
