#pragma once

#include <functional>
#include <memory>
#include <string>

#include "mud/base/jobs.h"

namespace mud {

class Store;

/// The store as the loop sees it: a job runs on the store's thread, in the order that jobs were
/// given, and its result comes back on the loop. For a write that must commit together with the
/// games, see Saver::write_with_games().
class Storage {
 public:
  using Job = std::function<void(Store&)>;

  Storage(Environment& env, Store& store, net::Worker& worker)
      : env_(env), store_(store), worker_(worker) {}

  /// Hands what `job` returns to `done`. A failure is logged.
  template <class T>
  void run(std::function<T(Store&)> job, Done<T> done) {
    const auto value = std::make_shared<T>();
    run([value, job = std::move(job)](Store& store) { *value = job(store); },
        [value, done = std::move(done)](bool worked) {
          done({std::move(*value), !worked});
        });
  }
  /// The same, but first calls `follow` if the job worked: for what must happen whether or not
  /// anyone is still waiting.
  template <class T>
  void run(std::function<T(Store&)> job, std::function<void(const T&)> follow, Done<T> done) {
    run<T>(std::move(job),
           [follow = std::move(follow), done = std::move(done)](const Result<T>& result) {
             if (!result.failed) {
               follow(result.value);
             }
             done(result);
           });
  }
  /// The same for a job with no result.
  void run(Job job, std::function<void(bool worked)> then = {});
  /// The same, but logs nothing. `error` is empty if the job worked.
  void try_to(Job job, std::function<void(const std::string& error)> then);

  /// For use on this thread, which is safe only at start-up and while the worker is idle or gone.
  [[nodiscard]] Store& blocking() const { return store_; }

 private:
  Environment& env_;
  Store& store_;
  net::Worker& worker_;
};

}  // namespace mud
