#pragma once

#include "mud/session/session.h"

namespace mud {

/// What a job on the store's thread has to tell the player who is waiting for it.
struct Notice {
  Key key;
  Arguments arguments;

  [[nodiscard]] bool is(Key other) const { return key.hash == other.hash; }
};

/// Holds the session's input until the notice has been shown.
[[nodiscard]] inline Done<Notice> await_notice(Session& session) {
  return session.await<Notice>(
      [](Session& waiting, const Notice& notice) { waiting.say(notice.key, notice.arguments); });
}

[[nodiscard]] inline Argument name_argument(std::string_view name) {
  return {"name", Text(PlayerText(name)).styled(Style::Player)};
}

}  // namespace mud
