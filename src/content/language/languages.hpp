#pragma once

#include <span>
#include <string>
#include <string_view>

namespace echoes::content {

struct Language {
  /// Such as "pt-BR".
  std::string tag;
  /// What it calls itself.
  std::string name;
};

inline constexpr std::string_view kEnglish = "en";

/// Those that come with the game, English first.
[[nodiscard]] std::span<const Language> builtInLanguages();

/// Letter case does not matter, nor does "_" for "-". Failing the same tag, it is the first for the same
/// language: "pt" and "zh_CN" will do.
[[nodiscard]] const Language* languageFor(std::string_view tag, std::span<const Language> among);
/// Such as "de" or "pt_BR", whether or not the game has that language.
[[nodiscard]] bool looksLikeTag(std::string_view name);
/// As `languageFor`, for a file's name, where "pt-PT" is a language of its own.
[[nodiscard]] bool isNameFor(std::string_view stem, std::string_view tag);

}  // namespace echoes::content
