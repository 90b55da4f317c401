#include "storage/settings_store.hpp"

#include <algorithm>
#include <utility>

#include "content/profile/settings_file.hpp"
#include "content/text.hpp"
#include "platform/page/bridge.hpp"

namespace echoes::storage {
namespace {

using platform::Action;
using platform::BindingTable;

constexpr Message kSettingIgnored = msg("A setting was ignored.");

/// People edit this one, so any text counts as whole. Zero bytes come from a crash, or from UTF-16.
std::optional<BackedUpFile::Damage> damageOfSettings(std::string_view text) {
  if (text.find('\0') == std::string_view::npos) return std::nullopt;
  return BackedUpFile::Damage{content::decodeText(text).problems.at(0)};
}

constexpr Message kSettingsDamaged = msg("Your settings file could not be used, and has been set aside.");
constexpr BackedUpFile::Kind kSettingsFile{
    "settings.toml",  content::kSettingsFormat, content::kMaxSettingsBytes,
    damageOfSettings, kSettingsDamaged,         kSettingsDamaged};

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

SettingsStore::SettingsStore(FileSystem& files, Path home, WriteQueue& writes,
                             std::shared_ptr<Notices> notices)
    : files_(&files), home_(std::move(home)), writes_(&writes), notices_(std::move(notices)) {
  setBindings({});
  // A page does not choose its own size, so a whole-number scale would often leave most of it empty.
  settings_.fit = platform::page::kInBrowser;
  if (const auto text = BackedUpFile(files, home_, kSettingsFile, *notices_).read()) {
    content::SettingsFile file = content::parseSettings(*text, settings_);
    settings_ = file.settings;
    setBindings(readBindings(file));
    for (const content::Problem& problem : file.problems) {
      notices_->add({kSettingIgnored, describe(problem, shownPath(home_ / kSettingsFile.name))});
    }
  }
  posted_ = settings_;
  written_ = std::make_shared<content::Settings>(settings_);
}

std::string SettingsStore::languageIn(const Home& home) {
  try {
    const std::string text = home.files->read(home.path / kSettingsFile.name, content::kMaxSettingsBytes);
    return content::parseSettings(text, {}).settings.language;
  } catch (const FileError&) {
    return "";
  }
}

platform::Bindings SettingsStore::bindings() const {
  content::SettingsFile file{settings_};
  return readBindings(file);
}

void SettingsStore::setBindings(const platform::Bindings& bindings) {
  settings_.keys = namesOfInputs(bindings.keys);
  settings_.buttons = namesOfInputs(bindings.buttons);
}

platform::DisplayMode SettingsStore::displayMode() const {
  return {settings_.fullscreen, settings_.scale,
          settings_.fit ? platform::Scaling::Fit : platform::Scaling::Whole};
}

void SettingsStore::save() {
  if (settings_ == posted_) return;
  setBindings(bindings());
  posted_ = settings_;
  lastChange_ = writes_->post("settings", [files = files_, home = home_, notices = notices_,
                                           written = written_, wanted = settings_] {
    const auto tellOf = [notices](const FileError& failure) {
      notices->add({msg("Your options cannot be saved. They hold for now, and the game will keep trying."),
                    failure.what()});
    };
    files->ifTakenBack([written, before = *written, tellOf](const std::optional<FileError>& failure) {
      *written = before;
      if (failure) tellOf(*failure);
    });
    try {
      const BackedUpFile file(*files, home, kSettingsFile, *notices);
      const auto held = lockFolder(*files, home);
      const std::optional<std::string> old = file.readToChange();
      const std::string text =
          old ? content::updateSettings(*old, *written, wanted) : content::printSettings(wanted);
      file.write(text);
      *written = wanted;
      file.writeSpare(text);
    } catch (const FileError& error) {
      tellOf(error);
      throw;
    }
  });
}

}  // namespace echoes::storage
