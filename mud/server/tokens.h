#pragma once

#include <string>
#include <string_view>

#include "mud/server/accounts.h"

namespace mud {

struct Player;
struct Realm;

// A token logs its player in once, with no password. An account's is in the store, and a guest's
// only in memory; both as a hash.

/// Replaces any that the player had.
[[nodiscard]] std::string issue_token(Realm& realm, Player& player);
void revoke_token(Realm& realm, Player& player);
/// Whether the player has none, or one that is past half its life.
[[nodiscard]] bool needs_token(const Realm& realm, const Player& player);
/// Uses a token up, and reports whose it was. No: it is wrong, used or expired.
void redeem_token(Realm& realm, std::string_view token, const Accounts::Report& report);

}  // namespace mud
