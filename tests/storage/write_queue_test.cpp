#include "storage/write_queue.hpp"

#include <gtest/gtest.h>

#include <future>

namespace echoes::storage {
namespace {

TEST(TheWriteQueue, TriesAFailedWriteAgainAndSaysDoneOnlyThen) {
  WriteQueue queue(WriteQueue::Mode::BetweenFrames);
  int tries = 0;
  const WriteTicket ticket = queue.post("a", [&] {
    if (++tries < 3) throw FileError(FileAction::Write, "a", std::errc::no_space_on_device);
  });
  EXPECT_TRUE(ticket->failure && !ticket->done && !queue.idle());
  queue.update(std::chrono::milliseconds(16));
  EXPECT_EQ(tries, 1);
  queue.update(WriteQueue::kRetryEvery);
  EXPECT_EQ(tries, 2);
  EXPECT_TRUE(queue.flush());
  EXPECT_TRUE(ticket->done && !ticket->failure);
}

TEST(TheWriteQueue, LetsFramesPassWhileTheDiskIsBusyAndThenWritesOnlyTheLatest) {
  WriteQueue queue(WriteQueue::Mode::OwnThread);
  std::promise<void> diskIsFree;
  std::string written;
  const WriteTicket slow = queue.post("a", [&, free = diskIsFree.get_future().share()] {
    free.wait();
    written += '1';
  });
  queue.post("a", [&] { written += '2'; });
  const WriteTicket last = queue.post("a", [&] { written += '3'; });
  for (int frame = 0; frame < 100; ++frame) queue.update(std::chrono::seconds(1));
  EXPECT_FALSE(slow->done || last->done);
  diskIsFree.set_value();
  EXPECT_TRUE(queue.flush());
  EXPECT_EQ(written, "13");
}

}  // namespace
}  // namespace echoes::storage
