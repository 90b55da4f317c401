#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace echoes::cli {

/// Such as "1.0.0".
[[nodiscard]] std::string_view programVersion();

/// "LEVEL", "--json" or "-o, --output FILE".
[[nodiscard]] std::string headingOf(const Option& option);
/// "echoes run LEVEL [--script FILE] [--json]".
[[nodiscard]] std::string usageOf(const Command& command);

[[nodiscard]] std::string helpOf(const Command& command);
[[nodiscard]] std::string helpOfProgram(std::span<const Command> commands);

}  // namespace echoes::cli
