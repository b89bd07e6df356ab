#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>

namespace mud {

/// Metrics are about the real machine, so they do not use the server's Clock.
using Stopwatch = std::chrono::steady_clock;

class Histogram {
 public:
  /// The upper bound of each bucket but the last, in microseconds.
  static constexpr std::array<std::int64_t, 13> kBounds{
      10, 25, 50, 100, 250, 1'000, 2'500, 10'000, 25'000, 100'000, 500'000, 1'000'000, 5'000'000};

  void add(Stopwatch::duration time);
  [[nodiscard]] std::uint64_t count() const { return count_; }
  /// A time that 99 in 100 were within, in milliseconds: "0.25".
  [[nodiscard]] std::string most_within() const;
  void write(std::string& text, const char* name, const char* help) const;

 private:
  std::array<std::uint64_t, kBounds.size() + 1> buckets_{};
  std::uint64_t count_ = 0;
  Stopwatch::duration total_{};
  Stopwatch::duration longest_{};
};

/// Why a connection was refused or ended, other than by its player's wish.
enum class Drop : std::uint8_t {
  Broken,
  Unread,
  Garbled,
  Idle,
  SlowLogin,
  WrongPasswords,
  Full,
  AddressFull,
  NoDescriptors,
  Banned
};

inline constexpr std::array<const char*, 10> kDropNames{
    "broken",          "unread_output", "garbled",      "idle",           "slow_login",
    "wrong_passwords", "full",          "address_full", "no_descriptors", "banned"};

/// Counts since the last start or restart.
struct Metrics {
  Histogram commands;
  Histogram turns;  ///< From a turn's first command or alarm to its last write.
  Histogram saves;  ///< From a change to its being on disk.
  int faults = 0;   ///< Commands and timed steps that an exception ended.
  std::uint64_t reloads = 0;
  std::uint64_t failed_reloads = 0;
  std::array<std::uint64_t, kDropNames.size()> drops{};
  Stopwatch::time_point turn_began;  ///< Zero while the turn has done nothing.

  /// Returns the time.
  Stopwatch::time_point begin_work();
  void end_turn();
};

// Prometheus's text format. Each name gets the prefix "rushlight_".
void write_metric_head(std::string& text, const std::string& name, const char* type,
                       const char* help);
void write_metric_sample(std::string& text, const std::string& name, const std::string& value);

}  // namespace mud
