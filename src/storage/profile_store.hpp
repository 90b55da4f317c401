#pragma once

#include "content/profile/progress.hpp"
#include "content/profile/settings.hpp"
#include "platform/input/bindings.hpp"
#include "platform/machine.hpp"
#include "storage/backed_up_file.hpp"

namespace echoes::storage {

/// The player's progress and settings, kept in their folder. No file fault makes it throw: each is a notice.
class ProfileStore {
 public:
  /// Reads what is there, and makes no file unless one is damaged. `files` must outlive it.
  ProfileStore(FileSystem& files, Path home);

  /// Change them freely, and then `save`.
  [[nodiscard]] content::Progress& progress() { return progress_; }
  [[nodiscard]] const content::Progress& progress() const { return progress_; }
  [[nodiscard]] content::Settings& settings() { return settings_; }
  [[nodiscard]] const content::Settings& settings() const { return settings_; }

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

  /// Adds to what `takeNotices` gives, as for those of a `ReplayStore`.
  void tell(const Notices& notices) { untold_.insert(untold_.end(), notices.begin(), notices.end()); }

 private:
  FileSystem* files_;
  Path home_;
  content::Progress progress_;
  content::Settings settings_;
  /// As they were when last read or written.
  content::Progress savedProgress_;
  content::Settings savedSettings_;
  Notices untold_;
  Notices told_;
};

}  // namespace echoes::storage
