#include "content/language/po_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/action_names.hpp"
#include "base/printable.hpp"
#include "content/language/plural_rule.hpp"
#include "content/text.hpp"

namespace echoes::content {
namespace {

constexpr std::string_view kPoEscapes = "nt\"\\";
constexpr std::string_view kPoEscaped = "\n\t\"\\";

std::string_view withoutEdgeSpaces(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// Nothing unless it is one whole string.
std::optional<std::string> unquoted(std::string_view written) {
  if (written.size() < 2 || !written.starts_with('"')) return std::nullopt;
  std::string text;
  for (std::size_t at = 1; at < written.size(); ++at) {
    if (written[at] == '"') return at + 1 == written.size() ? std::optional(text) : std::nullopt;
    if (written[at] != '\\') {
      text += written[at];
      continue;
    }
    const std::size_t escape = ++at < written.size() ? kPoEscapes.find(written[at]) : std::string_view::npos;
    if (escape == std::string_view::npos) return std::nullopt;
    text += kPoEscaped[escape];
  }
  return std::nullopt;
}

std::string poString(std::string_view text) {
  std::string written = "\"";
  for (const char letter : text) {
    const std::size_t escape = kPoEscaped.find(letter);
    if (escape != std::string_view::npos) written += '\\';
    written += escape == std::string_view::npos ? letter : kPoEscapes[escape];
  }
  return written + '"';
}

std::set<std::string> blanksIn(std::string_view text) {
  std::set<std::string> names;
  static_cast<void>(base::fillBlanks(text, {}, [&](std::string_view name) -> std::optional<std::string> {
    names.emplace(name);
    return std::nullopt;
  }));
  return names;
}

/// What follows `key` in a header, up to one of `ends`.
std::optional<std::string_view> valueIn(std::string_view header, std::string_view key,
                                        std::string_view ends) {
  const std::size_t at = header.find(key);
  if (at == std::string_view::npos) return std::nullopt;
  header.remove_prefix(at + key.size());
  return withoutEdgeSpaces(header.substr(0, header.find_first_of(ends)));
}

class PoReader {
 public:
  explicit PoReader(const PoFile& corrected)
      : file_{.pluralRule = corrected.pluralRule, .pluralForms = corrected.pluralForms} {}

  [[nodiscard]] PoFile read(std::string_view text) && {
    for (int number = 1; !text.empty(); ++number) {
      const std::string_view line = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(line.size() + 1, text.size()));
      readLine(withoutEdgeSpaces(line), number);
    }
    finishEntry();
    return std::move(file_);
  }

 private:
  struct Entry {
    std::optional<std::string> context;
    std::optional<std::string> english;
    std::optional<std::string> plural;
    std::vector<std::string> forms;
    /// That of its first translation or, until there is one, of its English.
    int line = 0;
    bool fuzzy = false;
    bool broken = false;
  };

  void warn(int line, std::string message) {
    if (file_.problems.size() < kMostProblems)
      file_.problems.push_back({{line, 1}, std::move(message), Severity::Warning});
    entry_.broken = true;
  }

  void readLine(std::string_view line, int number) {
    const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
    const bool begins = line.starts_with('#') || keyword == "msgctxt" || keyword == "msgid";
    if ((begins && !entry_.forms.empty()) ||
        (entry_.english && (keyword == "msgid" || keyword == "msgctxt")) ||
        (entry_.context && keyword == "msgctxt") || (line.empty() && entry_.broken))
      finishEntry();
    if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) entry_.fuzzy = true;
    // An obsolete entry's flags are not those of the next.
    if (line.starts_with("#~")) entry_.fuzzy = false;
    if (line.empty() || line.starts_with('#') || entry_.broken) return;
    if (!keyword.empty()) text_ = placeFor(keyword, number);
    const std::optional<std::string> text = unquoted(withoutEdgeSpaces(line.substr(keyword.size())));
    if (text_ == nullptr) {
      warn(number, tr("this line is out of place; an entry has msgid and then msgstr"));
    } else if (!text) {
      warn(number, tr(R"(a text goes between straight double quotes, with \" for one inside it)"));
    } else {
      *text_ += *text;
    }
  }

  /// Null if the keyword cannot come here.
  std::string* placeFor(std::string_view keyword, int number) {
    if (entry_.forms.empty()) entry_.line = number;
    if (keyword == "msgctxt") return &entry_.context.emplace();
    if (keyword == "msgid") return &entry_.english.emplace();
    if (!entry_.english) return nullptr;
    if (keyword == "msgid_plural" && entry_.forms.empty()) return &entry_.plural.emplace();
    const std::string next = entry_.plural ? fmt::format("msgstr[{}]", entry_.forms.size()) : "msgstr";
    return keyword == next && (entry_.plural || entry_.forms.empty()) ? &entry_.forms.emplace_back()
                                                                      : nullptr;
  }

