#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

/// What must hold for any bytes given to each of the game's readers. Each check throws if it does not.
namespace echoes::fuzz {

inline void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error(std::string("it is not so that ") + property);
}

void checkLevel(std::string_view bytes);
void checkScript(std::string_view bytes);
void checkReplay(std::string_view bytes);
void checkSave(std::string_view bytes);
void checkSettings(std::string_view bytes);
void checkShareCode(std::string_view bytes);
void checkTranslation(std::string_view bytes);
void checkPicture(std::string_view bytes);
void checkSound(std::string_view bytes);
void checkBackup(std::string_view bytes);

struct Target {
  /// Also its folder in fuzz/inputs.
  std::string_view name;
  void (*check)(std::string_view);
};

inline constexpr auto kTargets = std::to_array<Target>({
    {"level", checkLevel},
    {"script", checkScript},
    {"replay", checkReplay},
    {"save", checkSave},
    {"settings", checkSettings},
    {"share-code", checkShareCode},
    {"translation", checkTranslation},
    {"picture", checkPicture},
    {"sound", checkSound},
    {"backup", checkBackup},
});

}  // namespace echoes::fuzz
