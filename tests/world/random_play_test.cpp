#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <set>

#include "tests/support/files.h"
#include "tests/support/table.h"
#include "world/model/contains.h"
#include "world/play/audience.h"
#include "world/play/split.h"
#include "world/save/parts.h"

namespace test {
namespace {

using namespace world;
using Counts = std::map<ItemId, int>;

/// Turns a number into something that one of four heroes might try, sensible or not.
class RandomPlayer {
 public:
  RandomPlayer(const Table& table, std::uint64_t number)
      : table_(table), state_(table.state()), dice_{number}, hero_{1 + dice_.below(4)} {}

  Action action() {
    if (!state_.is_playing(hero_)) {
      return action::Enter{{hero_}};
    }
    const RoomId room = state_.hero(hero_).room;
    const std::uint64_t roll = dice_.below(20);
    if (roll == 0) {
      // In an adventure all are one party, which is free to split half the time.
      const std::vector<HeroId> members =
          state_.world.is_shared() ? std::vector{hero_, {1 + hero_.value % 4}} : everyone(state_);
      const auto mode = static_cast<PartyMode>(std::min<std::uint64_t>(dice_.below(4), 2));
      return action::SetParty{{1}, {members, hero_, mode}};
    }
    if (roll <= 2 && state_.room(room).fight) {
      return action::TimeUp{room, state_.room(room).fight->turn};
    }
    return roll == 3 ? Action(action::Tick{}) : action::Act{hero_, order(room)};
  }

 private:
  template <class Sort>
  Sort one_of(const std::vector<Sort>& some) {
    return some[dice_.below(some.size())];
  }

  Order order(RoomId room) {
    const HeroId other{1 + dice_.below(4)};
    switch (dice_.below(24)) {
      case 0:
        return order::Leave{dice_.below(2) == 0};
      case 1:
        return order::SetPresence{static_cast<Presence>(dice_.below(3))};
      case 2:
        return order::SetPresence{Presence::Present};
      case 3:
        return order::SetTactics{dice_.below(2) == 0, static_cast<int>(dice_.below(4))};
      case 4:
        return order::Follow{other};
      case 5:
        return dice_.below(2) == 0 ? Order(order::Rest{}) : turn_action::Flee{};
      case 6:
        return dice_.below(2) == 0 ? Order(order::Gather{}) : turn_action::Wait{};
      default:
        return dice_.below(2) == 0 ? order::Go{one_of(table_.world->room(room).exits).direction}
                                   : Order(turn_action(room, other));
    }
  }

  TurnAction turn_action(RoomId room, HeroId other) {
    std::vector<Item> items = state_.items_at_hand(hero_);
    if (state_.is_playing(other)) {
      items.insert(items.end(), state_.hero(other).items.begin(), state_.hero(other).items.end());
    }
    std::vector<Thing> targets{Thing(), other};
    for (const Creature& creature : table_.world->room(room).creatures) {
      targets.emplace_back(creature);
    }
    if (items.empty()) {
      return turn_action::Attack{one_of(targets), {}};
    }
    const std::vector<Item> two{one_of(items), one_of(items)};
    std::vector<std::string> verbs{"use"};
    for (const std::string& verb :
         std::set(table_.world->verbs.begin(), table_.world->verbs.end())) {
      if (table_.world->kind(two[0]).answers_to(verb) && verb != "take" && verb != "give") {
        verbs.push_back(verb);
      }
    }
    return one_of<TurnAction>(
        {turn_action::Take{two, {}}, turn_action::Take{two, {}}, turn_action::Take{two, other},
         turn_action::Drop{two}, turn_action::Give{two, one_of(targets)},
         turn_action::Handle{one_of(verbs), two[0], {}},
         turn_action::Handle{verbs.back(), two[0], {}}, turn_action::Attack{one_of(targets), {}},
         turn_action::Attack{one_of(targets), two[0]}});
  }

