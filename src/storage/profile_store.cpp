#include "storage/profile_store.hpp"

#include <algorithm>
#include <utility>

#include "content/profile/save_file.hpp"
#include "content/profile/settings_file.hpp"
#include "content/text.hpp"
#include "platform/window/web_page.hpp"

namespace echoes::storage {
namespace {

using platform::Action;
using platform::BindingTable;

constexpr Message kSettingIgnored = msg("A setting was ignored.");

constexpr BackedUpFile::Kind kSaveFile{
    "save.toml",
    content::kSaveFormat,
    content::kMaxSaveBytes,
    [](std::string_view text) { return content::parseSave(text).has_value(); },
    msg("Your save was damaged, so the last good one is in use."),
    msg("Your save was damaged and has been set aside.")};

/// People edit this one, so any text counts as whole. Zero bytes come from a crash, or from UTF-16.
constexpr BackedUpFile::Kind kSettingsFile{
    "settings.toml",
    content::kSettingsFormat,
    content::kMaxSettingsBytes,
    [](std::string_view text) { return text.find('\0') == std::string_view::npos; },
    kSettingIgnored,
    kSettingIgnored};

template <typename Input>
using InputNamed = std::optional<Input> (*)(std::string_view);

template <typename Input>
content::NamedBindings namesOfInputs(const BindingTable<Input>& table) {
  content::NamedBindings names;
  for (const Action action : platform::kAllActions) {
    for (const Input input : table.of(action)) names[std::string(nameOf(action))].emplace_back(nameOf(input));
  }
  return names;
}

/// Returns what is wrong with the names, or nothing if `inputs` now holds them all.
template <typename Input>
std::string readInputs(const std::vector<std::string>& names, Action action, InputNamed<Input> named,
                       std::vector<Input>& inputs) {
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
BindingTable<Input> readBindingTable(const content::NamedBindings& names, std::string_view prefix,
                                     InputNamed<Input> named, content::SettingsFile& file) {
  const BindingTable<Input> defaults;
  typename BindingTable<Input>::Lists chosen;
  BindingTable<Input> table;
  std::vector<Input> taken;
  for (const Action action : platform::kAllActions) {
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
      if (const auto whole = BindingTable<Input>::with(chosen)) {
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

/// An action whose list has a mistake keeps its defaults, and adds a warning to the file's problems.
platform::Bindings readBindings(content::SettingsFile& file) {
  return {readBindingTable(file.settings.keys, content::kKeyPrefix, &platform::keyNamed, file),
          readBindingTable(file.settings.buttons, content::kButtonPrefix, &platform::buttonNamed, file)};
}

}  // namespace

ProfileStore::ProfileStore(FileSystem& files, Path home) : files_(&files), home_(std::move(home)) {
  if (const auto text = BackedUpFile(files, home_, kSaveFile, untold_).read())
    progress_ = content::parseSave(*text).value();

  setBindings({});
  // A page does not choose its own size, so a whole-number scale would often leave most of it empty.
  settings_.fit = platform::page::kInBrowser;
  if (const auto text = BackedUpFile(files, home_, kSettingsFile, untold_).read()) {
    content::SettingsFile file = content::parseSettings(*text, settings_);
    settings_ = file.settings;
    setBindings(readBindings(file));
    for (const content::Problem& problem : file.problems) {
      untold_.push_back({kSettingIgnored, describe(problem, utf8Of(home_ / kSettingsFile.name))});
    }
  }
  savedProgress_ = progress_;
  savedSettings_ = settings_;
}

platform::Bindings ProfileStore::bindings() const {
  content::SettingsFile file{settings_};
  return readBindings(file);
}

void ProfileStore::setBindings(const platform::Bindings& bindings) {
  settings_.keys = namesOfInputs(bindings.keys);
  settings_.buttons = namesOfInputs(bindings.buttons);
}

platform::DisplayMode ProfileStore::displayMode() const {
  return {settings_.fullscreen, settings_.scale,
          settings_.fit ? platform::Scaling::Fit : platform::Scaling::Whole};
}

bool ProfileStore::save() {
  if (progress_ == savedProgress_ && settings_ == savedSettings_) return true;
  content::Progress merged;
  const auto mergeProgress = [&](const std::optional<std::string>& text) {
    merged = text ? content::merge(savedProgress_, progress_, content::parseSave(*text).value()) : progress_;
    return content::printSave(merged);
  };
  if (progress_ != savedProgress_ && BackedUpFile(*files_, home_, kSaveFile, untold_).update(mergeProgress)) {
    savedProgress_ = progress_ = merged;
  }

  const auto mergeSettings = [&](const std::optional<std::string>& text) {
    return text ? content::updateSettings(*text, savedSettings_, settings_)
                : content::printSettings(settings_);
  };
  if (settings_ != savedSettings_) {
    setBindings(bindings());
    if (BackedUpFile(*files_, home_, kSettingsFile, untold_).update(mergeSettings))
      savedSettings_ = settings_;
  }

  const bool saved = progress_ == savedProgress_ && settings_ == savedSettings_;
  if (saved) told_.clear();
  return saved;
}

bool ProfileStore::eraseProgress() {
  const auto keepOld = [&](const std::optional<std::string>& text) {
    if (text) writeAtomically(*files_, withSuffix(home_ / kSaveFile.name, ".erased"), *text);
    return content::printSave({});
  };
  const bool erased = BackedUpFile(*files_, home_, kSaveFile, untold_).update(keepOld);
  if (erased) savedProgress_ = progress_ = {};
  return erased;
}

Notices ProfileStore::takeNotices() {
  Notices fresh;
  for (const Notice& notice : std::exchange(untold_, {})) {
    if (std::ranges::count(told_, notice) == 0) fresh.push_back(told_.emplace_back(notice));
  }
  return fresh;
}

}  // namespace echoes::storage
