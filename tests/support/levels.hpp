#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "content/level/level_file.hpp"
#include "content/level/map.hpp"
#include "world/level.hpp"

/// Levels for tests, which must link `echoes_content`. Each function throws on a text with an error.
namespace echoes::support {

template <typename T>
T valueOf(content::Parsed<T> parsed, std::string_view file = "text") {
  if (content::hasErrors(parsed.problems)) throw std::runtime_error(describe(parsed.problems, file));
  return std::move(parsed.value).value();
}

inline std::string contentsOf(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  return {std::istreambuf_iterator<char>(file), {}};
}

inline std::filesystem::path rigFolder() { return std::filesystem::path(ECHOES_SOURCE_DIR) / "tests/levels"; }

/// `name` is such as "latch" or "sketches/ferry".
inline std::filesystem::path rigPath(std::string_view name) {
  return rigFolder() / (std::string(name) + ".toml");
}

inline content::LevelFile loadRig(std::string_view name) {
  const std::string path = rigPath(name).string();
  return valueOf(content::parseLevel(contentsOf(path), path), path);
}

/// The name of every rig and sketch, sorted.
inline std::vector<std::string> rigNames() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(rigFolder())) {
    if (entry.path().extension() != ".toml") continue;
    names.push_back(entry.path().lexically_relative(rigFolder()).replace_extension().generic_string());
  }
  std::ranges::sort(names);
  return names;
}

/// From an indented raw string. It needs no start or goal.
inline world::TileGrid gridOf(std::string_view ascii) { return valueOf(content::parseTiles(ascii)); }
inline world::Level levelOf(std::string_view ascii) { return world::Level(gridOf(ascii)); }

inline content::Script scriptOf(std::string_view text) { return valueOf(content::parseScript(text)); }

}  // namespace echoes::support
