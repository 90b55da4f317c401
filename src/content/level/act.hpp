#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/theme.hpp"
#include "content/problem.hpp"

namespace echoes::content {

inline constexpr int kActFormat = 1;
inline constexpr std::string_view kActFileName = "act.toml";

/// What the levels of one folder share.
struct Act {
  /// The folder's name, unless its act file gives one.
  std::string title;
  /// The lines shown before its first level.
  std::vector<std::string> story;
  /// For its levels that name none. A folder "act-N" has the Nth theme.
  std::optional<base::Theme> theme;
  /// A fault in the act file costs only the key at fault.
  Problems problems;
};

/// `text` is that of the folder's act file, and is empty if there is none.
[[nodiscard]] Act parseAct(std::string_view text, std::string_view folder);

}  // namespace echoes::content
