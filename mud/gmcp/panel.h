#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mud/gmcp/state.h"
#include "mud/store/account.h"

namespace mud {

class Session;

/// What a client has asked for. Names are in lower case.
struct Subscription {
  static constexpr std::size_t kMostNames = 64;
  static constexpr std::size_t kLongestName = 64;

  std::optional<std::vector<std::string>> modules;  ///< Unset is all of them.
  std::vector<std::string> channels;                ///< That are to leave the text.
  bool wants_token = false;
  std::string language;  ///< The client's own, for a player who has chosen none.

  /// Whether a message is in one of the modules.
  [[nodiscard]] bool covers(std::string_view name) const;
};

/// One client's GMCP: what it has asked for, and what it has been told.
class Panel {
 public:
  Panel(Session& session, Subscription asked) : subscription(std::move(asked)), session_(session) {}

  /// Sends it if the client has asked for it.
  void send(std::string_view message) const;
  /// Sends what has changed. Call at most once in a turn.
  void update();
  /// Sends Room.Info if it has changed, so that a mapper sees each room of several commands.
  void update_room();
  /// Has the next update() send everything.
  void forget();
  /// Has the next update() look at the steady messages too.
  void refresh() { steady_key_ = {}; }

  /// A Char.Login.Result is due as soon as the session is no longer waiting.
  void begin_login() { login_text_.emplace(); }
  /// The last text shown before then is its message.
  void note_text(const Text& text);
  void settle_login();
  void withdraw_token() const;

  Subscription subscription;
  int pings = 0;  ///< Not yet answered.

 private:
  struct SteadyKey {
    const void* world = nullptr;
    const void* words = nullptr;
    std::size_t members = 0;
    Role role = Role::Player;
    bool operator==(const SteadyKey&) const = default;
  };

  void update_one(const Viewpoint& view, std::size_t index);
  void update_state();

  Session& session_;
  std::array<std::size_t, kStateMessages> sent_{};  ///< Hashes.
  SteadyKey steady_key_;
  std::optional<Text> login_text_;
  bool login_offered_ = false;
};

}  // namespace mud
