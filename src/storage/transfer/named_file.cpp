#include "storage/transfer/named_file.hpp"

#include <fmt/core.h>

#include <array>

#include "base/printable.hpp"
#include "content/level/pack.hpp"
#include "content/text.hpp"

namespace echoes::storage {
namespace {

/// It leaves room for a number, within the 255 bytes of most file systems.
constexpr std::size_t kLongestPortableName = 200;

std::string shortenedName(const std::string& name) {
  constexpr std::size_t kLongestExtension = 16;
  if (name.size() <= kLongestPortableName) return name;
  const std::size_t dot = name.rfind('.');
  const bool hasExtension = dot != std::string::npos && name.size() - dot <= kLongestExtension;
  const std::string extension = hasExtension ? name.substr(dot) : "";
  const std::string_view start = std::string_view(name).substr(0, kLongestPortableName - extension.size());
  return std::string(base::validUtf8Prefix(start)) + extension;
}

}  // namespace

bool isDeviceName(std::string_view stem) {
  constexpr auto kDevices =
      std::to_array<std::string_view>({"con", "prn", "aux", "nul", "conin$", "conout$"});
  if (!stem.starts_with("com") && !stem.starts_with("lpt")) return std::ranges::count(kDevices, stem) > 0;
  const std::u32string port = base::fromUtf8(stem.substr(3));
  return port.size() == 1 && port.find_first_of(U"0123456789¹²³") == 0;
}

std::string portableName(std::string_view name) {
  std::u32string letters = base::fromUtf8(base::withStrayBytesAsLatin1(name));
  const auto isReserved = [](char32_t letter) {
    return base::isControl(letter) ||
           std::u32string_view(UR"(/\:*?"<>|)").find(letter) != std::u32string::npos;
  };
  std::ranges::replace_if(letters, isReserved, U'_');
  std::string portable = base::toUtf8(letters);
  // Windows pays no heed to spaces before an extension, or to a dot or a space at the end.
  std::string stem = content::lowerCase(portable.substr(0, portable.find('.')));
  stem.erase(stem.find_last_not_of(' ') + 1);
  if (portable.empty() || isDeviceName(stem)) portable.insert(stem.size(), "_");
  portable = shortenedName(portable);
  if (portable.ends_with('.') || portable.ends_with(' ')) portable.back() = '_';
  return portable;
}

std::string numberedName(std::string_view name, int number) {
  if (number == 1) return std::string(name);
  const bool anyNameWorks = name.ends_with(".draft") || name.ends_with(".zip") ||
                            (content::belongsInPack(name) && !content::isActPath(name));
  if (!anyNameWorks) return fmt::format("{}.copy-{}", name, number);
  const std::size_t dot = name.rfind('.');
  return fmt::format("{}-{}{}", name.substr(0, dot), number, name.substr(dot));
}

}  // namespace echoes::storage
