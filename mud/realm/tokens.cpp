#include "mud/realm/tokens.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "mud/base/environment.h"
#include "mud/realm/players.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "mud/view/durations.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::size_t kHexDigits = 16;
constexpr std::int64_t kSecondsInHour = 3600;

}  // namespace

void Tokens::keep(Player& player, const std::string& hash, std::int64_t expires) {
  if (hash.empty() || !player.token_hash.empty()) {
    player.old_token_hash = hash.empty() ? "" : player.token_hash;
  }
  player.token_hash = hash;
  player.token_expires = expires;
  if (!player.is_guest) {
    storage_.run([id = player.id, hash, old = player.old_token_hash, expires](Store& store) {
      store.set_tokens(id, hash, old, expires);
    });
  }
}

std::string Tokens::issue(Player& player) {
  std::string token =
      fmt::format("{:016x}{:016x}{:016x}", player.id.value, env_.random(), env_.random());
  keep(player, hash_token(token),
       env_.clock.unix_time() + env_.settings.token_hours * kSecondsInHour);
  return token;
}

void Tokens::offer_to_guest(Player& player) {
  const std::int64_t held = std::int64_t{60} * env_.settings.hold_minutes;
  if (!player.is_guest || player.client == nullptr || player.client->keeps_tokens() || held == 0 ||
      env_.offline) {
    return;
  }
  const std::string token = world::fold(player.name) + "-" + typable_secret(env_.random());
  keep(player, hash_token(token), 0);
  player.say("token.guest"_msg, {{"token", Text::literal(token)},
                                 {"duration", describe_duration(player.client->words(), held)}});
}

bool Tokens::is_due(const Player& player) const {
  return player.token_hash.empty() || player.token_expires - env_.clock.unix_time() <
                                          env_.settings.token_hours * kSecondsInHour / 2;
}

void Tokens::redeem(std::string_view token, const Accounts::Reply& reply) {
  world::HeroId id;
  std::from_chars(token.data(), token.data() + std::min(token.size(), kHexDigits), id.value, 16);
  const std::string hash = hash_token(token);
  const std::size_t dash = token.find('-');
  // A guest's lasts as long as they do.
  if (const Player* guest = dash == std::string_view::npos
                                ? players_.find(id)
                                : players_.find_named(token.substr(0, dash));
      guest != nullptr && guest->is_guest) {
    reply({{hash == guest->token_hash || hash == guest->old_token_hash,
            {.id = guest->id, .name = guest->name}}});
    return;
  }
  const auto use = [id, hash, now = env_.clock.unix_time()](Store& store) {
    const std::optional<Account> found = store.use_token(id, hash, now);
    return AccountAnswer{found.has_value(), found.value_or(Account{})};
  };
  storage_.run<AccountAnswer>(use, reply);
}

bool has_token(const Player& player) {
  return !player.token_hash.empty() || !player.old_token_hash.empty();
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
