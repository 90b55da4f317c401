#include "cli/chosen_language.hpp"

#include "cli/terminal.hpp"
#include "content/text.hpp"
#include "storage/files/disk.hpp"

namespace echoes::cli {

std::optional<std::string> chosenLanguage(const Arguments& arguments) {
  const std::optional<std::string> tag = arguments.text("--language");
  if (!tag) return std::nullopt;
  storage::LanguageStore store(storage::disk(), storage::playerFolder());
  if (const content::Language* language = languageFor(*tag, store.all())) return language->tag;
  std::vector<std::string_view> tags;
  for (const content::Language& language : store.all()) tags.emplace_back(language.tag);
  throw BadInput("there is no language " + content::quote(*tag) + "; use " + content::listOfChoices(tags));
}

PictureLanguage::PictureLanguage(const Arguments& arguments)
    : store_(storage::disk(), storage::playerFolder()) {
  const std::optional<std::string> tag = chosenLanguage(arguments);
  if (!tag) return;
  store_.choose(std::span(&*tag, 1));
  tellOfFaults();
  use_.emplace(store_);
}

std::string PictureLanguage::translate(const storage::TextSource& source, std::string_view text) {
  // A pack's file is read only now, and what is wrong with it is told in English.
  const bool inUse = use_.has_value();
  use_.reset();
  std::string words = store_.translate(source, text);
  tellOfFaults();
  if (inUse) use_.emplace(store_);
  return words;
}

void PictureLanguage::tellOfFaults() {
  for (const std::string& warning : store_.update()) tellLines(warning + "\n");
}

}  // namespace echoes::cli
