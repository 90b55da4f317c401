#pragma once

#include "content/profile/settings.hpp"
#include "platform/input/bindings.hpp"
#include "platform/machine.hpp"
#include "storage/backed_up_file.hpp"
#include "storage/home.hpp"
#include "storage/write_queue.hpp"

namespace echoes::storage {

/// The player's settings, kept in their folder. No file fault makes it throw: each is a notice.
class SettingsStore {
 public:
  /// Reads what is there, and makes no file unless one is damaged. `files` and `writes` must outlive it.
  SettingsStore(FileSystem& files, Path home, WriteQueue& writes, std::shared_ptr<Notices> notices);

  /// That setting alone, with no notice of any fault. Empty is the system's.
  [[nodiscard]] static std::string languageIn(const Home& home);

  /// Change them freely, and then `save`.
  [[nodiscard]] content::Settings& values() { return settings_; }
  [[nodiscard]] const content::Settings& values() const { return settings_; }

  /// The settings in the platform's terms.
  [[nodiscard]] platform::Bindings bindings() const;
  void setBindings(const platform::Bindings& bindings);
  [[nodiscard]] platform::DisplayMode displayMode() const;

  /// Sends any change on its way to the disk, where the settings that another running copy has changed stay.
  void save();
  /// Every change that `save` has sent is on the disk.
  [[nodiscard]] bool saved() const { return !lastChange_ || lastChange_->done; }
  /// The last try to write them failed.
  [[nodiscard]] bool failing() const { return lastChange_ && lastChange_->failure; }

 private:
  FileSystem* files_;
  Path home_;
  WriteQueue* writes_;
  std::shared_ptr<Notices> notices_;
  content::Settings settings_;
  content::Settings posted_;
  /// As they were when last read or written. Only the queue's work touches them.
  std::shared_ptr<content::Settings> written_;
  WriteTicket lastChange_;
};

}  // namespace echoes::storage
