#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/input/event.hpp"

/// A browser does some of these only straight after a tap. When it refuses, the page puts a small sheet over
/// the game, with a button of its own that tries again.
namespace echoes::platform::page {

/// With no fragment. Nothing in another site's frame, which a link's fragment never reaches.
[[nodiscard]] std::optional<std::string> ownAddress();
/// As that of `Transfers`.
void share(std::string_view title, std::string_view text);
void download(std::string_view name, std::string_view bytes);
/// Gives a `FileEvent` for each file that is picked.
void pickFile();
void closeSheet();

/// The links, files and pasted text that have come since the last call. Call it once a frame.
[[nodiscard]] std::vector<Event> takeArrivals(std::size_t largestFile);

}  // namespace echoes::platform::page
