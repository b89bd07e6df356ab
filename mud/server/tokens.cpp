#include "mud/server/tokens.h"

#include <array>
#include <charconv>

#include "mud/server/realm.h"
#include "mud/server/sanctions.h"
#include "mud/session/session.h"
#include "mud/store/store.h"
#include "world/text/unicode.h"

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
  if (hash.empty() || !player.token_hash.empty()) {
    player.old_token_hash = hash.empty() ? "" : player.token_hash;
  }
  player.token_hash = hash;
  player.token_expires = expires;
  if (!player.is_guest) {
    const auto write = [id = player.id, hash, old = player.old_token_hash, expires](
                           Store& store, Account& /*none*/) {
      store.set_tokens(id, hash, old, expires);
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

void tell_token(Realm& realm, Player& guest) {
  const std::string token = world::fold(guest.name) + "-" + typable_secret(realm.random());
  keep_token(realm, guest, hash_token(token), 0);
  guest.say("token.guest"_msg,
            {{"token", Text::literal(token)},
             {"duration", describe_duration(guest.session->words(),
                                            std::int64_t{60} * realm.settings.hold_minutes)}});
}

bool has_token(const Player& player) {
  return !player.token_hash.empty() || !player.old_token_hash.empty();
}

bool needs_token(const Realm& realm, const Player& player) {
  return player.token_hash.empty() ||
         player.token_expires - realm.unix_time() < realm.settings.token_hours * kSecondsInHour / 2;
}

void redeem_token(Realm& realm, std::string_view token, const Accounts::Report& report) {
  world::HeroId id;
  std::from_chars(token.data(), token.data() + std::min(token.size(), kHexDigits), id.value, 16);
  const std::string hash = hash_token(token);
  const std::int64_t now = realm.unix_time();
  const std::size_t dash = token.find('-');
  // A guest's lasts as long as they do.
  if (const Player* guest = dash == std::string_view::npos
                                ? realm.roster.find(id)
                                : realm.roster.find_named(token.substr(0, dash));
      guest != nullptr && guest->is_guest) {
    report(hash == guest->token_hash || hash == guest->old_token_hash ? Answer::Yes : Answer::No,
           {.id = guest->id, .name = guest->name});
    return;
  }
  const auto take = [id, hash, now](Store& store, Account& account) {
    const std::optional<Account> found = store.use_token(id, hash, now);
    account = found.value_or(Account{});
    return found.has_value();
  };
  realm.accounts.with_store(take, report);
}

std::string typable_secret(std::uint64_t bits) {
  constexpr std::string_view kAlphabet = "abcdefghjkmnpqrstuvwxyz23456789";
  std::string secret;
  for (; secret.size() < 12; bits /= kAlphabet.size()) {
    secret += kAlphabet[bits % kAlphabet.size()];
  }
  return secret;
}

}  // namespace mud
