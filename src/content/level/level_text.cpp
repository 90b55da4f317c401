#include "content/level/level_text.hpp"

#include <algorithm>

#include "base/action_names.hpp"
#include "content/toml/toml_reader.hpp"

namespace echoes::content {
namespace {

std::vector<std::string_view> promptNames() {
  std::vector<std::string_view> names(base::kActionNames.begin(), base::kActionNames.end());
  names.insert(names.end(), {base::kConfirmName, base::kBackName});
  return names;
}

/// The first word in braces that names no key. Braces around anything but a word are only text.
std::optional<std::string> unknownPromptIn(std::string_view passage,
                                           std::span<const std::string_view> known) {
  std::optional<std::string> unknown;
  static_cast<void>(base::fillBlanks(passage, {}, [&](std::string_view name) -> std::optional<std::string> {
    const bool isWord =
        std::ranges::any_of(lowerCase(name), [](char letter) { return letter >= 'a' && letter <= 'z'; });
    if (!unknown && isWord && std::ranges::find(known, name) == known.end()) unknown = name;
    return std::nullopt;
  }));
  return unknown;
}

std::string adviceOnPrompt(const std::string& name, std::span<const std::string_view> known) {
  const std::string written = quote("{" + name + "}");
  if (const std::optional<std::string_view> near = nearWord(name, known)) {
    return tr("{written} names no key, and is shown as it is written; the nearest prompt is '{{nearest}}'",
              {{"written", written}, {"nearest", *near}});
  }
  return tr("{written} names no key, and is shown as it is written; the prompts are {prompts}",
            {{"written", written}, {"prompts", listOfChoices(known)}});
}

/// False if they are over a limit.
bool checkPassages(TomlReader& file, std::string_view key, std::span<const std::string> passages) {
  if (passages.size() > kMostPassages) {
    file.complain(key, tr("'{key}' has {length} entries, over the limit of {most}; remove some",
                          {{"key", key}, {"length", passages.size()}, {"most", kMostPassages}}));
    return false;
  }
  const std::vector<std::string_view> prompts = promptNames();
  bool withinLimit = true;
  for (std::size_t index = 0; index < passages.size(); ++index) {
    if (const std::size_t length = base::fromUtf8(passages[index]).size(); length > kLongestPassage) {
      file.complainOfItem(
          key, index,
          tr("an entry of '{key}' has {length} characters, over the limit of {most}; shorten it",
             {{"key", key}, {"length", length}, {"most", kLongestPassage}}));
      withinLimit = false;
    } else if (const std::optional<std::string> unknown = unknownPromptIn(passages[index], prompts)) {
      file.complainOfItem(key, index, adviceOnPrompt(*unknown, prompts), Severity::Warning);
    }
  }
  return withinLimit;
}

std::string readWithin(TomlReader& file, std::string_view key, std::size_t longest) {
  std::string text = file.text(key).value_or("");
  const std::size_t length = base::fromUtf8(text).size();
  if (length <= longest) return text;
  file.complain(key, tr("'{key}' has {length} characters, over the limit of {most}; shorten it",
                        {{"key", key}, {"length", length}, {"most", longest}}));
  return "";
}

}  // namespace

std::string withinLongestName(std::string_view name) {
  return base::toUtf8(base::fromUtf8(name).substr(0, kLongestName));
}

std::string readName(TomlReader& file, std::string_view key) { return readWithin(file, key, kLongestName); }

std::string readPassage(TomlReader& file, std::string_view key, std::size_t longest) {
  std::string passage = readWithin(file, key, longest);
  const std::vector<std::string_view> prompts = promptNames();
  if (const std::optional<std::string> unknown = unknownPromptIn(passage, prompts))
    file.complain(key, adviceOnPrompt(*unknown, prompts), Severity::Warning);
  return passage;
}

std::vector<std::string> readPassages(TomlReader& file, std::string_view key) {
  std::vector<std::string> passages = file.texts(key);
  if (!checkPassages(file, key, passages)) passages.clear();
  return passages;
}

std::vector<std::vector<std::string>> readPassageLists(TomlReader& file, std::string_view key) {
  std::vector<std::vector<std::string>> lists = file.textLists(key);
  std::vector<std::string> all;
  for (const std::vector<std::string>& list : lists) all.insert(all.end(), list.begin(), list.end());
  if (!checkPassages(file, key, all)) lists.clear();
  return lists;
}

}  // namespace echoes::content
