#include "storage/write_queue.hpp"

#include <algorithm>
#include <utility>

#include "storage/files/mirrored_files.hpp"

namespace echoes::storage {

WriteTicket WriteQueue::post(const std::string& slot, Work work) {
  const auto replaced = std::ranges::find(writes_, slot, &Write::slot);
  const std::optional<FileError> failure = replaced == writes_.end() ? std::nullopt : replaced->failure;
  cancel(slot);
  const auto status = std::make_shared<WriteStatus>();
  writes_.push_back({slot, std::move(work), status, failure});
  if (!busy()) startDueWrites();
  return status;
}

void WriteQueue::cancel(const std::string& slot) {
  std::erase_if(writes_, [&](const Write& write) { return write.slot == slot; });
}

void WriteQueue::update(std::chrono::nanoseconds elapsed) {
  takeMirrorsNews();
  if (running_.valid() && running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    waitForRunning();
  sinceRetry_ += elapsed;
  if (busy()) return;
  if (sinceRetry_ >= kRetryEvery) makeFailuresDue();
  startDueWrites();
}

bool WriteQueue::flush() {
  takeMirrorsNews();
  waitForRunning();
  makeFailuresDue();
  startDueWrites();
  waitForRunning();
  return idle();
}

std::optional<FileError> WriteQueue::failure() const {
  for (const Write& write : writes_) {
    if (write.failure) return write.failure;
  }
  return std::nullopt;
}

void WriteQueue::startDueWrites() {
  std::vector<Write> batch;
  for (Write& write : writes_) {
    if (std::exchange(write.due, false)) batch.push_back(write);
  }
  if (batch.empty()) return;
  if (mirror_) {
    for (Write& write : batch) mirror_->transact(sent_.emplace_back(std::move(write)).work);
    return;
  }
  const auto policy = mode_ == Mode::OwnThread ? std::launch::async : std::launch::deferred;
  running_ = std::async(policy, [batch = std::move(batch)] {
    std::vector<Outcome> outcomes;
    for (const Write& write : batch) {
      Outcome& outcome = outcomes.emplace_back(Outcome{write.status, {.done = true}});
      try {
        write.work();
      } catch (const FileError& error) {
        outcome.result = {.failure = error};
      }
    }
    return outcomes;
  });
  if (mode_ == Mode::BetweenFrames) waitForRunning();
}

void WriteQueue::waitForRunning() {
  if (!running_.valid()) return;
  for (const Outcome& outcome : running_.get()) record(outcome);
}

void WriteQueue::takeMirrorsNews() {
  if (mirror_ == nullptr) return;
  for (const MirroredFiles::Fate& fate : mirror_->update()) {
    record({sent_.front().status, {fate.done, fate.failure}});
    sent_.pop_front();
  }
}

void WriteQueue::record(const Outcome& outcome) {
  const bool ended = outcome.result.done || outcome.result.failure;
  if (ended) *outcome.status = outcome.result;
  const auto write = std::ranges::find(writes_, outcome.status, &Write::status);
  if (write == writes_.end()) return;
  if (outcome.result.done) {
    writes_.erase(write);
  } else if (ended) {
    write->failure = outcome.result.failure;
  } else {
    write->due = true;
  }
}

void WriteQueue::makeFailuresDue() {
  sinceRetry_ = {};
  for (Write& write : writes_) write.due = std::ranges::count(sent_, write.status, &Write::status) == 0;
}

}  // namespace echoes::storage
