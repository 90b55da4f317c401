#include "editor/document/recovery_copy.hpp"

#include <utility>

namespace echoes::editor {

void RecoveryCopy::keep(storage::UnsavedWork work) {
  const bool onItsWay = ticket_ && !ticket_->done;
  if (work == posted_ && (onItsWay || claim_->exists())) return;
  if (!claim_) claim_ = store_.claimNew(work.level);
  posted_ = work;
  ticket_ = writes_->post(storage::utf8Of(claim_->file()),
                          [claim = claim_, work = std::move(work)] { claim->write(work); });
}

void RecoveryCopy::drop() {
  if (claim_) postRemoval(*writes_, claim_);
  setAside();
}

void RecoveryCopy::adopt(std::shared_ptr<storage::RecoveryClaim> claim, storage::UnsavedWork work) {
  claim_ = std::move(claim);
  posted_ = std::move(work);
}

void RecoveryCopy::setAside() {
  claim_.reset();
  posted_.reset();
  ticket_.reset();
  failureTold_ = false;
}

std::optional<storage::FileError> RecoveryCopy::takeFailure() {
  if (!ticket_) return std::nullopt;
  if (ticket_->done) failureTold_ = false;
  if (!ticket_->failure || std::exchange(failureTold_, true)) return std::nullopt;
  return ticket_->failure;
}

void postRemoval(storage::WriteQueue& writes, const std::shared_ptr<storage::RecoveryClaim>& claim) {
  writes.post(storage::utf8Of(claim->file()), [claim] { claim->remove(); });
}

}  // namespace echoes::editor
