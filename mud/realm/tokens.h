#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mud/realm/accounts.h"

namespace mud {

class Players;
struct Player;

/// A token logs its player in with no password. An account's is in the store, and a guest's only in
/// memory; both as a hash. A token lasts until the next has been used, since that may never arrive.
class Tokens {
 public:
  Tokens(Environment& env, Storage& storage, const Players& players)
      : env_(env), storage_(storage), players_(players) {}

  /// A new token, for a client that keeps them.
  [[nodiscard]] std::string issue(Player& player);
  /// If the player is a connected guest who could come back, and whose client keeps no tokens,
  /// gives them one that is short enough to type, and tells them.
  void offer_to_guest(Player& player);
  void revoke(Player& player) { keep(player, "", 0); }
  /// Whether the player has no fresh token, or one that is past half its life.
  [[nodiscard]] bool is_due(const Player& player) const;
  /// Answers with whose it is. No: it is wrong, replaced or expired.
  void redeem(std::string_view token, const Accounts::Reply& reply);

 private:
  void keep(Player& player, const std::string& hash, std::int64_t expires);

  Environment& env_;
  Storage& storage_;
  const Players& players_;
};

[[nodiscard]] bool has_token(const Player& player);
/// 60 bits as text, without the characters that are taken for one another.
[[nodiscard]] std::string typable_secret(std::uint64_t bits);

}  // namespace mud
