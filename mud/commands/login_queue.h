#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "mud/base/clock.h"
#include "mud/base/jobs.h"

namespace mud {

class Session;

/// Logins from addresses that are past their limit. Each address has one let through at a time.
class LoginQueue {
 public:
  static constexpr Time kSpacing{250};

  explicit LoginQueue(Clock& clock) : next_(clock, [this] { advance(); }) {}

  /// Holds the session's input, and runs `then` when its turn comes, unless it has gone.
  void add(Session& session, std::function<void(Session&)> then);
  /// Tells all who wait to try again, so that a restart need not wait for them.
  void dismiss();

 private:
  struct Entry {
    std::weak_ptr<Session> session;
    Done<bool> resume;  ///< With whether it is their turn.
  };

  void advance();

  std::map<std::string, std::deque<Entry>> waiting_;
  Alarm next_;
};

}  // namespace mud
