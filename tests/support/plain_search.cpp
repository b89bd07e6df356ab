#include "tests/support/plain_search.h"

#include <algorithm>

#include "world/analysis/needed.h"
#include "world/model/contains.h"
#include "world/play/hash.h"
#include "world/play/own_state.h"
#include "world/play/triggers.h"

namespace test {
namespace {

using namespace world;

/// All of a game but its dice, its serial numbers and the day.
class Description {
 public:
  explicit Description(const State& state) : state_(state) {
    const Game& game = state.game;
    add({0, static_cast<std::uint64_t>(game.progress.outcome), game.progress.win_waived ? 1U : 0U,
         game.progress.loss_waived ? 1U : 0U,
         bits(state.now() % (state.world.uses.hours ? 24 : 2))});
    add_marks(1, game.statuses);
    add_marks(2, game.counters);
    for (const auto& [id, hero] : game.heroes) {
      add_hero(id, hero);
    }
    for (const auto& [id, room] : state.world.rooms) {
      add_room(id, room);
    }
    const Story& story = state.story({});
    add_marks(3, story.quests);
    add_marks(4, story.kills);
    for (const TriggerId id : story.spent) {
      add({id.value});
    }
    for (const PendingTrigger& one : story.pending) {
      add({one.trigger.value, bits(one.left), one.room.value, one.hero.value});
    }
    for (const auto& [id, item] : game.items) {
      add({5, id.value});
    }
    for (const auto& [id, own] : game.own) {
      for (const Sequence& one : own.sequences) {
        add({ThingId::of(one.rest).value, bits(one.left), one.cause.room.value,
             one.cause.hero.value});
      }
    }
    std::sort(parts.begin(), parts.end());
  }

  std::vector<std::uint64_t> parts;

 private:
  static std::uint64_t bits(std::int64_t number) { return static_cast<std::uint64_t>(number); }
  void add(std::initializer_list<std::uint64_t> values) { parts.push_back(hash_of(values)); }

  template <class Map>
  void add_marks(std::uint64_t whose, const Map& marks) {
    for (const auto& [id, value] : marks) {
      add({whose, id.value, bits(value)});
    }
  }

  void add_item(std::uint64_t where, Item item) {
    const std::uint64_t it = hash_of({where, item.kind.value});
    add({it, bits(own_counter(state_, item, StatusId::of("n")).value_or(0))});
    if (state_.world.kind(item).is_container) {
      add({it, static_cast<std::uint64_t>(state_.open_state(item)), bits(state_.gold_in(item))});
      for (const Item& inside : state_.contents(item)) {
        add_item(it, inside);
      }
    }
  }

  void add_hero(HeroId id, const Hero& hero) {
    add({id.value, hero.room.value, bits(hero.wounds), bits(hero.gold), bits(hero.experience),
         hero.hero_class.value, hero.following.value, bits(hero.spare_ticks),
         bits(hero.combat.mana_spent), hero.down ? 1U : 0U,
         hero.conversation ? hero.conversation->node.value : 0});
    add_marks(id.value + 10, hero.statuses);
    add_marks(id.value + 20, hero.counters);
    for (const Affect& affect : hero.combat.affects) {
      add({id.value, affect.kind.value, bits(affect.left)});
    }
    for (const Item& item : hero.items) {
      add_item(id.value * 2 + (contains(hero.worn, item.id) ? 1 : 0), item);
    }
  }

  void add_room(RoomId id, const Room& room) {
    for (const Item& item : state_.items_lying_in(id)) {
      add_item(id.value, item);
    }
    for (const Creature& creature : state_.creatures_in(id)) {
      add({id.value, creature.kind.value, bits(state_.health(id, creature)),
           state_.is_asleep(id, creature) ? 1U : 0U});
    }
    for (const Exit& exit : room.exits) {
      add({exit.door.value, static_cast<std::uint64_t>(state_.open_state(exit)),
           state_.is_visible(exit) ? 1U : 0U});
    }
    add({id.value, bits(state_.gold_in(id)), state_.room(id).fight ? 1U : 0U});
  }

