#pragma once

#include <optional>
#include <string_view>

#include "content/problem.hpp"

namespace echoes::content {

/// Names a well-known kind of file that is none of ours, such as a zip, a picture or a Tiled map, by how it
/// begins. Ask only about bytes that could not be read as what they should be.
[[nodiscard]] std::optional<Problem> problemOfForeignFile(std::string_view bytes);

}  // namespace echoes::content