  const Table& table_;
  State state_;
  Dice dice_;
  HeroId hero_;
};

/// Every item in the game, hidden ones too. No id may turn up twice.
Counts count_items(const Table& table) {
  Counts counts;
  std::set<ThingId> ids;
  const auto count = [&](Item item) {
    RC_ASSERT(ids.insert(item.id).second);
    ++counts[item.kind];
  };
  for (const auto& [id, room] : table.world->rooms) {
    for (const Item& item : room.items) {
      if (!table.state().room(id).gone.contains(item.id)) {
        count(item);
      }
    }
    for (const LooseItem& loose : table.state().room(id).loose) {
      count(loose.item);
    }
  }
  for (const auto& [id, hero] : table.game.heroes) {
    int held = 0;
    for (const Item& item : hero.items) {
      count(item);
      held += table.world->kind(item).carry == Carry::Hand ? 1 : 0;
    }
    RC_ASSERT(held <= 1);
  }
  return counts;
}

/// The only ways in which items may be made or lost, each of which the players are told of.
void account_for(const Table& table, Counts& counts) {
  std::vector<Item> made;
  std::vector<Item> lost;
  for (const event::CameApart& e : table.last<event::CameApart>()) {
    lost.push_back(e.item);
    made.insert(made.end(), e.parts.begin(), e.parts.end());
  }
  for (const event::Gave& e : table.last<event::Gave>()) {
    if (std::holds_alternative<Creature>(e.to)) {
      lost.push_back(e.item);
    }
  }
  for (const event::Decayed& e : table.last<event::Decayed>()) {
    lost.insert(lost.end(), e.items.begin(), e.items.end());
  }
  for (const event::Restored& e : table.last<event::Restored>()) {
    for (const Thing& thing : e.things) {
      if (const auto* item = std::get_if<Item>(&thing)) {
        made.push_back(*item);
      }
    }
  }
  for (const Item& item : made) {
    ++counts[item.kind];
  }
  for (const Item& item : lost) {
    --counts[item.kind];
  }
  std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
}

/// With nobody typing anything, the timers that the rules have asked for end every fight.
void check_fights_finish(Table table, std::map<RoomId, std::uint64_t> timers) {
  if (table.state().is_paused()) {
    table.apply(action::Enter{{HeroId{9}}});
  }
  for (int step = 0;; ++step) {
    RC_ASSERT(step < 1000);
    for (const event::Waiting& waiting : table.last<event::Waiting>()) {
      timers[waiting.room] = waiting.turn;
    }
    if (timers.empty()) {
      break;
    }
    const auto timer = timers.extract(timers.begin());
    table.apply(action::TimeUp{timer.key(), timer.mapped()});
  }
  for (const auto& [id, room] : table.game.rooms) {
    RC_ASSERT(!room.fight);
  }
  for (const auto& [id, hero] : table.game.heroes) {
    RC_ASSERT(!hero.playing || !table.state().is_down(id) || is_helpless(table.state(), id) ||
              table.game.progress.outcome == Outcome::Defeat);
  }
}

/// What must hold of an adventure after any action, however its party is spread out.
void check_split(const Table& table, const Game& before) {
  const State state = table.state();
  if (state.world.is_shared() || table.game.progress.outcome != Outcome::Undecided) {
    return;
  }
  RC_ASSERT(table.game.occupants.empty() || state.count_heroes_in(table.game.progress.scene) > 0);
  const std::vector<event::Moved> moves = table.last<event::Moved>();
  for (const HeroId id : everyone(state)) {
    const Hero& hero = state.hero(id);
    RC_ASSERT(hero.spare_ticks >= 0 && hero.spare_ticks <= kMostSpareTicks);
    RC_ASSERT(!hero.down || state.fight_of(id) != nullptr || is_helpless(state, id));
    // Nobody changes rooms but by walking.
    if (const Hero* was = find_in(before.heroes, id);
        was != nullptr && (was->playing || was->left_apart) && was->room != hero.room) {
      RC_ASSERT(std::any_of(moves.begin(), moves.end(), [&](const event::Moved& move) {
        return move.to == hero.room && contains(move.heroes, id);
      }));
    }
  }
  if (table.game.statuses.contains(StatusId::of("lever held"))) {
    RC_ASSERT(table.game.occupants.empty() || count_standing(state, RoomId::of("winch"), 1) == 1);
  }
}

class RandomPlay : public testing::TestWithParam<const char*> {};

TEST_P(RandomPlay, NeverDuplicatesOrLosesAnItemAndNeverStallsAFight) {
  const WorldPointer world = world_at(source_path(GetParam()));
  std::size_t blows = 0;
  std::size_t takings = 0;
  std::size_t moments_apart = 0;
  const auto property = [&](std::uint64_t seed) {
    const auto numbers =
        *rc::gen::scale(4, rc::gen::container<std::vector<std::uint32_t>>(
                               rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>())));
    Table table(world, {kAnn, kBob}, seed);
    Table twin = table;
    std::map<std::pair<SavedPart::Kind, std::uint64_t>, SavedPart> disk;
    for (SavedPart& part :
         save_parts(twin.game, {true, {kAnn, kBob}, {}, {{1}}, {}, {{}, kAnn, kBob}})) {
      disk[{part.kind, part.id}] = std::move(part);
    }
    Counts expected = count_items(table);
    std::map<RoomId, std::uint64_t> timers;
    for (const std::uint32_t number : numbers) {
      const std::uint64_t events_before = table.game.progress.events;
      const Action action = RandomPlayer(table, number).action();
      table.apply(action);
      check_split(table, twin.game);
      moments_apart += is_split(table.state()) ? 1U : 0U;
      Touched touched;
      world::apply(*world, twin.game, action, &touched);
      for (SavedPart& part : save_parts(twin.game, touched)) {
        disk[{part.kind, part.id}] = std::move(part);
      }
      RC_ASSERT(table.game.progress.events == events_before + table.events.size());
      account_for(table, expected);
      RC_ASSERT(static_cast<bool>(count_items(table) == expected));
      for (const event::Waiting& waiting : table.last<event::Waiting>()) {
        timers[waiting.room] = waiting.turn;
      }
      blows += table.last<event::Struck>().size();
      takings += table.last<event::Took>().size();
    }
    // The twin, saved a change at a time and opened again, is the same game.
    std::vector<SavedPart> parts;
    for (const auto& [key, part] : disk) {
      if (part.json) {
        parts.push_back(part);
      }
    }
    RC_ASSERT(static_cast<bool>(open_parts(parts) == table.game));
    check_fights_finish(table, timers);
  };
  EXPECT_TRUE(rc::check(property));
  EXPECT_GT(blows, 100U);
  EXPECT_GT(takings, 100U);
  EXPECT_TRUE(world->is_shared() || moments_apart > 100U) << moments_apart;
}

INSTANTIATE_TEST_SUITE_P(Worlds, RandomPlay,
                         testing::Values("tests/worlds/keep.json", "tests/worlds/green.json",
                                         "tests/worlds/pit.json", "data/worlds/sluice.json",
                                         "tests/worlds/winch.json"));

}  // namespace
}  // namespace test
