#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mud {

inline constexpr int kShortestPassword = 8;
inline constexpr int kLongestPassword = 128;

struct HashCost {
  int memory_kib = 0;
  int passes = 0;
};

/// By its length in characters.
[[nodiscard]] bool is_allowed_password(std::string_view password);

// Argon2id. Both are slow on purpose, and so never run on the loop.
[[nodiscard]] std::string hash_password(std::string_view password, HashCost cost);
[[nodiscard]] bool password_matches(std::string_view password, const std::string& hash);

/// What a hash that is weaker than `wanted` should be made afresh with. It is never less, in either
/// part, than the hash has. None if the hash is strong enough.
[[nodiscard]] std::optional<HashCost> stronger_cost(const std::string& hash, HashCost wanted);

/// Quick, and so only for secrets that are long and random.
[[nodiscard]] std::string hash_token(std::string_view token);

/// From the system's source, so not guessable.
[[nodiscard]] std::uint64_t random_bits();

}  // namespace mud
