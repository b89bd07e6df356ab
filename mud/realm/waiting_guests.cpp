#include "mud/realm/waiting_guests.h"

#include <utility>

#include "mud/realm/player.h"
#include "world/text/unicode.h"

namespace mud {

void WaitingGuests::add(Player& guest) {
  remove(guest);
  by_name_[world::fold(guest.name)] = ++arrivals_;
  all_[arrivals_] = by_network_[guest.network][arrivals_] = &guest;
}

void WaitingGuests::remove(const Player& guest) {
  const auto entry = by_name_.extract(world::fold(guest.name));
  if (!entry) {
    return;
  }
  all_.erase(entry.mapped());
  Queue& neighbours = by_network_.at(guest.network);
  neighbours.erase(entry.mapped());
  if (neighbours.empty()) {
    by_network_.erase(guest.network);
  }
}

Player* WaitingGuests::find(std::string_view folded_name) const {
  const auto found = by_name_.find(folded_name);
  return found == by_name_.end() ? nullptr : all_.at(found->second);
}

Player* WaitingGuests::one_too_many(int most, const std::string& network) const {
  const auto found = by_network_.find(network);
  return found == by_network_.end() ? nullptr : first_past(found->second, most);
}

Player* WaitingGuests::first_past(const Queue& queue, int most) {
  return most != 0 && std::cmp_greater(queue.size(), most) ? queue.begin()->second : nullptr;
}

}  // namespace mud
