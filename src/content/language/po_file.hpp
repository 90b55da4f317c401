#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "base/translation.hpp"
#include "content/problem.hpp"

/// Translations as gettext writes them.
namespace echoes::content {

inline constexpr std::size_t kMaxPoBytes = std::size_t{4} << 20U;

struct PoFile {
  /// By their contexts and their English, which for a plural is the singular. Each has a text for every form
  /// of its plural, or else one.
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> lines;
  std::string pluralRule = "n != 1";
  /// Its X-Language-Name header: what the language calls itself.
  std::string name;
  /// Warnings. A line at fault is left out, as one that is fuzzy or not translated is.
  Problems problems;

  [[nodiscard]] std::optional<std::string> find(std::string_view context, std::string_view english,
                                                std::optional<std::int64_t> count = {}) const;
};

[[nodiscard]] PoFile parsePo(std::string_view bytes);

/// A text for a translator.
struct TemplateLine {
  std::string context;
  std::string english;
  std::string note;
};
/// A text that comes twice in one context is listed once.
[[nodiscard]] std::string printTemplate(std::span<const TemplateLine> lines);

}  // namespace echoes::content
