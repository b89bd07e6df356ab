#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "mud/features/gmcp/gmcp.h"
#include "mud/features/gmcp/state.h"
#include "mud/session/side_channel.h"
#include "mud/store/account.h"

namespace world {
class Json;
}

namespace mud {

class Session;

/// What a client has asked for. Names are in lower case.
struct Subscription {
  static constexpr std::size_t kMostNames = 64;
  static constexpr std::size_t kLongestName = 64;

  /// Unset only in a hand-over, where it stands for the modules that a client starts with.
  std::optional<std::vector<std::string>> modules;
  std::vector<std::string> channels;  ///< Those of chat that it wants only as messages.
  bool wants_token = false;
  bool wraps = false;    ///< It breaks long lines by itself.
  std::string language;  ///< The client's own, for a player who has chosen none.
};

/// One client's GMCP: what it has asked for, and what it has been told. At the end of a turn it
/// writes each state message afresh, and sends those that have changed.
class GmcpConnection final : public SideChannel {
 public:
  /// `saved` may be null.
  GmcpConnection(const Gmcp::Services& services, Session& session, const world::RawJson* saved);

  /// A message that is unknown or malformed is ignored.
  void receive(std::string_view message) override;
  [[nodiscard]] bool wants(std::string_view message_name) const override;
  [[nodiscard]] bool has_pane_for(std::string_view channel) const override;
  [[nodiscard]] bool keeps_tokens() const override { return subscription_.wants_token; }
  [[nodiscard]] bool wraps_lines() const override { return subscription_.wraps; }
  void before_input() override;
  void on_text(const Text& text) override;
  void on_token_refused() override { withdraw_token(); }
  void on_reload() override { rare_key_ = {}; }
  void on_end_of_turn() override;
  void on_hang_up(const Text& goodbye, bool quit) override;
  [[nodiscard]] world::RawJson save() const override;

 private:
  /// All that the messages which change rarely depend on.
  struct RareKey {
    const void* world = nullptr;
    const void* words = nullptr;
    std::size_t members = 0;
    Role role = Role::Player;
    bool operator==(const RareKey&) const = default;
  };

  void send_if_changed(const Reader& reader, std::size_t index);
  void send_state();
  void send_panes();
  void send_login_result();
  void withdraw_token() const;

  // In requests.cpp.
  void take_hello(const world::Json& body);
  void change_modules(std::string_view change, const std::vector<std::string>& names);
  void take_login(std::string_view name, const world::Json& body);

  const Gmcp::Services& services_;
  Session& session_;
  Subscription subscription_;
  std::array<std::size_t, kStateMessages> sent_{};  ///< The hash of each as it was last sent.
  std::vector<std::uint64_t> panes_sent_;           ///< The same for the digest of each Pane.
  RareKey rare_key_;
  /// Set while a Char.Login.Result is due. The last text shown before then is its message.
  std::optional<Text> login_text_;
  bool login_offered_ = false;
  int pings_ = 0;  ///< Not yet answered.
};

}  // namespace mud
