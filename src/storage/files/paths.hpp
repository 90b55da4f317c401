#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace echoes::storage {

using Path = std::filesystem::path;

/// Text is UTF-8 everywhere, with "/" between folders. `Path`'s own conversions would use the code page on
/// Windows.
[[nodiscard]] Path pathFromUtf8(std::string_view text);
[[nodiscard]] std::string utf8Of(const Path& path);

/// The path with more text on the end of its last name: `save.toml` to `save.toml.bak`.
[[nodiscard]] Path withSuffix(Path path, std::string_view suffix);

/// From the working folder.
[[nodiscard]] Path absolutePath(const Path& path);

/// `ECHOES_HOME`, or the platform's usual folder for a game's files. It may not exist yet.
[[nodiscard]] Path playerFolder();
/// The folder that the running program is in, where the system has such a thing.
[[nodiscard]] std::optional<Path> programFolder();

}  // namespace echoes::storage
