#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/translation.hpp"
#include "content/problem.hpp"

/// Translations as gettext writes them.
namespace echoes::content {

inline constexpr std::size_t kMaxPoBytes = std::size_t{4} << 20U;

struct PoFile {
  /// A context, and the English, which for a plural is the singular.
  using Key = std::pair<std::string, std::string>;

  /// Each has a text for every form of its plural, or else one.
  std::map<Key, std::vector<std::string>> lines;
  /// Those that are listed but are fuzzy, not translated or at fault.
  std::set<Key> leftOut;
  std::string pluralRule = "n != 1";
  /// Nothing if its header gives a number that cannot be read.
  std::optional<std::size_t> pluralForms = 2;
  /// Its X-Language-Name header: what the language calls itself.
  std::string name;
  /// Warnings.
  Problems problems;

  [[nodiscard]] std::optional<std::string> find(std::string_view context, std::string_view english,
                                                std::optional<std::int64_t> count = {}) const;
};

/// A file that corrects another has its plural rule, unless it gives one. And a line of it with no context
/// stands for each that has its English there.
[[nodiscard]] PoFile parsePo(std::string_view bytes, const PoFile& corrected = {});

/// A text for a translator.
struct TemplateLine {
  std::string context;
  std::string english;
  std::string note;
};
/// A text that comes twice in one context is listed once.
[[nodiscard]] std::string printTemplate(std::span<const TemplateLine> lines);
/// A translation that is under way, as it is, followed by the lines that it does not list.
[[nodiscard]] std::string withTemplateLines(std::string translation, std::span<const TemplateLine> lines);

}  // namespace echoes::content
