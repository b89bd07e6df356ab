#include "net/worker.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "net/loop.h"

namespace net {
namespace {

std::exception_ptr attempt(const std::function<void()>& job) {
  try {
    job();
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
}

class ThreadWorker final : public Worker {
 public:
  ThreadWorker(Loop& loop, std::size_t most_queued, Unfinished unfinished)
      : most_queued_(most_queued),
        unfinished_(unfinished),
        waker_(loop, [this] { report_finished(); }),
        thread_([this] { work(); }) {}

  ~ThreadWorker() override { end_thread(); }

  bool post(std::function<void()> job, Report report) override {
    return add(queued_, {std::move(job), std::move(report), nullptr});
  }
  bool post_first(std::function<void()> job, Report report) override {
    return add(urgent_, {std::move(job), std::move(report), nullptr});
  }

  [[nodiscard]] bool is_idle() const override { return unreported_ == 0; }

  void stop() override {
    end_thread();
    report_finished();
  }

 private:
  struct Task {
    std::function<void()> job;
    Report report;
    std::exception_ptr failure;
  };

  bool add(std::deque<Task>& queue, Task task) {
    {
      const std::lock_guard lock(mutex_);
      if (queue.size() >= most_queued_) {
        return false;
      }
      queue.push_back(std::move(task));
    }
    ++unreported_;
    changed_.notify_one();
    return true;
  }

  void end_thread() {
    {
      const std::lock_guard lock(mutex_);
      stopping_ = true;
      if (unfinished_ == Unfinished::Drop) {
        queued_.clear();
        urgent_.clear();
      }
    }
    changed_.notify_one();
    if (thread_.joinable()) {
      thread_.join();
    }
  }

  void work() {
    std::unique_lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [this] { return stopping_ || !queued_.empty() || !urgent_.empty(); });
      std::deque<Task>& queue = urgent_.empty() ? queued_ : urgent_;
      if (queue.empty()) {
        return;
      }
      Task task = std::move(queue.front());
      queue.pop_front();
      lock.unlock();
      task.failure = attempt(task.job);
      lock.lock();
      finished_.push_back(std::move(task));
      waker_.wake();
    }
  }

  void report_finished() {
    std::deque<Task> finished;
    {
      const std::lock_guard lock(mutex_);
      finished.swap(finished_);
    }
    for (const Task& task : finished) {
      --unreported_;
      task.report(task.failure);
    }
  }

  std::size_t most_queued_;
  Unfinished unfinished_;
  std::size_t unreported_ = 0;  ///< Used only on the loop's thread, so it needs no lock.
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Task> queued_;
  std::deque<Task> urgent_;
  std::deque<Task> finished_;
  bool stopping_ = false;
  Waker waker_;
  std::thread thread_;
};

}  // namespace

bool ImmediateWorker::post(std::function<void()> job, Report report) {
  report(attempt(job));
  return true;
}

std::unique_ptr<Worker> start_worker(Loop& loop, std::size_t most_queued, Unfinished unfinished) {
  return std::make_unique<ThreadWorker>(loop, most_queued, unfinished);
}

}  // namespace net
