#include "content/language/languages.hpp"

#include <algorithm>
#include <array>

#include "content/text.hpp"

namespace echoes::content {
namespace {

std::string plainTag(std::string_view tag) {
  std::string plain = lowerCase(tag);
  std::ranges::replace(plain, '_', '-');
  return plain;
}

std::string languageOfTag(std::string_view tag) { return lowerCase(tag.substr(0, tag.find_first_of("-_"))); }

}  // namespace

std::span<const Language> builtInLanguages() {
  static const std::array<Language, 8> kLanguages{{{"en", "English"},
                                                   {"de", "Deutsch"},
                                                   {"es", "Español"},
                                                   {"fr", "Français"},
                                                   {"pt-BR", "Português (BR)"},
                                                   {"ru", "Русский"},
                                                   {"ja", "日本語"},
                                                   {"zh-Hans", "简体中文"}}};
  return kLanguages;
}

const Language* languageFor(std::string_view tag, std::span<const Language> among) {
  auto found =
      std::ranges::find(among, plainTag(tag), [](const Language& each) { return plainTag(each.tag); });
  if (found == among.end())
    found = std::ranges::find(among, languageOfTag(tag),
                              [](const Language& each) { return languageOfTag(each.tag); });
  return found == among.end() ? nullptr : &*found;
}

bool looksLikeTag(std::string_view name) {
  const std::string language = languageOfTag(name);
  return (language.size() == 2 || language.size() == 3) &&
         plainTag(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

bool isNameFor(std::string_view stem, std::string_view tag) {
  const std::string name = plainTag(stem);
  const std::string language = languageOfTag(tag);
  // Translators' tools name a file after a language and its country.
  constexpr auto kUsualNames =
      std::to_array<std::string_view>({"de-de", "es-es", "fr-fr", "ru-ru", "ja-jp", "zh-cn"});
  return name == plainTag(tag) || name == language ||
         (languageOfTag(name) == language && std::ranges::count(kUsualNames, name) > 0);
}

}  // namespace echoes::content
