#include "mud/server/tokens.h"

#include <array>
#include <charconv>

#include "mud/server/realm.h"
#include "mud/store/store.h"

namespace mud {
namespace {

constexpr std::size_t kHexDigits = 16;
constexpr std::int64_t kSecondsInHour = 3600;

std::string in_hex(std::uint64_t bits) {
  std::array<char, kHexDigits> digits{};
  const std::string text(digits.data(), std::to_chars(digits.begin(), digits.end(), bits, 16).ptr);
  return std::string(kHexDigits - text.size(), '0') + text;
}

void keep_token(Realm& realm, Player& player, const std::string& hash, std::int64_t expires) {
  player.token_hash = hash;
  player.token_expires = expires;
  if (!player.is_guest) {
    const auto write = [id = player.id, hash, expires](Store& store, Account& /*none*/) {
      store.set_token(id, hash, expires);
      return true;
    };
    realm.accounts.with_store(write, [](Answer, const Account&) {});
  }
}

}  // namespace

std::string issue_token(Realm& realm, Player& player) {
  std::string token = in_hex(player.id.value) + in_hex(realm.random()) + in_hex(realm.random());
  keep_token(realm, player, hash_token(token),
             realm.unix_time() + realm.settings.token_hours * kSecondsInHour);
  return token;
}

void revoke_token(Realm& realm, Player& player) { keep_token(realm, player, "", 0); }

bool needs_token(const Realm& realm, const Player& player) {
  return player.token_expires - realm.unix_time() < realm.settings.token_hours * kSecondsInHour / 2;
}

void redeem_token(Realm& realm, std::string_view token, const Accounts::Report& report) {
  world::HeroId id;
  std::from_chars(token.data(), token.data() + std::min(token.size(), kHexDigits), id.value, 16);
  const std::string hash = hash_token(token);
  const std::int64_t now = realm.unix_time();
  if (const Player* guest = realm.roster.find(id); guest != nullptr && guest->is_guest) {
    report(guest->token_hash == hash && now < guest->token_expires ? Answer::Yes : Answer::No,
           {.id = id, .name = guest->name});
    return;
  }
  const auto take = [id, hash, now](Store& store, Account& account) {
    const std::optional<Account> found = store.take_token(id, hash, now);
    account = found.value_or(Account{});
    return found.has_value();
  };
  realm.accounts.with_store(take, report);
}

}  // namespace mud
