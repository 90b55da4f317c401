#include "storage/named_bindings.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "content/text.hpp"

namespace echoes::storage {
namespace {

template <typename Input>
using InputNamed = std::optional<Input> (*)(std::string_view);

template <typename Input>
content::NamedBindings namesOfInputs(const platform::BindingTable<Input>& table) {
  content::NamedBindings names;
  for (const platform::Action action : platform::kAllActions) {
    for (const Input input : table.of(action)) names[std::string(nameOf(action))].emplace_back(nameOf(input));
  }
  return names;
}

/// Returns what is wrong with the names, or nothing if `inputs` now holds them all.
template <typename Input>
std::string readInputs(const std::vector<std::string>& names, platform::Action action,
                       InputNamed<Input> named, std::vector<Input>& inputs) {
  if (names.empty() || names.size() > platform::kMostBindings) return tr("it must list one to four names");
  for (const std::string& name : names) {
    const std::optional<Input> input = named(name);
    if (!input) return tr("nothing is called {name}", {{"name", content::quote(name)}});
    if (!canBind(action, *input)) return tr("{key} has a fixed job", {{"key", content::quote(name)}});
    if (std::ranges::count(inputs, *input) == 0) inputs.push_back(*input);
  }
  return "";
}

template <typename Input>
platform::BindingTable<Input> readBindingTable(const content::NamedBindings& names, std::string_view prefix,
                                               InputNamed<Input> named, content::SettingsFile& file) {
  const platform::BindingTable<Input> defaults;
  typename platform::BindingTable<Input>::Lists chosen;
  platform::BindingTable<Input> table;
  std::vector<Input> taken;
  for (const platform::Action action : platform::kAllActions) {
    const auto listed = names.find(std::string(nameOf(action)));
    if (listed == names.end()) continue;
    std::vector<Input> inputs;
    std::string fault = readInputs(listed->second, action, named, inputs);
    // A list left at its defaults gives way to one that the player has changed.
    if (fault.empty() && std::ranges::equal(inputs, defaults.of(action))) continue;
    if (const auto clash = std::ranges::find_first_of(inputs, taken); clash != inputs.end()) {
      fault = tr("{key} is bound to another action", {{"key", content::quote(nameOf(*clash))}});
    }
    if (fault.empty()) {
      chosen[indexOf(action)] = inputs;
      if (const auto whole = platform::BindingTable<Input>::with(chosen)) {
        table = *whole;
        taken.insert(taken.end(), inputs.begin(), inputs.end());
        continue;
      }
      chosen[indexOf(action)].clear();
      fault = tr("it leaves nothing for another action");
    }
    const std::string setting = std::string(prefix) + listed->first;
    file.problems.push_back(
        {{file.lines[setting], 1},
         tr("{setting} is ignored: {reason}", {{"setting", content::quote(setting)}, {"reason", fault}}),
         content::Severity::Warning});
  }
  return table;
}

}  // namespace

void nameBindings(const platform::Bindings& bindings, content::Settings& settings) {
  settings.keys = namesOfInputs(bindings.keys);
  settings.buttons = namesOfInputs(bindings.buttons);
}

platform::Bindings readBindings(content::SettingsFile& file) {
  return {readBindingTable(file.settings.keys, content::kKeyPrefix, &platform::keyNamed, file),
          readBindingTable(file.settings.buttons, content::kButtonPrefix, &platform::buttonNamed, file)};
}

}  // namespace echoes::storage
