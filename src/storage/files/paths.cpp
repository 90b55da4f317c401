#include "storage/files/paths.hpp"

#include <cstdlib>
#include <optional>

namespace echoes::storage {
namespace {

/// A variable that is set but empty counts as unset.
std::optional<Path> folderInEnvironment(const char* name) {
#ifdef _WIN32
  const wchar_t* value = _wgetenv(pathFromUtf8(name).c_str());
  if (value && *value != 0) return Path(value);
#else
  const char* value = std::getenv(name);
  if (value && *value != 0) return Path(value);
#endif
  return std::nullopt;
}

}  // namespace

Path pathFromUtf8(std::string_view text) {
#ifdef _WIN32
  return {std::u8string(text.begin(), text.end())};
#else
  return {text};
#endif
}

std::string utf8Of(const Path& path) {
#ifdef _WIN32
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
#else
  return path.string();
#endif
}

Path withSuffix(Path path, std::string_view suffix) {
  path += pathFromUtf8(suffix);
  return path;
}

// SDL_GetPrefPath would create the folder, which a command that only reads should not do.
Path playerFolder() {
  if (const auto chosen = folderInEnvironment("ECHOES_HOME")) return *chosen;
#if defined(__EMSCRIPTEN__)
  return "/echoes";
#elif defined(_WIN32)
  return folderInEnvironment("APPDATA").value_or(".") / "Echoes";
#elif defined(__APPLE__)
  return folderInEnvironment("HOME").value_or(".") / "Library/Application Support/Echoes";
#else
  const Path usual = folderInEnvironment("HOME").value_or(".") / ".local/share";
  return folderInEnvironment("XDG_DATA_HOME").value_or(usual) / "echoes";
#endif
}

}  // namespace echoes::storage
