#include "mud/store/password.h"

#include <sodium.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <stdexcept>

#include "world/text/unicode.h"

namespace mud {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) {
    throw std::runtime_error("cannot start libsodium");
  }
}

}  // namespace

bool is_allowed_password(std::string_view password) {
  const std::size_t length = world::count_characters(password);
  return length >= kShortestPassword && length <= kLongestPassword;
}

std::string hash_password(std::string_view password, HashCost cost) {
  start_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(
          hash.data(), password.data(), password.size(), static_cast<unsigned>(cost.passes),
          static_cast<std::size_t>(cost.memory_kib) * 1024, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::runtime_error("not enough memory to hash a password");
  }
  return hash.data();
}

bool password_matches(std::string_view password, const std::string& hash) {
  start_sodium();
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::optional<HashCost> stronger_cost(const std::string& hash, HashCost wanted) {
  HashCost had;
  std::sscanf(hash.c_str(), "$argon2id$v=%*d$m=%d,t=%d", &had.memory_kib, &had.passes);
  if (had.memory_kib >= wanted.memory_kib && had.passes >= wanted.passes) {
    return std::nullopt;
  }
  return HashCost{std::max(had.memory_kib, wanted.memory_kib), std::max(had.passes, wanted.passes)};
}

std::uint64_t random_bits() {
  start_sodium();
  std::uint64_t bits = 0;
  randombytes_buf(&bits, sizeof bits);
  return bits;
}

std::string hash_token(std::string_view token) {
  std::array<unsigned char, crypto_generichash_BYTES> hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(token.data()),
                     token.size(), nullptr, 0);
  std::array<char, 2 * crypto_generichash_BYTES + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), hash.data(), hash.size());
}

}  // namespace mud
