#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace echoes::platform::page {

/// As `call`, for bytes that need not be text. The function is given an array of `Uint8Array`, and may
/// return one.
std::vector<std::string> exchange(const char* function, std::span<const std::string_view> parts = {});

}  // namespace echoes::platform::page
