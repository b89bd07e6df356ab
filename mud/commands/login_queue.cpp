#include "mud/commands/login_queue.h"

#include <utility>
#include <vector>

#include "mud/session/session.h"

namespace mud {

void LoginQueue::add(Session& session, std::function<void(Session&)> then) {
  if (waiting_.empty()) {
    next_.set_in(kSpacing);
  }
  std::deque<Entry>& queue = waiting_[session.network()];
  std::erase_if(queue, [](const Entry& entry) { return entry.session.expired(); });
  queue.push_back({session.weak_from_this(),
                   session.await<bool>([then = std::move(then)](Session& waiting, bool its_turn) {
                     its_turn ? then(waiting) : waiting.say("login.too_many"_msg);
                   })});
}

void LoginQueue::advance() {
  std::vector<Entry> due;
  std::erase_if(waiting_, [](const auto& entry) { return entry.second.empty(); });
  due.reserve(waiting_.size());
  for (auto& [address, queue] : waiting_) {
    due.push_back(std::move(queue.front()));
    queue.pop_front();
  }
  if (!waiting_.empty()) {
    next_.set_in(kSpacing);
  }
  for (const Entry& entry : due) {
    entry.resume({true});
  }
}

void LoginQueue::dismiss() {
  for (const auto& [address, queue] : std::exchange(waiting_, {})) {
    for (const Entry& entry : queue) {
      entry.resume({false});
    }
  }
}

}  // namespace mud
