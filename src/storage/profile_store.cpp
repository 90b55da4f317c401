#include "storage/profile_store.hpp"

#include <algorithm>
#include <utility>

#include "content/profile/save_file.hpp"
#include "platform/window/page.hpp"
#include "storage/named_bindings.hpp"

namespace echoes::storage {
namespace {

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

}  // namespace

ProfileStore::ProfileStore(FileSystem& files, Path home) : files_(&files), home_(std::move(home)) {
  Notices notices;
  if (const auto text = BackedUpFile(files, home_, kSaveFile, notices).read())
    progress_ = content::parseSave(*text).value();

  setBindings({});
  // A page does not choose its own size, so a whole-number scale would often leave most of it empty.
  settings_.fit = platform::page::kInBrowser;
  if (const auto text = BackedUpFile(files, home_, kSettingsFile, notices).read()) {
    content::SettingsFile file = content::parseSettings(*text, settings_);
    settings_ = file.settings;
    setBindings(readBindings(file));
    for (const content::Problem& problem : file.problems) {
      notices.push_back({kSettingIgnored, describe(problem, utf8Of(home_ / kSettingsFile.name))});
    }
  }
  savedProgress_ = progress_;
  savedSettings_ = settings_;
  tell(std::move(notices));
}

platform::Bindings ProfileStore::bindings() const {
  content::SettingsFile file{settings_};
  return readBindings(file);
}

void ProfileStore::setBindings(const platform::Bindings& bindings) { nameBindings(bindings, settings_); }

platform::DisplayMode ProfileStore::displayMode() const {
  return {settings_.fullscreen, settings_.scale,
          settings_.fit ? platform::Scaling::Fit : platform::Scaling::Whole};
}

bool ProfileStore::save() {
  if (progress_ == savedProgress_ && settings_ == savedSettings_) return true;
  Notices notices;
  content::Progress merged;
  const auto mergeProgress = [&](const std::optional<std::string>& text) {
    merged = text ? content::merge(savedProgress_, progress_, content::parseSave(*text).value()) : progress_;
    return content::printSave(merged);
  };
  if (progress_ != savedProgress_ && BackedUpFile(*files_, home_, kSaveFile, notices).update(mergeProgress)) {
    savedProgress_ = progress_ = merged;
  }

  const auto mergeSettings = [&](const std::optional<std::string>& text) {
    return text ? content::updateSettings(*text, savedSettings_, settings_)
                : content::printSettings(settings_);
  };
  if (settings_ != savedSettings_) {
    setBindings(bindings());
    if (BackedUpFile(*files_, home_, kSettingsFile, notices).update(mergeSettings))
      savedSettings_ = settings_;
  }

  tell(std::move(notices));
  const bool saved = progress_ == savedProgress_ && settings_ == savedSettings_;
  if (saved) told_.clear();
  return saved;
}

bool ProfileStore::eraseProgress() {
  Notices notices;
  const auto keepOld = [&](const std::optional<std::string>& text) {
    if (text) writeAtomically(*files_, withSuffix(home_ / kSaveFile.name, ".erased"), *text);
    return content::printSave({});
  };
  const bool erased = BackedUpFile(*files_, home_, kSaveFile, notices).update(keepOld);
  if (erased) savedProgress_ = progress_ = {};
  tell(std::move(notices));
  return erased;
}

Notices ProfileStore::takeNotices() { return std::exchange(untold_, {}); }

void ProfileStore::tell(Notices notices) {
  for (Notice& notice : notices) {
    if (std::ranges::count(told_, notice) > 0) continue;
    told_.push_back(notice);
    untold_.push_back(std::move(notice));
  }
}

}  // namespace echoes::storage
