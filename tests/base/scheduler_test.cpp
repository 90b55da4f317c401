#include "base/scheduler.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <latch>
#include <stdexcept>
#include <string>

namespace echoes::base {
namespace {

Job<int> countTo(int steps) {
  for (int step = 0; step < steps; ++step) co_yield 1;
  co_return steps;
}

Job<int> countTwice(int steps) {
  const int first = co_await countTo(steps);
  const int second = co_await countTo(steps);
  co_return first + second;
}

TEST(Job, CountsTheEffortOfTheWorkThatItAwaits) {
  Job<int> job = countTwice(5);
  EXPECT_EQ(job.advance(7), 7);
  EXPECT_EQ(job.advance(100), 3);
  EXPECT_EQ(job.spent(), 10);
  EXPECT_EQ(job.result(), 10);
}

TEST(Scheduler, WithNoThreadJobsTakeTurnsWhenItIsLentTime) {
  std::string order;
  Scheduler scheduler(0);
  for (const char name : {'a', 'b'}) {
    scheduler.add([&order, name, left = 3]() mutable {
      order += name;
      return --left > 0;
    });
  }
  EXPECT_EQ(order, "");
  scheduler.lend({});
  EXPECT_EQ(order, "a");
  scheduler.finish();
  EXPECT_EQ(order, "ababab");
}

TEST(Scheduler, RunsAJobOnEachThreadAndTheCallersAtOnce) {
  std::latch allBegun(3);
  std::atomic<int> ended = 0;
  Scheduler scheduler(2);
  for (int job = 0; job < 3; ++job) {
    scheduler.add([&] {
      allBegun.arrive_and_wait();
      ++ended;
      return false;
    });
  }
  scheduler.finish();
  EXPECT_EQ(ended, 3);
}

TEST(Scheduler, AJobThatThrowsStopsTheOthersAndReachesTheCaller) {
  for (const int threads : {0, 2}) {
    Scheduler scheduler(threads);
    scheduler.add([] { return true; });
    scheduler.add([]() -> bool { throw std::length_error("too large"); });
    EXPECT_THROW(scheduler.finish(), std::length_error);
  }
}

TEST(BackgroundJob, SendsItsResultUnlessItIsDropped) {
  Scheduler scheduler(0);
  BackgroundJob<int> kept(scheduler, [](const auto& /*send*/) { return countTo(3); });
  BackgroundJob<int> dropped(scheduler, [](const auto& /*send*/) { return countTo(INT32_MAX); });
  dropped = {};
  scheduler.finish();
  EXPECT_EQ(kept.takeNews(), 3);
  EXPECT_EQ(kept.takeNews(), std::nullopt);
}

}  // namespace
}  // namespace echoes::base
