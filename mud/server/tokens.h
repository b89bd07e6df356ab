#pragma once

#include <string>
#include <string_view>

#include "mud/server/accounts.h"

namespace mud {

struct Player;
struct Realm;

// A token logs its player in with no password. An account's is in the store, and a guest's only in
// memory; both as a hash. It lasts until the next has been used, since that may never arrive.

[[nodiscard]] std::string issue_token(Realm& realm, Player& player);
/// For a guest whose client keeps none: gives them one that is short enough to type, and says so.
void tell_token(Realm& realm, Player& guest);
void revoke_token(Realm& realm, Player& player);
[[nodiscard]] bool has_token(const Player& player);
/// Whether the player has no fresh one, or one that is past half its life.
[[nodiscard]] bool needs_token(const Realm& realm, const Player& player);

/// Reports whose it is. No: it is wrong, replaced or expired.
void redeem_token(Realm& realm, std::string_view token, const Accounts::Report& report);

/// 60 bits, without the characters that are taken for one another.
[[nodiscard]] std::string typable_secret(std::uint64_t bits);

}  // namespace mud
