#include "net/worker.h"

#include <gtest/gtest.h>

#include <future>
#include <thread>

#include "net/loop.h"

namespace net {
namespace {

TEST(Worker, WorksOffTheLoopAndReportsOnItInOrder) {
  Loop loop;
  const std::unique_ptr<Worker> worker = start_worker(loop, 10, Unfinished::Drop);
  std::thread::id worked_on;
  std::thread::id reported_on;
  std::string reports;
  ASSERT_TRUE(worker->post(
      [&] { worked_on = std::this_thread::get_id(); },
      [&](const std::exception_ptr& failure) { reports += failure ? "failed " : "done "; }));
  ASSERT_TRUE(worker->post([] { throw std::runtime_error("no"); },
                           [&](const std::exception_ptr& failure) {
                             reports += failure ? "failed" : "done";
                             reported_on = std::this_thread::get_id();
                             loop.stop();
                           }));
  loop.run();
  EXPECT_EQ(reports, "done failed");
  EXPECT_NE(worked_on, std::this_thread::get_id());
  EXPECT_EQ(reported_on, std::this_thread::get_id());
}

TEST(Worker, RefusesJobsBeyondItsBoundAndFinishesTheRestAtTheEnd) {
  Loop loop;
  std::promise<void> started;
  std::promise<void> carry_on;
  int done = 0;
  {
    const std::unique_ptr<Worker> worker = start_worker(loop, 2, Unfinished::Finish);
    const auto block = [&] {
      started.set_value();
      carry_on.get_future().wait();
    };
    ASSERT_TRUE(worker->post(block, {}));
    started.get_future().wait();
    EXPECT_TRUE(worker->post([&] { ++done; }, {}));
    EXPECT_TRUE(worker->post([&] { ++done; }, {}));
    EXPECT_FALSE(worker->post([&] { ++done; }, {}));
    carry_on.set_value();
  }
  EXPECT_EQ(done, 2);
}

TEST(Worker, AnUrgentJobGoesAheadEvenWhenTheQueueIsFull) {
  Loop loop;
  std::promise<void> started;
  std::promise<void> carry_on;
  std::string order;
  {
    const std::unique_ptr<Worker> worker = start_worker(loop, 1, Unfinished::Finish);
    const auto block = [&] {
      started.set_value();
      carry_on.get_future().wait();
    };
    ASSERT_TRUE(worker->post(block, {}));
    started.get_future().wait();
    EXPECT_TRUE(worker->post([&] { order += "guess "; }, {}));
    EXPECT_TRUE(worker->post_first([&] { order += "owner "; }, {}));
    carry_on.set_value();
  }
  EXPECT_EQ(order, "owner guess ");
}

}  // namespace
}  // namespace net
