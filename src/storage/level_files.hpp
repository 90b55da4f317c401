#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

#include "content/level/pack.hpp"
#include "content/text.hpp"

/// Levels and packs from files. Nothing here throws: what cannot be read comes back as a problem.
namespace echoes::storage {

/// Paths are UTF-8 in all text, on Windows too.
[[nodiscard]] std::filesystem::path pathOfText(std::string_view utf8);
[[nodiscard]] std::string textOfPath(const std::filesystem::path& path);

/// Stops just past `maxBytes`, so that a parser can refuse an endless stream at once.
[[nodiscard]] std::string readBytes(std::istream& stream, std::size_t maxBytes = content::kMaxFileBytes);
[[nodiscard]] content::Parsed<std::string> readBytes(const std::filesystem::path& file,
                                                     std::size_t maxBytes = content::kMaxFileBytes);

/// A level that names no theme takes that of its folder's act.
[[nodiscard]] content::Parsed<content::LevelFile> loadLevel(const std::filesystem::path& file);

/// The levels in a folder and in the folders within it, but for hidden ones. A missing folder has none.
[[nodiscard]] content::Pack loadPack(const std::filesystem::path& folder);

}  // namespace echoes::storage
