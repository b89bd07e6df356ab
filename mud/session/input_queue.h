#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <list>

#include "mud/base/clock.h"
#include "net/input.h"

namespace mud {

/// The lines that a client has sent ahead, let out at a limited rate.
class InputQueue {
 public:
  /// Applies whenever the number of lines is limited.
  static constexpr std::size_t kMostBytes = 256UL * 1024;
  /// For the rate, a longer line counts as several.
  static constexpr std::size_t kBytesALine = 256;

  /// Heavy lines get at most this fraction of the loop's time.
  static constexpr int kShareOfLoop = 20;

  enum class Added : std::uint8_t { Yes, Overflowed, Dropped };

  /// 0 is no limit.
  void limit(int most_lines, int lines_per_second);

  /// After one overflow, lines are dropped until the queue has emptied, so that what runs is the
  /// start of a paste and never scraps of the rest.
  Added add(net::Input input);
  /// Keeps the GMCP messages, which the player did not type.
  void clear();
  [[nodiscard]] const std::list<net::Input>& inputs() const { return inputs_; }
  [[nodiscard]] bool empty() const { return inputs_.empty(); }

  /// How long until the next line may run. Two seconds' worth may run at once.
  [[nodiscard]] Time wait(Time now) const;
  net::Input take(Time now);
  /// Counts towards the rate something that runs without having been queued.
  void pay_for(const net::Input& input, Time now);
  /// Makes the next lines wait longer, for a last one that took the server so much work.
  void charge(std::chrono::microseconds work);

 private:
  std::size_t most_lines_ = 0;
  std::chrono::microseconds spacing_{};
  std::chrono::microseconds paid_until_{};
  std::list<net::Input> inputs_;  ///< Unlike a deque, costs nothing while empty.
  std::size_t bytes_ = 0;
  bool overflowed_ = false;
};

}  // namespace mud
