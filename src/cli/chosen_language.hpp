#pragma once

#include "cli/command.hpp"
#include "storage/language_store.hpp"

namespace echoes::cli {

[[nodiscard]] inline Option languageOption(
    std::string_view help = "The language of its words, such as de or pt-BR") {
  return {"--language", ValueKind::Text, help};
}

/// The tag that `languageOption` names. It refuses one that there is no translation for.
[[nodiscard]] std::optional<std::string> chosenLanguage(const Arguments& arguments);

/// Pictures are drawn in the language of `languageOption`, or else in English, for as long as this lives. So
/// make it once the arguments have been checked, and end it before anything is printed.
class PictureLanguage {
 public:
  explicit PictureLanguage(const Arguments& arguments);

  [[nodiscard]] std::string translate(const storage::TextSource& source, std::string_view text);

 private:
  void tellOfFaults();

  storage::LanguageStore store_;
  std::optional<base::UseCatalog> use_;
};

}  // namespace echoes::cli
