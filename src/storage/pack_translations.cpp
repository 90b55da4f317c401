#include "storage/pack_translations.hpp"

#include "content/text.hpp"
#include "storage/language_store.hpp"

namespace echoes::storage {
namespace {

/// Some text editors add their own ending.
bool isMeantAsPo(const NamedFile& file) {
  return isPoName(file.name) || content::lowerCase(file.name).ends_with(".po.txt");
}

/// Empty unless the file is where the game looks.
std::string tagOfPoFile(const NamedFile& file) {
  const Path path = pathFromUtf8(file.name);
  return isPoName(file.name) && path.parent_path() == kLanguageFolder ? utf8Of(path.stem()) : "";
}

}  // namespace

bool isPoName(std::string_view name) { return content::lowerCase(name).ends_with(".po"); }

std::optional<std::string> findInPack(std::span<const content::PoFile> files, std::string_view context,
                                      std::string_view english) {
  for (const std::string_view contextTried : {context, std::string_view()}) {
    for (const content::PoFile& file : files) {
      if (std::optional<std::string> found = file.find(contextTried, english)) return found;
    }
  }
  return std::nullopt;
}

std::vector<content::PoFile> translationsIn(const PackFiles& pack, std::string_view tag) {
  std::vector<content::PoFile> found;
  for (const NamedFile& file : pack.files) {
    if (content::isNameFor(tagOfPoFile(file), tag)) found.push_back(content::parsePo(file.bytes));
  }
  return found;
}

std::vector<std::string> warningsOfTranslations(std::span<const NamedFile> files) {
  std::vector<std::string> warnings;
  for (const NamedFile& file : files) {
    if (!isMeantAsPo(file)) continue;
    content::Problems problems = content::parsePo(file.bytes).problems;
    if (!content::looksLikeTag(tagOfPoFile(file))) {
      problems = {
          {content::kWholeFile,
           tr("a translation is named after its language, as in {example}", {{"example", "languages/de.po"}}),
           content::Severity::Warning}};
    }
    if (!problems.empty()) warnings.push_back(describe(problems.front(), file.name));
  }
  return warnings;
}

}  // namespace echoes::storage
