#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "content/profile/progress.hpp"

namespace echoes::content {

inline constexpr int kSaveFormat = 1;
inline constexpr std::size_t kMaxSaveBytes = std::size_t{4} << 20U;

/// Nothing if it is damaged, cut short at any byte, or of a newer format (see `formatOf`).
[[nodiscard]] std::optional<Progress> parseSave(std::string_view text);
[[nodiscard]] std::string printSave(const Progress& progress);

}  // namespace echoes::content
