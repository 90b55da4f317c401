#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace echoes::content {

/// Works out the C expression of a Plural-Forms header, such as "(n != 1)", for a count. Nothing if it is no
/// such expression.
[[nodiscard]] std::optional<std::uint64_t> pluralFormFor(std::string_view expression, std::uint64_t count);

}  // namespace echoes::content
