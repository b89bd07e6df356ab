#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace world {

/// Sums and products of a world's numbers are clamped to this by capped(), so none can overflow.
inline constexpr int kLargestAmount = 100'000'000;
[[nodiscard]] constexpr int capped(std::int64_t amount) {
  return static_cast<int>(std::clamp<std::int64_t>(amount, -kLargestAmount, kLargestAmount));
}

/// A dice expression: `count`d`sides` + `bonus`. With a `count` of 0 it is a constant.
struct Roll {
  int bonus = 0;
  int count = 0;
  int sides = 0;

  [[nodiscard]] int least() const { return bonus + count; }
  [[nodiscard]] int most() const { return bonus + count * sides; }
  /// Rounded up.
  [[nodiscard]] int mean() const { return (least() + most() + 1) / 2; }
  explicit operator bool() const { return most() > 0; }
  /// "4" or "2-12".
  [[nodiscard]] std::string text() const;

  bool operator==(const Roll&) const = default;
};

struct Stats {
  int hp = 0;  ///< A creature with 0 cannot be wounded.
  int mana = 0;
  int strength = 0;
  int power = 0;
  int defence = 0;
  int accuracy = 0;
  int evasion = 0;
  int critical = 0;
  int speed = 0;
  std::map<std::string, int, std::less<>> resistances;  ///< By folded damage type, in percent.
  Roll damage;                                          ///< Unarmed damage.
  std::string type;

  /// Adds `more`, `times` over. If `more` has unarmed damage, that replaces this one's.
  void add(const Stats& more, int times = 1);
  [[nodiscard]] int resistance(std::string_view damage_type) const;
};

struct Attribute {
  std::string_view name;
  int Stats::*member;
};

inline constexpr std::array<Attribute, 9> kAttributes{{
    {"hp", &Stats::hp},
    {"mana", &Stats::mana},
    {"strength", &Stats::strength},
    {"power", &Stats::power},
    {"defence", &Stats::defence},
    {"accuracy", &Stats::accuracy},
    {"evasion", &Stats::evasion},
    {"critical", &Stats::critical},
    {"speed", &Stats::speed},
}};

}  // namespace world