  void finishEntry() {
    if ((entry_.english || entry_.context) && !entry_.broken && entry_.forms.empty())
      warn(entry_.line, tr("this entry has no msgstr"));
    if (entry_.english && entry_.english->empty()) {
      if (!entry_.broken) readHeader(entry_.forms.front());
    } else if (entry_.english) {
      const bool used = !entry_.broken && !entry_.fuzzy &&
                        std::ranges::none_of(entry_.forms, &std::string::empty) && isUsable();
      PoFile::Key key{entry_.context.value_or(""), std::move(*entry_.english)};
      if (used) {
        file_.lines[std::move(key)] = std::move(entry_.forms);
      } else {
        file_.leftOut.insert(std::move(key));
      }
    }
    entry_ = {};
    text_ = nullptr;
  }

  void readHeader(std::string_view header) {
    file_.name = valueIn(header, "X-Language-Name:", "\n").value_or("");
    const std::optional<std::string_view> rule = valueIn(header, "plural=", ";\n");
    // A new template has a word in the rule's place.
    if (!rule || rule == "EXPRESSION") return;
    file_.pluralForms = wholeNumber<std::size_t>(valueIn(header, "nplurals=", ";\n").value_or(""));
    file_.pluralRule = *rule;
    if (!file_.pluralForms || !pluralFormFor(*rule, 1))
      warn(entry_.line, tr("Plural-Forms cannot be read; write it as in {example}",
                           {{"example", "nplurals=2; plural=(n != 1);"}}));
  }

  [[nodiscard]] bool isUsable() {
    if (entry_.plural && entry_.forms.size() != file_.pluralForms) {
      if (file_.pluralForms)
        warn(entry_.line, tr("Plural-Forms says that there are {forms} forms, and this has {given}",
                             {{"forms", *file_.pluralForms}, {"given", entry_.forms.size()}}));
      return false;
    }
    std::set<std::string> known;
    for (const std::string& form : entry_.forms) {
      for (const std::string& blank : blanksIn(form)) {
        if (known.empty())
          known = blanksIn(entry_.english.value() + entry_.plural.value_or("") +
                           (entry_.plural ? "{count}" : ""));
        if (known.contains(blank) || std::ranges::count(base::kActionNames, blank) > 0) continue;
        warn(entry_.line, tr("{blank} is not in the English; what is in braces must stay as it is",
                             {{"blank", quote("{" + blank + "}")}}));
        return false;
      }
    }
    return true;
  }

  PoFile file_;
  Entry entry_;
  /// That which a line with only a string adds to.
  std::string* text_ = nullptr;
};

void giveContexts(PoFile& file, const PoFile& corrected) {
  for (const auto& [key, forms] : corrected.lines) {
    const auto bare = file.lines.find({"", key.second});
    if (bare != file.lines.end() && !corrected.lines.contains(bare->first))
      file.lines.try_emplace(key, bare->second);
  }
}

std::string printEntries(std::span<const TemplateLine> lines, std::set<PoFile::Key> listed) {
  std::string text;
  for (const TemplateLine& line : lines) {
    if (line.english.empty() || !listed.emplace(line.context, line.english).second) continue;
    text += fmt::format("\n#. {}\nmsgctxt {}\nmsgid {}\nmsgstr \"\"\n",
                        base::printable(withLineEnds(line.note, " ")), poString(line.context),
                        poString(line.english));
  }
  return text;
}

}  // namespace

std::optional<std::string> PoFile::find(std::string_view context, std::string_view english,
                                        std::optional<std::int64_t> count) const {
  const auto found = lines.find({std::string(context), std::string(english)});
  if (found == lines.end()) return std::nullopt;
  const std::vector<std::string>& forms = found->second;
  const std::optional<std::uint64_t> form =
      count ? pluralFormFor(pluralRule, std::max<std::int64_t>(*count, 0)) : 0;
  return form && *form < forms.size() ? std::optional(forms[static_cast<std::size_t>(*form)]) : std::nullopt;
}

PoFile parsePo(std::string_view bytes, const PoFile& corrected) {
  Parsed<std::string> text = decodeText(bytes, kMaxPoBytes);
  if (!text.value) {
    for (Problem& problem : text.problems) problem.severity = Severity::Warning;
    return {.problems = std::move(text.problems)};
  }
  PoFile file = PoReader(corrected).read(*text.value);
  giveContexts(file, corrected);
  return file;
}

std::string printTemplate(std::span<const TemplateLine> lines) {
  return "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n" + printEntries(lines, {});
}

std::string withTemplateLines(std::string translation, std::span<const TemplateLine> lines) {
  PoFile file = parsePo(translation);
  for (const auto& [key, forms] : file.lines) file.leftOut.insert(key);
  // In a pack, a line with no context serves wherever its English is.
  for (const TemplateLine& line : lines) {
    if (file.leftOut.contains({"", line.english})) file.leftOut.emplace(line.context, line.english);
  }
  const std::string added = printEntries(lines, std::move(file.leftOut));
  return translation.append(withLineEnds(added, newlineOf(translation)));
}

}  // namespace echoes::content
