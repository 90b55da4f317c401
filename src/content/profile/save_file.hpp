#pragma once

#include <string>
#include <string_view>

#include "content/profile/progress.hpp"

namespace echoes::content {

inline constexpr int kSaveFormat = 2;
inline constexpr std::size_t kMaxSaveBytes = std::size_t{32} << 20U;

/// One that has a bad value, or is cut short at any byte, has an error. There is a value beside it if the
/// text is TOML at all, and it holds whatever is sound. Check for a newer format first, with `formatOf`.
[[nodiscard]] Parsed<Progress> parseSave(std::string_view bytes);
[[nodiscard]] std::string printSave(const Progress& progress);

}  // namespace echoes::content
