#include "mud/store/storage.h"

#include "mud/base/environment.h"

namespace mud {

void Storage::run(Job job, std::function<void(bool)> then) {
  try_to(std::move(job), [this, then = std::move(then)](const std::string& error) {
    if (!error.empty()) {
      env_.throttled_log.write(Level::Error, "store", "the store failed: " + error);
    }
    if (then) {
      then(error.empty());
    }
  });
}

void Storage::try_to(Job job, std::function<void(const std::string&)> then) {
  post_job(
      env_, worker_, [&store = store_, job = std::move(job)] { job(store); }, std::move(then));
}

}  // namespace mud
