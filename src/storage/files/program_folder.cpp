#include "storage/files/program_folder.hpp"

#include <SDL.h>

#include <memory>

namespace echoes::storage {

std::optional<Path> programFolder() {
  const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
  if (!folder) return std::nullopt;
  return pathFromUtf8(folder.get());
}

}  // namespace echoes::storage
