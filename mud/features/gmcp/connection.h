#pragma once

#include <array>
#include <map>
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
  /// The modules that it has listed in version 2, in which a list can be sent as its changes.
  std::vector<std::string> by_changes;
  bool wants_token = false;
  bool wraps = false;    ///< It breaks long lines by itself.
  std::string language;  ///< The client's own, for a player who has chosen none.
};

/// One client's GMCP: what it has asked for, and what it has been told. At the end of a turn in
/// which they may have changed, it writes the state messages afresh, and sends those that have.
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
  void on_reload() override;
  void on_change() override { is_concerned_ = true; }
  void on_end_of_turn() override;
  void on_hang_up(const Text& goodbye, bool quit) override;
  [[nodiscard]] world::RawJson save() const override;

 private:
  /// Hashes of all that the state messages depend on.
  struct Sources {
    std::uint64_t rare = 0;     ///< For those that change rarely.
    std::uint64_t outside = 0;  ///< The rest of what is not in the game.
    std::uint64_t game = 0;
  };

  [[nodiscard]] Sources sources() const;
  void send_if_changed(const Reader& reader, std::size_t index);
  void send_list(const ThingList& list, std::size_t index);
  void send_state();
  void send_panes();
  void send_login_result();
  void withdraw_token() const;

  // In requests.cpp.
  void take_hello(const world::Json& body);
  void offer_mudlet_package();
  void change_modules(std::string_view change, const world::Json& list);
  void take_login(std::string_view name, const world::Json& body);

  const Gmcp::Services& services_;
  Session& session_;
  Subscription subscription_;
  std::array<std::size_t, kStateMessages> sent_{};  ///< The hash of each as it was last sent.
  std::vector<std::uint64_t> panes_sent_;           ///< The same for the digest of each Pane.
  /// By the same index, each list that is sent as its changes, as the client now has it.
  std::map<std::size_t, std::vector<EntryMark>> lists_sent_;
  Sources written_from_;
  bool is_concerned_ = true;  ///< See on_change().
  /// Set while a Char.Login.Result is due. The last text shown before then is its message.
  std::optional<Text> login_text_;
  bool login_offered_ = false;
  bool package_offered_ = false;
  int pings_ = 0;  ///< Not yet answered.
};

}  // namespace mud
