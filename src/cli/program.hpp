#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace echoes::cli {

/// Runs the command that these words, in UTF-8 and without the program's name, ask for. Never throws.
[[nodiscard]] ExitStatus runProgram(std::span<const std::string> words);

}  // namespace echoes::cli
