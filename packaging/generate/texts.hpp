#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

/// The commands' descriptions, in the languages of other programs.
namespace echoes::packaging {

using Commands = std::span<const cli::Command>;

[[nodiscard]] std::string manualPage(Commands commands);
[[nodiscard]] std::string bashCompletion(Commands commands);
[[nodiscard]] std::string zshCompletion(Commands commands);
[[nodiscard]] std::string fishCompletion(Commands commands);

}  // namespace echoes::packaging
