#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace mud {

struct Player;

/// The guests who have dropped, and may come back.
class WaitingGuests {
 public:
  void add(Player& guest);
  /// Does nothing if they are not waiting. Call before their name or network changes.
  void remove(const Player& guest);
  [[nodiscard]] Player* find(std::string_view folded_name) const;
  /// The one who has waited longest, if more than `most` wait: in all, or from that network.
  /// 0 is no limit.
  [[nodiscard]] Player* one_too_many(int most) const { return first_past(all_, most); }
  [[nodiscard]] Player* one_too_many(int most, const std::string& network) const;

 private:
  using Queue = std::map<std::uint64_t, Player*>;

  [[nodiscard]] static Player* first_past(const Queue& queue, int most);

  std::uint64_t arrivals_ = 0;
  Queue all_;
  std::map<std::string, Queue> by_network_;
  std::map<std::string, std::uint64_t, std::less<>> by_name_;
};

}  // namespace mud
