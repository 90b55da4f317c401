#pragma once

#include <string>
#include <string_view>

#include "content/level/level_file.hpp"

namespace echoes::content {

/// A level's TOML with the par and the scripts of `wanted`, and every other byte
/// as it was. `now` is what the text says. Where only some lines of a script differ, only they change; a
/// script that is replaced keeps its comments, at its top. It takes nothing out.
[[nodiscard]] std::string withSolutionsOf(std::string_view text, const LevelFile& now,
                                          const LevelFile& wanted);

/// The same with every place that a script names moved by so many cells.
[[nodiscard]] std::string withScriptsMoved(std::string_view text, const LevelFile& now, world::Cell shift);

}  // namespace echoes::content
