#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/command.hpp"

namespace echoes::cli {

/// Reads the words after a command's name. Nothing if they ask for help; throws `BadInput` if they are wrong.
[[nodiscard]] std::optional<Arguments> parseArguments(const Command& command,
                                                      std::span<const std::string> words);

}  // namespace echoes::cli
