#pragma once

#include <toml++/toml.h>

#include <string_view>

#include "content/problem.hpp"

namespace echoes::content {

[[nodiscard]] Position positionInToml(const toml::source_region& region);

/// Why toml++ refused a text from `decodeText`, at its line and column, and what to type instead.
[[nodiscard]] Problem problemOf(const toml::parse_error& error, std::string_view text);

}  // namespace echoes::content
