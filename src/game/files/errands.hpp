#pragma once

#include <functional>
#include <string>
#include <vector>

#include "storage/write_queue.hpp"

namespace echoes::game {

struct Context;

/// A write that the player has asked for, and is to be told of once it is on the disk.
struct Errand {
  /// As for the write queue.
  std::string slot;
  /// As a work of the queue. What it returns is passed to `done`.
  std::function<std::string()> work;
  /// It is called on the frame's thread, whatever scene is then showing.
  std::function<void(const std::string&)> done;
  /// A sentence for when the first try fails. The cause follows it.
  std::string notYet;
};

/// The errands under way. They outlive the scenes that began them.
class Errands {
 public:
  struct Receipt {
    storage::WriteTicket ticket;
    /// What the work returned, once the ticket says `done`.
    std::shared_ptr<const std::string> result;

    [[nodiscard]] bool done() const { return ticket && ticket->done; }
  };

  Receipt post(storage::WriteQueue& writes, Errand errand);
  /// Call once a frame.
  void update(const Context& context);

 private:
  struct Running {
    Errand errand;
    Receipt receipt;
    bool toldOfFailure = false;
  };

  std::vector<Running> running_;
};

}  // namespace echoes::game
