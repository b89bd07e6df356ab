#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "mud/server/accounts.h"
#include "mud/server/clock.h"

namespace mud {

class Session;

/// Logins from addresses that are past their limit. Each address has one let through at a time.
class SlowLane {
 public:
  static constexpr Time kSpacing{250};

  explicit SlowLane(Clock& clock) : next_(clock, [this] { advance(); }) {}

  /// Holds the session's input, and runs `then` when its turn comes, unless it has gone.
  void add(Session& session, std::function<void(Session&)> then);
  /// Tells all who wait to try again, so that a restart need not wait for them.
  void dismiss();

 private:
  struct Entry {
    std::weak_ptr<Session> session;
    Accounts::Report report;
  };

  void advance();

  std::map<std::string, std::deque<Entry>> waiting_;
  Alarm next_;
};

}  // namespace mud
