#include "tests/support/table.h"

#include <algorithm>
#include <stdexcept>

namespace test {

using namespace world;

Table::Table(WorldPointer rules, const std::vector<HeroId>& heroes, std::uint64_t seed)
    : world(std::move(rules)), game(seed) {
  apply(action::Enter{heroes});
  std::vector<Event> entering = std::move(events);
  const PartyMode mode = world->is_shared() ? PartyMode::Free : PartyMode::Vote;
  apply(action::SetParty{{1}, {heroes, heroes.front(), mode}});
  events = std::move(entering);
}

void Table::apply(const Action& action) { events = world::apply(*world, game, action); }

void Table::go(HeroId hero, const std::string& direction) {
  act(hero, order::Go{direction_named(direction).value()});
}

void Table::handle(HeroId hero, const std::string& verb, const std::string& id) {
  act(hero, turn_action::Handle{verb, item(hero, id), {}});
}

void Table::time_up(HeroId hero) {
  const RoomId here = state().hero(hero).room;
  apply(action::TimeUp{here, state().room(here).fight.value().turn});
}

void Table::tick(int seconds) {
  for (int i = 0; i < seconds; ++i) {
    apply(action::Tick{});
  }
}

std::string Table::room(HeroId hero) const { return world->room(state().hero(hero).room).key; }

Item Table::item(HeroId hero, const std::string& id) const {
  std::vector<Item> items = state().items_in(state().hero(hero).room);
  items.insert(items.end(), state().hero(hero).items.begin(), state().hero(hero).items.end());
  for (const Item& one : items) {
    if (one.kind == ItemId::of(id)) {
      return one;
    }
  }
  throw std::logic_error("no " + id + " is at hand");
}

int Table::count_at_hand(HeroId hero, const std::string& id) const {
  const std::vector<Item> items = state().items_at_hand(hero);
  return static_cast<int>(std::count_if(items.begin(), items.end(),
                                        [&](Item one) { return one.kind == ItemId::of(id); }));
}

bool Table::refused(Refusal why) const {
  const std::vector<event::Refused> refusals = last<event::Refused>();
  return refusals.size() == 1 && refusals.front().why == why;
}

}  // namespace test
