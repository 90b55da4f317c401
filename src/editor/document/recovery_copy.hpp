#pragma once

#include <memory>
#include <optional>

#include "storage/recovery_store.hpp"
#include "storage/write_queue.hpp"

namespace echoes::editor {

/// One editor's file in the recovery folder. All that it writes or removes goes through the queue, and
/// outlives it.
class RecoveryCopy {
 public:
  /// The queue must outlive it.
  RecoveryCopy(storage::RecoveryStore store, storage::WriteQueue& writes)
      : store_(std::move(store)), writes_(&writes) {}

  /// Writes it, unless the file holds it already or is about to.
  void keep(storage::UnsavedWork work);
  /// Removes the file.
  void drop();
  /// Goes on in an earlier editor's file, which holds `work`.
  void adopt(std::shared_ptr<storage::RecoveryClaim> claim, storage::UnsavedWork work);
  /// Leaves the file for a later editor.
  void setAside();

  /// Why the work cannot be written. It tells once, until a write has succeeded.
  [[nodiscard]] std::optional<storage::FileError> takeFailure();

 private:
  storage::RecoveryStore store_;
  storage::WriteQueue* writes_;
  std::shared_ptr<storage::RecoveryClaim> claim_;
  std::optional<storage::UnsavedWork> posted_;
  storage::WriteTicket ticket_;
  bool failureTold_ = false;
};

/// Removes a recovery file, in place of any write to it that is not yet done.
void postRemoval(storage::WriteQueue& writes, const std::shared_ptr<storage::RecoveryClaim>& claim);

}  // namespace echoes::editor
