#include "storage/files/paths.hpp"

#include <SDL.h>

#include <cstdlib>
#include <memory>

namespace echoes::storage {
namespace {

/// A variable that is set but empty counts as unset.
std::optional<Path> folderInEnvironment(const char* name) {
#ifdef _WIN32
  const wchar_t* value = _wgetenv(pathFromUtf8(name).c_str());
#else
  const char* value = std::getenv(name);
#endif
  return value && *value != 0 ? std::optional<Path>(value) : std::nullopt;
}

}  // namespace

Path pathFromUtf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string utf8Of(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

Path absolutePath(const Path& path) {
  std::error_code noWorkingFolder;
  return std::filesystem::absolute(path, noWorkingFolder);
}

Path withSuffix(Path path, std::string_view suffix) { return path += pathFromUtf8(suffix); }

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

std::optional<Path> programFolder() {
  const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
  return folder ? std::optional(pathFromUtf8(folder.get())) : std::nullopt;
}

}  // namespace echoes::storage