  const State& state_;
};

void add_orders_for(const State& state, HeroId id, const Item& item, std::vector<Order>& orders) {
  const std::vector<Item> one{item};
  for (const Item& inside :
       state.world.kind(item).is_container ? state.contents(item) : std::vector<Item>()) {
    orders.emplace_back(turn_action::Take{{inside}, {}, item});
  }
  if (state.world.kind(item).is_container) {
    orders.emplace_back(turn_action::Take{{}, {}, item});
  }
  if (!state.carries(id, item)) {
    orders.emplace_back(turn_action::Take{one});
    return;
  }
  orders.insert(orders.end(), {turn_action::Drop{one},
                               turn_action::Equip{one, !contains(state.hero(id).worn, item.id)}});
  if (!is_needed(state.world, item.kind)) {
    orders.emplace_back(turn_action::Junk{one});
  }
  for (const Item& box : state.items_at_hand(id)) {
    if (state.world.kind(box).is_container) {
      orders.emplace_back(turn_action::Put{one, box});
    }
  }
  for (const Creature& creature : state.creatures_in(state.hero(id).room)) {
    orders.insert(orders.end(), {turn_action::Give{one, creature}, order::Sell{creature, one},
                                 turn_action::Attack{creature, item}});
  }
  for (const HeroId other : state.companions(id)) {
    orders.emplace_back(turn_action::Give{one, other});
  }
}

/// The verbs that the parser passes on as they are.
void add_verbs_for(const State& state, HeroId id, const Thing& what, std::vector<Order>& orders) {
  const RoomId room = state.hero(id).room;
  const auto* item = std::get_if<Item>(&what);
  const bool has_slot = item != nullptr && !state.world.kind(*item).slot.empty();
  for (const std::string verb :
       {"poke", "use", "eat", "search", "open", "close", "lock", "unlock", "wear", "remove"}) {
    const bool is_built_in =
        verb == "open" || verb == "close" || verb == "lock" || verb == "unlock" || verb == "use";
    if ((!answers_to(state, room, what, verb) && (!is_built_in || is_nothing(what))) ||
        (has_slot && (verb == "wear" || verb == "remove"))) {
      continue;
    }
    orders.emplace_back(turn_action::Handle{verb, what});
    for (const Thing& with : answers_to(state, room, what, verb) && !is_nothing(what) &&
                                     (verb == "use" || verb == "poke")
                                 ? trigger_owners(state, id)
                                 : std::vector<Thing>()) {
      if (!is_nothing(with) && with != what) {
        orders.emplace_back(turn_action::Handle{verb, what, with});
      }
    }
  }
  if (answers_to(state, room, what, "dial")) {
    orders.insert(orders.end(), {turn_action::Handle{"dial", what, {}, "1", 1},
                                 turn_action::Handle{"dial", what, {}, "2", 2},
                                 turn_action::Handle{"dial", what, {}, "blue"}});
  }
  orders.insert(orders.end(), {order::Examine{what}, order::Examine{what, true}});
}

}  // namespace

std::vector<Order> every_order(const State& state, HeroId id) {
  const RoomId room = state.hero(id).room;
  std::vector<Order> orders{
      turn_action::Search{}, turn_action::Wait{},      turn_action::Flee{},
      order::Rest{},         order::Say{"blue"},       order::Answer{1},
      order::Answer{2},      turn_action::Drop{{}, 1}, turn_action::Take{.gold = 1},
      order::Follow{}};
  for (const Exit& exit : state.world.room(room).exits) {
    orders.emplace_back(order::Go{exit.direction});
  }
  for (const ClassId one : state.world.class_order) {
    orders.emplace_back(order::ChooseClass{one});
  }
  for (const auto& [skill, definition] : state.world.skills) {
    orders.emplace_back(turn_action::Cast{skill});
  }
  for (const Thing& what : trigger_owners(state, id)) {
    add_verbs_for(state, id, what, orders);
  }
  for (const Item& item : state.items_at_hand(id)) {
    add_orders_for(state, id, item, orders);
  }
  for (const Creature& creature : state.creatures_in(room)) {
    orders.insert(orders.end(), {order::Talk{creature}, turn_action::Attack{creature},
                                 turn_action::Tip{1, creature}, turn_action::Tip{2, creature}});
    for (const ItemId ware : state.world.kind(creature).shop.value_or(Shop()).sells) {
      orders.emplace_back(order::Buy{creature, ware});
    }
  }
  for (const HeroId other : state.companions(id)) {
    if (other != id) {
      orders.insert(orders.end(), {order::Follow{other}, turn_action::Pay{1, other}});
    }
  }
  return orders;
}

PlainSearch::PlainSearch(const World& world, int heroes, std::size_t most_states) : world_(world) {
  constexpr std::uint64_t kSeed = 1;
  add(new_game(world, kSeed, heroes));
  for (; !games_.empty() && !has_won_ && seen_.size() <= most_states; games_.pop_front()) {
    const Game& from = games_.front();
    Game game = from;
    for (const HeroId id : players_of(from)) {
      for (const Order& order : every_order({world, from}, id)) {
        Touched touched;
        play(world, game, {id, order}, &touched);
        if (touched.any || game.progress.clock != from.progress.clock) {
          add(std::exchange(game, from));
        }
      }
    }
  }
  is_exact_ = is_exact_ && games_.empty();
}

void PlainSearch::add(Game game) {
  has_won_ = has_won_ || game.progress.outcome == Outcome::Victory;
  is_exact_ = is_exact_ && game.progress.dice.state == 1;
  if (game.progress.outcome == Outcome::Undecided &&
      seen_.insert(Description({world_, game}).parts).second) {
    games_.push_back(std::move(game));
  }
}

}  // namespace test
