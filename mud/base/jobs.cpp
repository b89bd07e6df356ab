#include "mud/base/jobs.h"

#include <stdexcept>

#include "mud/base/environment.h"
#include "net/worker.h"

namespace mud {

void post_job(Environment& env, net::Worker& worker, std::function<void()> job,
              std::function<void(const std::string&)> then, bool urgent) {
  const auto report = [&env, then = std::move(then)](const std::exception_ptr& failure) {
    std::string cause;
    try {
      if (failure) {
        std::rethrow_exception(failure);
      }
    } catch (const std::exception& error) {
      cause = error.what();
    }
    try {
      then(cause);
    } catch (const std::exception& error) {
      env.note_fault("the step after a worker's job", error);
    }
  };
  if (!(urgent ? worker.post_first(std::move(job), report) : worker.post(std::move(job), report))) {
    report(std::make_exception_ptr(std::runtime_error("too many requests are waiting")));
  }
}

}  // namespace mud
