#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <utility>

namespace net {

class Loop;

/// Runs slow jobs off the event loop, one at a time and in order.
class Worker {
 public:
  /// `failure` is what the job threw, if anything.
  using Report = std::function<void(const std::exception_ptr& failure)>;

  virtual ~Worker() = default;

  /// Runs `job` off the loop and later `report` on it. False, with neither run, if it is too busy.
  [[nodiscard]] virtual bool post(std::function<void()> job, Report report) = 0;
  /// Like post(), but ahead of the jobs that post() has queued, and with a queue limit of its own.
  [[nodiscard]] virtual bool post_first(std::function<void()> job, Report report) {
    return post(std::move(job), std::move(report));
  }
  /// Whether every job has been run and reported.
  [[nodiscard]] virtual bool is_idle() const { return true; }
  /// For after the loop has ended: waits as the destructor does, and reports the jobs that were
  /// run.
  virtual void stop() {}
};

/// Does each job, and reports it, before post() returns: for when there is no loop to hold up.
class ImmediateWorker final : public Worker {
 public:
  [[nodiscard]] bool post(std::function<void()> job, Report report) override;
};

/// What becomes of the jobs that are still queued when a worker is destroyed.
enum class Unfinished : bool { Drop, Finish };

/// A worker with a thread of its own, so that one kind of job cannot hold up another.
[[nodiscard]] std::unique_ptr<Worker> start_worker(Loop& loop, std::size_t most_queued,
                                                   Unfinished unfinished);

}  // namespace net
