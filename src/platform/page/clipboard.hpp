#pragma once

#include <string>
#include <string_view>

namespace echoes::platform::page {

/// What has just been pasted with the keys, and otherwise nothing: a page cannot see the clipboard unasked.
[[nodiscard]] std::string clipboard();
void setClipboard(std::string_view text);

// As those of `Transfers`.
void askForClipboard();
void glanceAtClipboard();

}  // namespace echoes::platform::page
