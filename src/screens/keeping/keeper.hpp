#pragma once

#include "platform/files/file_system.hpp"
#include "platform/input/bindings.hpp"
#include "platform/machine.hpp"
#include "profile/progress.hpp"
#include "profile/settings.hpp"
#include "screens/keeping/notice.hpp"

namespace echoes::screens {

/// The player's progress and settings, kept in their folder. No file fault makes it throw: each is a notice.
class Keeper {
 public:
  /// Reads what is there, and makes no file unless one is damaged. `files` must outlive it.
  Keeper(platform::FileSystem& files, platform::Path home);

  /// Change them freely, and then `save`.
  [[nodiscard]] profile::Progress& progress() { return progress_; }
  [[nodiscard]] const profile::Progress& progress() const { return progress_; }
  [[nodiscard]] profile::Settings& settings() { return settings_; }
  [[nodiscard]] const profile::Settings& settings() const { return settings_; }

  /// The settings in the platform's terms.
  [[nodiscard]] platform::Bindings bindings() const;
  void setBindings(const platform::Bindings& bindings);
  [[nodiscard]] platform::DisplayMode displayMode() const;

  /// Writes whichever of the two has changed, joined with what another running copy has written.
  /// False if something is not on the disk; the next call tries again.
  bool save();

  /// Starts afresh, and leaves the old save beside the new as `save.toml.erased`. False, with nothing
  /// erased, if either cannot be written.
  bool eraseProgress();

  /// A fault that lasts is told once.
  [[nodiscard]] Notices takeNotices();

  [[nodiscard]] platform::FileSystem& files() const { return *files_; }
  [[nodiscard]] const platform::Path& home() const { return home_; }

  /// Adds to what `takeNotices` gives, as for those of a `ReplayShelf`.
  void tell(Notices notices);

 private:
  platform::FileSystem* files_;
  platform::Path home_;
  profile::Progress progress_;
  profile::Settings settings_;
  /// As they were when last read or written.
  profile::Progress savedProgress_;
  profile::Settings savedSettings_;
  Notices untold_;
  Notices told_;
};

}  // namespace echoes::screens
